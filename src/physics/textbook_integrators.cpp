#include "physics/textbook_integrators.h"

#include "core/limits.h"
#include "physics/divergence.h"

namespace shoal {
namespace {

using State = std::vector<MotionState>;
using Vectors = std::vector<Vec3>;

/// The equation of motion of the nodes, dx/dt = v and dv/dt = a(x, v, t), without walls or
/// obstacles.
struct Equation {
    std::span<const Spring> springs;
    const MeshNodes& nodes;
    double beginning;

    Vectors accelerations(const State& state, double time) const {
        Vectors result(state.size(), Vec3(0));
        for (std::size_t i = 0; i < state.size(); ++i) {
            if (nodes.inverseMass(i) > 0) {
                result[i] = nodes.field(i).accelerationAt(state[i], nodes.batch().tagOf(i), time);
            }
        }
        for (const Spring& spring : springs) {
            const Vec3 offset = state[spring.b].position - state[spring.a].position;
            const Vec3 along = direction(offset);
            const double pull =
                spring.stiffness * (glm::length(offset) - spring.restLengthAt(beginning + time)) +
                spring.damping *
                    glm::dot(state[spring.b].velocity - state[spring.a].velocity, along);
            result[spring.a] += along * (pull * nodes.inverseMass(spring.a));
            result[spring.b] -= along * (pull * nodes.inverseMass(spring.b));
        }
        return result;
    }

    /// Returns the state's rate of change: velocities in the place of positions, and so on.
    State slope(const State& state, double time) const {
        State result;
        for (std::size_t i = 0; const Vec3& acceleration : accelerations(state, time)) {
            result.push_back({state[i++].velocity, acceleration});
        }
        return result;
    }
};

State plus(State state, const State& slope, double seconds) {
    for (std::size_t i = 0; i < state.size(); ++i) {
        state[i].position += slope[i].position * seconds;
        state[i].velocity += slope[i].velocity * seconds;
    }
    return state;
}

State stepped(State state, const Equation& equation, Integrator integrator, double t, double h) {
    const State first = equation.slope(state, t);
    if (integrator == Integrator::Euler) {
        return plus(std::move(state), first, h);
    }
    if (integrator == Integrator::RungeKutta) {
        const State second = equation.slope(plus(state, first, h / 2), t + h / 2);
        const State third = equation.slope(plus(state, second, h / 2), t + h / 2);
        const State fourth = equation.slope(plus(state, third, h), t + h);
        return plus(plus(plus(plus(std::move(state), first, h / 6), second, h / 3), third, h / 3),
                    fourth, h / 6);
    }
    // Semi-implicit Euler kicks and then drifts. Verlet has half of the kick on either side.
    const bool verlet = integrator == Integrator::Verlet;
    for (std::size_t i = 0; i < state.size(); ++i) {
        state[i].velocity += first[i].velocity * (verlet ? h / 2 : h);
        state[i].position += state[i].velocity * h;
    }
    for (std::size_t i = 0;
         const Vec3& acceleration : verlet ? equation.accelerations(state, t + h) : Vectors()) {
        state[i++].velocity += acceleration * (h / 2);
    }
    return state;
}

} // namespace

void TextbookSpringSolver::begin(const Island& island) {
    m_nodes.emplace(island);
}

double TextbookSpringSolver::longestSubstep() const {
    return m_nodes->batch().network.textbookStep;
}

void TextbookSpringSolver::substep(const Substep& step) {
    ParticleBatch& nodes = m_nodes->batch();
    const Equation equation{nodes.network.springs, *m_nodes, m_nodes->surroundings().begin()};
    State state;
    for (const Particle& node : nodes.particles) {
        state.push_back({node.position, node.velocity});
    }
    state = stepped(std::move(state), equation, nodes.network.integrator, step.begin, step.seconds);
    // Each node goes straight to its new place, and keeps any impulse from a wall or an obstacle.
    for (std::size_t i = 0; i < state.size(); ++i) {
        Particle& node = nodes.particles[i];
        if (!(glm::length(state[i].velocity) < limits::magnitude)) {
            throw BatchDiverged(nodes.owner, "This integrator does that when the springs are too "
                                             "stiff for its step. Try more sub-steps, or \"auto\"");
        }
        const Vec3 straight = (state[i].position - node.position) / step.seconds;
        node.velocity = straight;
        m_nodes->move(i, {}, step.begin, step.seconds);
        node.velocity = state[i].velocity + (node.velocity - straight);
    }
}

} // namespace shoal
