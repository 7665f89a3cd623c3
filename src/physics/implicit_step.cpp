#include "physics/implicit_step.h"

#include <numbers>

namespace shoal {
namespace {

/// These are TR-BDF2's weights, as shares of the step.
constexpr double diagonalWeight = 1 - std::numbers::sqrt2 / 2;
constexpr double outerWeight = std::numbers::sqrt2 / 4;
/// In each step it takes this × (ωh)⁴ of the energy out of a vibration.
constexpr double dissipationFactor = 0.0074;

/// A stage of the base step is solved to this share of the mesh's length scale. A shorter one is
/// solved more finely, since its velocities are its displacements divided by its length.
constexpr double newtonTolerance = 1e-9;
constexpr double finestToleranceShare = 1e-3;

} // namespace

void ImplicitStep::begin(const MeshNodes& nodes) {
    m_nodes = &nodes;
    m_problem.nodes.assign(nodes.particles().size(), {});
    m_problem.links.clear();
    for (const Spring& spring : nodes.springs()) {
        m_problem.links.push_back(
            {.a = spring.a, .b = spring.b, .isHinge = spring.restLength == 0});
    }
    m_problem.setTopology();
}

/// The forces at the start are those that the last step ended with.
void ImplicitStep::loadStart(std::span<const NodePlane> planes) {
    using State = SpringEquilibrium::ContactState;
    const std::span<const Particle> nodes = m_nodes->particles();
    const ImplicitHistory& history = m_nodes->batch().network.implicit;
    m_start.velocities.clear();
    m_start.accelerations = history.contactForces;
    m_start.stretching.clear();
    for (std::size_t i = 0; i < m_problem.links.size(); ++i) {
        SpringEquilibrium::Link& link = m_problem.links[i];
        link.offset = nodes[link.b].position - nodes[link.a].position;
        link.tension = history.tensions[i];
        const Vec3 axis = direction(link.offset);
        m_start.accelerations[link.a] += axis * link.tension;
        m_start.accelerations[link.b] -= axis * link.tension;
        m_start.stretching.push_back(
            glm::dot(nodes[link.b].velocity - nodes[link.a].velocity, axis));
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const double inverseMass = m_nodes->inverseMass(i);
        m_start.velocities.push_back(nodes[i].velocity);
        m_start.accelerations[i] =
            inverseMass == 0
                ? Vec3(0)
                : m_start.accelerations[i] * inverseMass +
                      m_nodes->field(i).accelerationAt({nodes[i].position, nodes[i].velocity},
                                                       m_nodes->batch().tagOf(i), m_time);
    }
    const double friction = m_nodes->batch().material.friction;
    m_problem.contacts.clear();
    for (const auto& [node, plane] : planes) {
        SpringEquilibrium::Contact& contact = m_problem.contacts.emplace_back(
            SpringEquilibrium::Contact{node, plane.normal, friction});
        const Vec3& force = history.contactForces[node];
        const double push = glm::dot(force, plane.normal);
        if (push > 0 && plane.gap <= restingGapShare * m_nodes->batch().material.radius) {
            const Vec3 slip = tangentialPart(nodes[node].velocity - plane.velocity, plane.normal);
            const Vec3 grip = tangentialPart(force, plane.normal);
            const bool sticks = glm::length(grip) < 0.98 * friction * push;
            contact.state = sticks ? State::Sticking : State::Sliding;
            contact.push = push;
            contact.frictionForce = sticks ? grip : direction(slip) * (-friction * push);
        }
    }
    m_pushed.assign(planes.size(), 0);
}

bool ImplicitStep::compute(Method method, std::span<const NodePlane> planes, double time,
                           double seconds) {
    m_time = time;
    m_seconds = seconds;
    loadStart(planes);
    m_first = m_start;
    if (method == Method::BackwardEuler) {
        return solveStage({seconds, 0, 0, seconds}, planes, m_start, m_end);
    }
    const double own = diagonalWeight * seconds;
    const double outer = outerWeight * seconds;
    return solveStage({2 * own, own, 0, own}, planes, m_start, m_first) &&
           solveStage({seconds, outer, outer, own}, planes, m_first, m_end);
}

/// With τ the stage's own weight, a node's velocity is v = known + τ·a, and its displacement is
/// u = known + τ·v. A damper integrates the length of its spring by the same rule, which makes it a
/// spring of stiffness c / τ.
bool ImplicitStep::solveStage(const Stage& stage, std::span<const NodePlane> planes,
                              const Rates& guess, Rates& result) {
    const std::span<const Particle> nodes = m_nodes->particles();
    const double tau = stage.ownWeight;
    const double end = m_time + stage.seconds;
    const auto known = [&](auto rates, std::size_t i) {
        return (m_start.*rates)[i] * stage.startWeight + (m_first.*rates)[i] * stage.firstWeight;
    };
    m_knownDisplacements.resize(nodes.size());
    m_knownVelocities.resize(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec3& u = m_knownDisplacements[i] = known(&Rates::velocities, i);
        const Vec3& v = m_knownVelocities[i] = nodes[i].velocity + known(&Rates::accelerations, i);
        SpringEquilibrium::Node& node = m_problem.nodes[i];
        node = {.displacement = u + guess.velocities[i] * tau};
        if (const double inverseMass = m_nodes->inverseMass(i); inverseMass > 0) {
            const Forcing forcing = m_nodes->field(i).forcingAt(
                {nodes[i].position + node.displacement, nodes[i].velocity},
                m_nodes->batch().tagOf(i), end, m_seconds);
            const double resistance = 1 + forcing.damping * tau;
            node.weight = resistance / (inverseMass * tau * tau);
            node.target = u + (v + forcing.acceleration * tau) * (tau / resistance);
        }
    }
    m_knownLengthenings.resize(m_problem.links.size());
    for (std::size_t i = 0; i < m_problem.links.size(); ++i) {
        const Spring& spring = m_nodes->springs()[i];
        SpringEquilibrium::Link& link = m_problem.links[i];
        const double rest = spring.restLengthAt(m_nodes->surroundings().begin() + end);
        m_knownLengthenings[i] = known(&Rates::stretching, i);
        link.stiffness = spring.stiffness + spring.damping / tau;
        link.preload = spring.stiffness * (glm::length(link.offset) - rest) -
                       spring.damping / tau * m_knownLengthenings[i];
    }
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const auto& [node, plane] = planes[i];
        SpringEquilibrium::Contact& contact = m_problem.contacts[i];
        contact.minimum =
            glm::dot(plane.velocity, plane.normal) * stage.seconds - std::max(plane.gap, 0.0);
        contact.anchor = m_knownDisplacements[node] + plane.velocity * tau;
    }

