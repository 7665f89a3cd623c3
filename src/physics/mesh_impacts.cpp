#include "physics/mesh_impacts.h"

namespace shoal {
namespace {

/// An impact is a linear problem in velocities. It is handed to the solver of displacements with
/// the fastest velocity scaled to this share of the mesh's length scale, at which no spring turns.
constexpr double linearShare = 1e-7;
/// The velocities are found to this share of the fastest one.
constexpr double velocityTolerance = 1e-7;

} // namespace

void MeshImpactSolver::begin(const MeshNodes& nodes, double seconds) {
    m_nodes = &nodes;
    m_seconds = seconds;
}

void MeshImpactSolver::setUp() {
    const std::span<const Particle> nodes = m_nodes->particles();
    m_problem.nodes.clear();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const double inverseMass = m_nodes->inverseMass(i);
        m_problem.nodes.push_back(
            {inverseMass > 0 ? 1 / (inverseMass * m_seconds * m_seconds) : 0});
    }
    m_problem.links.clear();
    for (const Spring& spring : m_nodes->springs()) {
        const bool isHinge = spring.restLength == 0;
        m_problem.links.push_back(
            {.a = spring.a,
             .b = spring.b,
             .offset = isHinge ? Vec3(0) : nodes[spring.b].position - nodes[spring.a].position,
             .stiffness = spring.stiffness + spring.damping / m_seconds,
             .isHinge = isHinge});
    }
    m_problem.contacts.clear();
    m_problem.setTopology();
}

std::vector<Vec3> MeshImpactSolver::solveForVelocities(double scale) {
    m_problem.solve(velocityTolerance * linearShare * m_nodes->lengthScale());
    std::vector<Vec3> changes;
    changes.reserve(m_problem.nodes.size());
    for (const SpringEquilibrium::Node& node : m_problem.nodes) {
        changes.push_back(node.displacement / scale);
    }
    return changes;
}

std::vector<Vec3> MeshImpactSolver::stopAtPlanes(std::span<const NodePlane> touching, double scale,
                                                 bool stopsVibration) {
    const std::span<const Particle> nodes = m_nodes->particles();
    const ParticleMaterial& material = m_nodes->batch().material;
    setUp();
    for (SpringEquilibrium::Link& link : m_problem.links) {
        const double stretching = glm::dot(nodes[link.b].velocity - nodes[link.a].velocity,
                                           direction(link.offset, Vec3(0)));
        link.preload = stopsVibration ? link.stiffness * stretching * scale : 0;
    }
    for (const auto& [node, plane] : touching) {
        const Vec3 stop = (plane.velocity - nodes[node].velocity) * scale;
        m_problem.contacts.push_back({node, plane.normal,
                                      material.friction * (1 + material.restitution),
                                      glm::dot(stop, plane.normal), stop});
    }
    return solveForVelocities(scale);
}

bool MeshImpactSolver::gainsEnergy(std::span<const NodePlane> touching,
                                   std::span<const Vec3> changes, double toImpulse) const {
    double gain = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        gain += m_nodes->batch().massOf(i) *
                glm::dot(m_nodes->particles()[i].velocity + changes[i] / 2.0, changes[i]);
    }
    for (std::size_t i = 0; i < touching.size(); ++i) {
        const SpringEquilibrium::Contact& contact = m_problem.contacts[i];
        gain -= toImpulse * glm::dot(contact.normal * contact.push + contact.frictionForce,
                                     touching[i].plane.velocity);
    }
    return gain > 0;
}

void MeshImpactSolver::bounce(std::span<const NodePlane> touching) {
    const std::span<Particle> nodes = m_nodes->particles();
    const ParticleBatch& batch = m_nodes->batch();
    const double restitution = batch.material.restitution;
    double fastest = 0;
    for (const auto& [node, plane] : touching) {
        fastest = std::max(fastest, glm::distance(nodes[node].velocity, plane.velocity));
    }
    // These turn a velocity into the solver's displacement, and its force into an impulse.
    const double scale = linearShare * m_nodes->lengthScale() / fastest;
    const double toImpulse = m_seconds * m_seconds / scale;

    std::vector<Vec3> compression = stopAtPlanes(touching, scale, false);
    if (gainsEnergy(touching, compression, toImpulse)) {
        compression = stopAtPlanes(touching, scale, true);
    }
    const std::vector<SpringEquilibrium::Contact> contacts = m_problem.contacts;
    double taken = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        taken -=
            batch.massOf(i) * glm::dot(nodes[i].velocity + compression[i] / 2.0, compression[i]);
        nodes[i].velocity += compression[i];
    }

    // The second time the energy that the mesh gains is linear × s + quadratic × s² / 2, where s is
    // the share of the normal impulses that acts again. A moving surface's own work does not count.
    setUp();
    double linear = 0;
    double quadratic = 0;
    double frictionLoss = 0;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        const SpringEquilibrium::Contact& contact = contacts[i];
        const Vec3 meanVelocity = nodes[contact.node].velocity - compression[contact.node] / 2.0;
        const double surfaceWork =
            contact.push * toImpulse * glm::dot(contact.normal, touching[i].plane.velocity);
        const Vec3 friction = contact.frictionForce * toImpulse;
        taken += surfaceWork + glm::dot(friction, touching[i].plane.velocity);
        frictionLoss -= glm::dot(friction, meanVelocity - touching[i].plane.velocity);
        linear -= surfaceWork;
        SpringEquilibrium::Node& node = m_problem.nodes[contact.node];
        node.target += contact.normal * (contact.push / node.weight);
    }
    const std::vector<Vec3> expansion = solveForVelocities(scale);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        linear += batch.massOf(i) * glm::dot(nodes[i].velocity, expansion[i]);
        quadratic += batch.massOf(i) * lengthSquared(expansion[i]);
    }
    taken -= std::max(frictionLoss, 0.0); // What friction has taken is not given back.
    if (taken > 0 && quadratic > 0) {
        const double returned = restitution * restitution * taken;
        const double share =
            (std::sqrt(linear * linear + 2 * quadratic * returned) - linear) / quadratic;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            nodes[i].velocity += expansion[i] * share;
        }
    }
}

} // namespace shoal
