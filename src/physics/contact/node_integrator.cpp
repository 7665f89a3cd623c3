#include "physics/contact/node_integrator.h"

#include "physics/spring_stiffness.h"

namespace shoal {
namespace {

/// A spring is too stiff if its nodes' vibration could turn by more radians than this in a
/// sub-step, or if its damper could take more than this share of their speed.
constexpr double maxSoftStride = 0.5;
/// A contact step is divided into at least this many sub-steps.
constexpr double substepsPerContactStep = 5;
/// The sub-steps that an implicit mesh wants in its base step, and the most sub-steps × (nodes +
/// springs) that it gets in 1/60 s.
constexpr double implicitSubsteps = 25;
constexpr double maxImplicitWork = 5000;
/// The most sub-steps × (nodes + springs) in 1/60 s that follow vibrations and sources of force.
constexpr double maxVibrationWork = 1e6;

/// Returns the shortest step that a field asks for along a body's free path through the interval.
/// It looks no finer than `finest`.
double shortestStepAlong(MotionState state, const BodyTag& body, const AccelerationField& field,
                         double interval, double finest) {
    constexpr double stepsPerSample = 4;
    double shortest = std::numeric_limits<double>::infinity();
    for (double time = 0; time < interval;) {
        const double wanted = field.longestStep(state, body, time);
        shortest = std::min(shortest, wanted);
        const double seconds = std::min(stepsPerSample * std::max(finest, wanted), interval);
        const Forcing forcing = field.forcingAt(state, body, time, seconds);
        state.velocity +=
            forcing.accelerationAt(state.velocity) * (seconds * forcing.velocityShare(seconds));
        state.position += state.velocity * seconds;
        time += seconds;
    }
    return shortest;
}

} // namespace

void NodeIntegrator::prepareMeshes(const Island& island) {
    m_plans.assign(island.batches.size(), {});
    for (std::size_t index = 0; index < island.batches.size(); ++index) {
        if (island.batches[index]->kind == BatchKind::SpringMesh) {
            const Island alone{.batches = {island.batches[index]},
                               .surroundings = &island.surroundings->forNodes()};
            const MeshNodes nodes(alone);
            // Implicit steps leave no vibration, and the strain from a contact would pass for one.
            ImplicitHistory& history = nodes.batch().network.implicit;
            const bool wasImplicit = !history.tensions.empty() || history.startingStepsLeft > 0;
            m_plans[index] = {chooseMethod(nodes, !wasImplicit).isImplicit, nodes.baseStep()};
            history = {.startingStepsLeft = m_plans[index].isImplicit ? 1 : 0};
        }
    }
}

double NodeIntegrator::longestStep(const ContactNodes& nodes, double elements) const {
    const double finest = longestIntervalSeconds * elements / maxVibrationWork;
    double longest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < nodes.objects.size(); ++index) {
        const ContactObject& object = nodes.objects[index];
        if (object.isCloth()) {
            continue;
        }
        ParticleBatch& batch = *object.batch;
        const Surroundings& surroundings = *object.surroundings;
        const AccelerationField field =
            surroundings.fieldOn(batch.owner, batch.massOf(0), batch.material.radius);
        longest = std::min(longest, contactStep(object.size, glm::length(field.steady())) /
                                        substepsPerContactStep);
        if (const MeshPlan& plan = m_plans[index]; plan.isImplicit) {
            longest =
                std::min(longest, std::max(plan.baseStep / implicitSubsteps,
                                           longestIntervalSeconds * elements / maxImplicitWork));
        } else if (!object.isParticles()) {
            longest = std::min(longest, maxExplicitStride / ratesOf(batch).vibration);
        }
        for (NodeIndex node = object.first;
             !field.isUniform() && node < object.first + object.count; ++node) {
            if (nodes.inverseMasses[node] > 0) {
                const double wanted =
                    shortestStepAlong({nodes.positions[node], nodes.particles[node]->velocity},
                                      nodes.tagOf(node), field, surroundings.seconds(), finest);
                longest = std::min(longest, wanted);
                if (16 * wanted < std::min(finest, longestContactStep / substepsPerContactStep)) {
                    batch.noteLimit(WorkLimit::TightOrbit, surroundings.begin());
                }
            }
        }
    }
    return std::max(longest, finest);
}

void NodeIntegrator::begin(ContactNodes& nodes, double seconds) {
    m_nodes = &nodes;
    m_seconds = seconds;
    m_begin = nodes.objects.front().surroundings->begin();
    m_own.clear();
    m_fields.clear();
    m_fieldIndices.clear();
    m_softSprings.clear();
    m_stiffSprings.clear();
    for (ContactObject& object : nodes.objects) {
        if (object.isCloth()) {
            continue;
        }
        ParticleBatch& batch = *object.batch;
        for (NodeIndex i = 0; i < object.count; ++i) {
            if (i == 0 || batch.massOf(i) != batch.massOf(i - 1)) {
                m_fields.push_back(object.surroundings->fieldOn(batch.owner, batch.massOf(i),
                                                                batch.material.radius));
            }
            const NodeIndex node = object.first + i;
            const bool isHeld = std::ranges::count(batch.mouseJoints, nodes.particles[node]->id,
                                                   &MouseJoint::id) > 0;
            m_own.push_back(node);
            m_fieldIndices.push_back(std::uint32_t(m_fields.size() - 1));
            nodes.moves[node] = nodes.inverseMasses[node] > 0 || isHeld || batch.pinsMove
                                    ? nodes.particles[node]->velocity * seconds
                                    : Vec3(0);
        }
        sortSprings(object, m_plans[nodes.objectIndices[object.first]]);
    }
}

