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

} // namespace

void aimMouseJoints(ParticleBatch& batch, const Surroundings& surroundings) {
    std::erase_if(batch.mouseJoints,
                  [&](const MouseJoint& joint) { return !batch.find(joint.id); });
    for (MouseJoint& joint : batch.mouseJoints) {
        Particle& particle = *batch.find(joint.id);
        const Vec3 to = reachableTarget(joint, batch, surroundings);
        const Vec3 way = surroundings.environment().offset(particle.position, to);
        joint.velocity = particle.velocity = way / surroundings.seconds();
    }
}

void finishMouseJoints(ParticleBatch& batch, const Surroundings& surroundings) {
    for (const MouseJoint& joint : batch.mouseJoints) {
        Particle& particle = *batch.find(joint.id);
        particle.position = reachableTarget(joint, batch, surroundings);
        particle.velocity = joint.velocity;
    }
}

} // namespace shoal
