#include "physics/verlet_springs.h"

#include "core/math.h"
#include "physics/spring_stiffness.h"

namespace shoal {
namespace {

/// A sub-step h keeps h × the fastest rate below this where that is cheap: for up to so many
/// sub-steps in 1/60 s, or up to so many sub-steps × (nodes + springs).
constexpr double fineStride = 0.05;
constexpr double cheapSubsteps = 16;
constexpr double cheapWork = 10'000;

/// Where that is cheap too, a node travels at most this share of the mesh's length scale in a
/// sub-step.
constexpr double fineTravel = 0.02;

/// A spring turns sharply if the cosine between its directions in one sub-step is below this.
constexpr double sharpTurnCosine = 0.999;

} // namespace

void VerletSprings::begin(MeshNodes& nodes, double time) {
    m_nodes = &nodes;
    nodes.batch().network.implicit = {};
    const double rate = ratesOf(nodes.batch()).fastest();
    const auto elements = double(nodes.particles().size() + nodes.springs().size());
    const double cheapStep = longestIntervalSeconds / std::max(cheapSubsteps, cheapWork / elements);
    m_longestStep = std::min(
        {nodes.baseStep(), maxExplicitStride / rate, std::max(fineStride / rate, cheapStep)});
    double fastestSquared = 0;
    for (const Particle& node : nodes.particles()) {
        fastestSquared = std::max(fastestSquared, lengthSquared(node.velocity));
    }
    // Halving keeps the step the same from frame to frame, as Verlet needs it to keep energy.
    while (std::sqrt(fastestSquared) * m_longestStep > fineTravel * nodes.lengthScale() &&
           m_longestStep > 2 * cheapStep) {
        m_longestStep /= 2;
    }
    m_damperStep = 0;
    m_kickShares.assign(nodes.particles().size(), 1);
    m_shapes.assign(nodes.springs().size(), {Vec3(0), 0});
    findAccelerations(time, m_before);
}

void VerletSprings::step(const Substep& step) {
    prepareDampers(step.seconds);
    std::ranges::for_each(m_dampers, [this](const Damper& damper) { damp(damper); });
    drift(step);
    findAccelerations(step.end, m_after);
    kick(step.seconds);
    addMissingWork();
    std::for_each(m_dampers.rbegin(), m_dampers.rend(),
                  [this](const Damper& damper) { damp(damper); });
    m_before.swap(m_after);
}

void VerletSprings::prepareDampers(double seconds) {
    if (std::exchange(m_damperStep, seconds) == seconds) {
        return;
    }
    m_dampers.clear();
    for (const Spring& spring : m_nodes->springs()) {
        const double both = m_nodes->inverseMass(spring.a) + m_nodes->inverseMass(spring.b);
        if (spring.damping > 0 && both > 0) {
            m_dampers.push_back(
                {&spring, -math::expm1(-spring.damping * both * seconds / 2) / both});
        }
    }
}

inline void VerletSprings::damp(const Damper& damper) {
    Particle& a = m_nodes->particles()[damper.spring->a];
    Particle& b = m_nodes->particles()[damper.spring->b];
    const Vec3 offset = b.position - a.position;
    if (const double squared = lengthSquared(offset); squared > 0) {
        const Vec3 impulse =
            offset * (damper.strength * glm::dot(b.velocity - a.velocity, offset) / squared);
        a.velocity += impulse * m_nodes->inverseMass(damper.spring->a);
        b.velocity -= impulse * m_nodes->inverseMass(damper.spring->b);
    }
}

/// The springs' pull is a part of each node's parabola, so that the floor feels it for friction.
void VerletSprings::drift(const Substep& step) {
    m_visits.clear();
    for (std::size_t i = 0; i < m_before.size(); ++i) {
        Particle& node = m_nodes->particles()[i];
        const AccelerationField& field = m_nodes->field(i);
        const Vec3 start = node.position;
        const FieldSample sample = field.sampleOver(
            {start, node.velocity}, m_nodes->batch().tagOf(i), step.begin, step.seconds);
        const Forcing forcing{sample.forcing.acceleration + m_before[i], sample.forcing.damping};
        if (m_nodes->move(i, forcing, step.begin, step.seconds)) {
            m_visits.push_back(
                {i, node.position - start, forcing.acceleration, m_nodes->trajectory().response()});
        }
        if (!field.isUniform() && m_nodes->inverseMass(i) > 0) {
            MotionState state{node.position, node.velocity};
            field.correctVelocity(sample, step.seconds, state);
            node.velocity = state.velocity;
            m_kickShares[i] = forcing.displacementShare(step.seconds);
        }
    }
}

/// Also lists the springs that have turned sharply since the last call.
void VerletSprings::findAccelerations(double time, std::vector<Vec3>& accelerations) {
    const std::span<const Particle> nodes = m_nodes->particles();
    const double now = m_nodes->surroundings().begin() + time;
    accelerations.assign(nodes.size(), Vec3(0));
    m_missingWork.clear();
    auto shape = m_shapes.begin();
    for (const Spring& spring : m_nodes->springs()) {
        const Vec3 offset = nodes[spring.b].position - nodes[spring.a].position;
        const double length = glm::length(offset);
        const double rest = spring.amplitude == 0 ? spring.restLength : spring.restLengthAt(now);
        const Vec3 force = length > 0 ? offset * (spring.stiffness * (1 - rest / length)) : Vec3(0);
        accelerations[spring.a] += force * m_nodes->inverseMass(spring.a);
        accelerations[spring.b] -= force * m_nodes->inverseMass(spring.b);

        const SpringShape old = std::exchange(*shape++, {offset, length});
        if (glm::dot(old.offset, offset) < sharpTurnCosine * old.length * length) {
            // Only the part of the force that comes from the rest length is not linear in the
            // offset.
            const Vec3 meanDirection = (old.offset / old.length + offset / length) / 2.0;
            const double error = length - old.length - glm::dot(meanDirection, offset - old.offset);
            m_missingWork.push_back({&spring, spring.stiffness * rest * error});
        }
    }
}

/// In free flight the kick changes the square of the speed along any direction by
/// Δa·Δx + h²(a₁² − a₀²)/4. A node that has bounced gets that same change along the normal.
void VerletSprings::kick(double seconds) {
    const std::span<Particle> nodes = m_nodes->particles();
    auto visit = m_visits.begin();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec3 change = (m_after[i] - m_before[i]) * m_kickShares[i];
        Vec3& velocity = nodes[i].velocity;
        if (visit == m_visits.end() || visit->node != i) {
            velocity += change * (seconds / 2);
            continue;
        }
        const auto& [node, displacement, acceleration, response] = *visit++;
        if (response.bounce == Vec3(0) || response.freedom != Mat3(1)) {
            velocity += response.freedom * change * (seconds / 2);
            continue;
        }
        const Vec3 normal = direction(response.bounce);
        const double speed = glm::dot(velocity - response.surfaceVelocity, normal);
        const double first = glm::dot(acceleration, normal);
        const double last = first + glm::dot(change, normal);
        const double squared =
            speed * speed +
            (last - first) * glm::dot(displacement - response.surfaceVelocity * seconds, normal) +
            seconds * seconds * (last * last - first * first) / 4;
        velocity += tangentialPart(change, normal) * (seconds / 2) +
                    normal * (std::copysign(std::sqrt(std::max(squared, 0.0)), speed) - speed);
    }
}

/// The work goes into the relative velocity of the spring's ends, which keeps their momentum.
void VerletSprings::addMissingWork() {
    for (const auto& [spring, joules] : m_missingWork) {
        Particle& a = m_nodes->particles()[spring->a];
        Particle& b = m_nodes->particles()[spring->b];
        const double both = m_nodes->inverseMass(spring->a) + m_nodes->inverseMass(spring->b);
        const Vec3 relative = b.velocity - a.velocity;
        if (const double squared = lengthSquared(relative); squared > 0 && both > 0) {
            const double factor = std::sqrt(std::max(0.0, 1 + 2 * joules * both / squared));
            const Vec3 impulse = relative * ((factor - 1) / both);
            a.velocity -= impulse * m_nodes->inverseMass(spring->a);
            b.velocity += impulse * m_nodes->inverseMass(spring->b);
        }
    }
}

} // namespace shoal
