#include "physics/mesh_nodes.h"

#include "physics/divergence.h"
#include "physics/mouse_joints.h"

namespace shoal {

MeshNodes::MeshNodes(const Island& island)
    : m_island(island), m_batch(*island.batches.front()), m_surroundings(*island.surroundings),
      m_trajectory(m_surroundings) {
    double strongestPull = 0;
    for (std::size_t i = 0; i < m_batch.nodes.size(); ++i) {
        const NodeProperties& node = m_batch.nodes[i];
        if (i == 0 || node.mass != m_batch.nodes[i - 1].mass) {
            m_fields.push_back(
                m_surroundings.fieldOn(m_batch.owner, node.mass, m_batch.material.radius));
            strongestPull = std::max(strongestPull, glm::length(m_fields.back().steady()));
        }
        m_fieldOf.push_back(std::uint32_t(m_fields.size() - 1));
        m_inverseMasses.push_back(node.inverseMass());
        if (node.pinned && !m_batch.pinsMove) {
            m_batch.particles[i].velocity = Vec3(0);
        }
    }
    for (const Spring& spring : springs()) {
        m_lengthScale += spring.restLength / double(springs().size());
    }
    m_lengthScale = std::max(m_lengthScale, m_batch.material.radius);
    m_baseStep = contactStep(m_lengthScale, strongestPull);
    aimMouseJoints(island);
    for (const MouseJoint& joint : m_batch.mouseJoints) {
        m_inverseMasses[joint.id] = 0;
    }
    moveOutOfWalls();
}

/// A mesh that nothing holds is moved as a whole. Moving only the nodes that are in the wall would
/// squash their springs, and so give the mesh energy.
void MeshNodes::moveOutOfWalls() {
    const Environment& environment = m_surroundings.environment();
    const double radius = m_batch.material.radius;
    if (std::ranges::count(m_inverseMasses, 0) == 0) {
        Box corrections;
        for (const Particle& node : particles()) {
            const Vec3 correction = environment.keptInside(node.position, radius) - node.position;
            corrections = corrections.merged({correction, correction});
        }
        for (Particle& node : particles()) {
            node.position += corrections.min + corrections.max;
        }
    }
    for (std::size_t i = 0; i < m_inverseMasses.size(); ++i) {
        if (Vec3& position = particles()[i].position; m_inverseMasses[i] > 0) {
            position = environment.keptInside(position, radius);
        }
    }
}

double MeshNodes::stepInField(double longest, double time) const {
    if (std::ranges::all_of(m_fields, &AccelerationField::isUniform)) {
        return longest;
    }
    constexpr double shortest = longestIntervalSeconds / 4096;
    double step = longest;
    for (std::size_t i = 0; i < m_inverseMasses.size(); ++i) {
        const Particle& node = particles()[i];
        const double wanted =
            field(i).longestStep({node.position, node.velocity}, m_batch.tagOf(i), time);
        while (m_inverseMasses[i] > 0 && step > wanted && step > shortest) {
            step /= 2;
        }
        // The field limits a pull that is too strong for the step, which is harmless until then.
        if (m_inverseMasses[i] > 0 && step > 16 * wanted) {
            noteLimit(WorkLimit::TightOrbit, time);
        }
    }
    return step;
}

bool MeshNodes::move(std::size_t node, const Forcing& forcing, double time, double seconds) {
    Particle& particle = m_batch.particles[node];
    if (m_inverseMasses[node] == 0) {
        particle.position += particle.velocity * seconds;
        return false;
    }
    MotionState state{particle.position, particle.velocity};
    int arcsLeft = TrajectoryIntegrator::maxArcsPerNode;
    const bool cameNear = m_trajectory.follow(state, m_batch.material, forcing, time, seconds,
                                              arcsLeft, {.substep = seconds});
    particle.position = state.position;
    particle.velocity = state.velocity;
    if (const std::optional<WorkLimit> limit = cameNear ? m_trajectory.takeLimit() : std::nullopt) {
        noteLimit(*limit, time);
    }
    return cameNear;
}

void MeshNodes::finish() {
    finishMouseJoints(m_island);
    requireFinite(m_batch.particles, m_batch.owner);
}

} // namespace shoal