/// A spring is weighed as if all the springs at its ends were like it. That bounds the rate of all
/// the soft springs together.
void NodeIntegrator::sortSprings(ContactObject& mesh, const MeshPlan& plan) {
    const std::vector<Spring>& springs = mesh.batch->network.springs;
    std::vector<double> mobilities(springs.empty() ? 0 : mesh.count);
    for (const Spring& spring : springs) {
        for (const std::uint32_t end : {spring.a, spring.b}) {
            mobilities[end] += m_nodes->inverseMasses[mesh.first + end];
        }
    }
    std::vector<const Spring*> stiff;
    for (const Spring& spring : springs) {
        const double mobility = (mobilities[spring.a] + mobilities[spring.b]) * m_seconds;
        if (spring.stiffness * mobility * m_seconds > maxSoftStride * maxSoftStride ||
            spring.damping * mobility > maxSoftStride) {
            stiff.push_back(&spring);
        } else {
            m_softSprings.push_back({&spring, mesh.first + spring.a, mesh.first + spring.b});
        }
    }
    if (!stiff.empty()) {
        mesh.stiffSprings =
            &m_stiffSprings.emplace_back(*m_nodes, mesh, std::move(stiff), m_seconds,
                                         plan.isImplicit ? plan.baseStep : m_seconds);
    }
}

void NodeIntegrator::predict(const Substep& step) {
    const double share = step.begin == 0 ? 0.5 : 1;
    kick(step.begin, share);
    damp(share);
    for (StiffSprings& springs : m_stiffSprings) {
        springs.project(m_begin + step.end);
    }
    // A particle that is born within the sub-step starts from its place only then.
    for (const ContactObject& object : m_nodes->objects) {
        for (NodeIndex node = object.first + object.count;
             object.isParticles() && node-- > object.first;) {
            const Particle& particle = *m_nodes->particles[node];
            const double unborn = std::min((particle.born - m_begin - step.begin) / m_seconds, 1.0);
            if (unborn <= 0) {
                break;
            }
            m_nodes->moves[node] = particle.velocity * m_seconds;
            m_nodes->shifts[node] = m_nodes->moves[node] * -unborn;
        }
    }
}

void NodeIntegrator::advance() {
    for (StiffSprings& springs : m_stiffSprings) {
        springs.restoreLengths();
    }
    for (const NodeIndex node : m_own) {
        m_nodes->positions[node] +=
            m_nodes->moves[node] + std::exchange(m_nodes->shifts[node], Vec3(0));
    }
}

void NodeIntegrator::finish(double time) {
    kick(time, 0.5);
    damp(0.5);
    for (const StiffSprings& springs : m_stiffSprings) {
        springs.noteLostVibration();
    }
}

/// Drag is solved exactly over the kick.
void NodeIntegrator::kick(double time, double share) {
    ContactNodes& nodes = *m_nodes;
    const double squared = m_seconds * m_seconds;
    for (const NodeIndex node : m_own) {
        nodes.kicks[node] = Vec3(0);
    }
    for (const auto& [spring, a, b] : m_softSprings) {
        const Vec3 offset = nodes.positions[b] - nodes.positions[a];
        const double length = glm::length(offset);
        const double rest =
            spring->amplitude == 0 ? spring->restLength : spring->restLengthAt(m_begin + time);
        const Vec3 pull =
            length > 0 ? offset * (spring->stiffness * (1 - rest / length) * squared) : Vec3(0);
        nodes.kicks[a] += pull * nodes.inverseMasses[a];
        nodes.kicks[b] -= pull * nodes.inverseMasses[b];
    }
    for (std::size_t i = 0; i < m_own.size(); ++i) {
        const NodeIndex node = m_own[i];
        if (nodes.inverseMasses[node] == 0) {
            continue;
        }
        const AccelerationField& field = m_fields[m_fieldIndices[i]];
        Vec3& kick = nodes.kicks[node];
        if (field.isUniform()) {
            kick += field.steady() * squared;
        } else {
            const MotionState state{nodes.positions[node], nodes.moves[node] / m_seconds};
            const Forcing forcing = field.forcingAt(state, nodes.tagOf(node), time, m_seconds);
            kick = (kick + forcing.accelerationAt(state.velocity) * squared) *
                   forcing.velocityShare(share * m_seconds);
        }
        nodes.moves[node] += kick * share;
    }
}

/// Each damper is solved by backward Euler, so that a spring creeps at the right speed however
/// strong its damper is.
void NodeIntegrator::damp(double share) {
    ContactNodes& nodes = *m_nodes;
    for (const auto& [spring, a, b] : m_softSprings) {
        const Vec3 offset = nodes.positions[b] - nodes.positions[a];
        const double strength = spring->damping * share * m_seconds;
        if (const double squared = lengthSquared(offset); strength > 0 && squared > 0) {
            const double both = nodes.inverseMasses[a] + nodes.inverseMasses[b];
            const Vec3 pull = offset * (glm::dot(nodes.moves[b] - nodes.moves[a], offset) *
                                        strength / (squared * (1 + strength * both)));
            nodes.moves[a] += pull * nodes.inverseMasses[a];
            nodes.moves[b] -= pull * nodes.inverseMasses[b];
        }
    }
}

} // namespace shoal
