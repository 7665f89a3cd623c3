#include "physics/mouse_joints.h"

namespace shoal {
namespace {

/// Returns the place nearest to the joint's target that walls and obstacles leave free at the end
/// of the interval.
Vec3 reachableTarget(const MouseJoint& joint, const ParticleBatch& batch,
                     const Surroundings& surroundings) {
    const Environment& environment = surroundings.environment();
    const double radius = batch.material.radius;
    return surroundings.outsideObstacles(
        environment.keptInside(environment.flattened(joint.to), radius), radius,
        surroundings.seconds());
}

/// Calls `visit(joint, particle, target, environment)` for each of a batch's held bodies in the
/// island.
template <class Visit>
void forEachHeldBody(const Island& island, std::size_t index, Visit visit) {
    ParticleBatch& batch = *island.batches[index];
    const Surroundings& surroundings =
        batch.nodes.empty() ? *island.surroundings : island.surroundings->forNodes();
    for (MouseJoint& joint : batch.mouseJoints) {
        Particle& particle = *batch.find(joint.id);
        if (island.holds(index, std::size_t(&particle - batch.particles.data()))) {
            visit(joint, particle, reachableTarget(joint, batch, surroundings),
                  surroundings.environment());
        }
    }
}

} // namespace

void aimMouseJoints(const Island& island, std::size_t batch) {
    forEachHeldBody(island, batch,
                    [&](MouseJoint& joint, Particle& particle, const Vec3& target,
                        const Environment& environment) {
                        joint.velocity = particle.velocity =
                            environment.offset(particle.position, target) /
                            island.surroundings->seconds();
                    });
}

void finishMouseJoints(const Island& island, std::size_t batch) {
    forEachHeldBody(island, batch,
                    [](const MouseJoint& joint, Particle& particle, const Vec3& target,
                       const Environment& /*environment*/) {
                        particle.position = target;
                        particle.velocity = joint.velocity;
                    });
}

} // namespace shoal
