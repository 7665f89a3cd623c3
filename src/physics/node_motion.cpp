#include "physics/node_motion.h"

#include "physics/divergence.h"
#include "physics/mouse_joints.h"

namespace shoal {

NodeMotion::NodeMotion(ParticleBatch& nodes, const Surroundings& surroundings)
    : m_nodes(nodes), m_surroundings(surroundings), m_trajectory(surroundings),
      m_restingSpeed(restingSeconds * glm::length(surroundings.environment().gravity)) {
    for (std::size_t i = 0; i < nodes.nodes.size(); ++i) {
        const NodeProperties& node = nodes.nodes[i];
        if (i == 0 || node.mass != nodes.nodes[i - 1].mass) {
            m_fields.push_back(surroundings.fieldOn(nodes.owner, node.mass));
        }
        m_fieldOf.push_back(std::uint32_t(m_fields.size() - 1));
        m_inverseMasses.push_back(node.pinned ? 0 : 1 / node.mass);
        if (node.pinned) {
            nodes.particles[i].velocity = Vec3(0);
        }
    }
    aimMouseJoints(nodes, surroundings);
    for (const MouseJoint& joint : nodes.mouseJoints) {
        m_inverseMasses[joint.id] = 0;
    }
}

void NodeMotion::move(std::size_t node, const Vec3& acceleration, double time, double seconds) {
    Particle& particle = m_nodes.particles[node];
    if (m_inverseMasses[node] == 0) {
        particle.position += particle.velocity * seconds;
        return;
    }
    MotionState course{particle.position, particle.velocity};
    int arcsLeft = TrajectoryIntegrator::maxArcsPerNode;
    m_trajectory.follow(course, m_nodes.material, acceleration, time, seconds, arcsLeft,
                        m_restingSpeed);
    particle.position = course.position;
    particle.velocity = course.velocity;
}

void NodeMotion::finish() {
    finishMouseJoints(m_nodes, m_surroundings);
    requireFinite(m_nodes.particles, m_nodes.owner);
}

} // namespace shoal