    const double toleranceShare = std::max(m_seconds / m_nodes->baseStep(), finestToleranceShare);
    const bool converged =
        m_problem.solve(newtonTolerance * toleranceShare * m_nodes->lengthScale());

    result.velocities.resize(nodes.size());
    result.accelerations.resize(nodes.size());
    result.stretching.resize(m_problem.links.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const bool isFree = m_nodes->inverseMass(i) > 0;
        result.velocities[i] =
            isFree ? (m_problem.nodes[i].displacement - m_knownDisplacements[i]) / tau
                   : nodes[i].velocity;
        result.accelerations[i] = (result.velocities[i] - m_knownVelocities[i]) / tau;
    }
    for (std::size_t i = 0; i < m_problem.links.size(); ++i) {
        result.stretching[i] = (m_problem.links[i].lengthening - m_knownLengthenings[i]) / tau;
    }
    for (std::size_t i = 0; i < planes.size(); ++i) {
        m_pushed[i] |= m_problem.contacts[i].push > 0 ? 1 : 0;
    }
    return converged;
}

/// For a vibration, h × the change of acceleration in a step is (ωh)² × its speed.
double ImplicitStep::dissipation() const {
    double sum = 0;
    for (std::size_t i = 0; i < m_start.accelerations.size(); ++i) {
        sum += m_nodes->batch().massOf(i) *
               lengthSquared(m_end.accelerations[i] - m_start.accelerations[i]);
    }
    return dissipationFactor * m_seconds * m_seconds * sum;
}

void ImplicitStep::accept() {
    const std::span<Particle> nodes = m_nodes->particles();
    ImplicitHistory& history = m_nodes->batch().network.implicit;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].position += m_problem.nodes[i].displacement;
        nodes[i].velocity = m_end.velocities[i];
        history.contactForces[i] = Vec3(0);
    }
    for (std::size_t i = 0; i < m_problem.links.size(); ++i) {
        history.tensions[i] = m_problem.links[i].tension;
    }
    for (const SpringEquilibrium::Contact& contact : m_problem.contacts) {
        history.contactForces[contact.node] +=
            contact.normal * contact.push + contact.frictionForce;
    }
}

} // namespace shoal
