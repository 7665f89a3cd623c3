#include "physics/verlet_springs.h"

#include "physics/node_motion.h"

#include <numbers>

namespace shoal {
namespace {

/// Radians of the quickest swing in one sub-step: what is accurate, and what is safe.
constexpr double fineRadians = 0.1;
constexpr double coarseRadians = 0.5;
/// Sub-steps: the longest, the shortest that is taken for accuracy alone, and the shortest of all.
constexpr double longestSeconds = 1.0 / 120;
constexpr double shortestFineSeconds = 1.0 / 960;
constexpr double shortestSeconds = 1.0 / 3840;

} // namespace

/// Velocity Verlet, which keeps an undamped spring's energy. Each damper is solved exactly, for
/// half a sub-step on either side, so none is too strong. A spring that is too stiff for the
/// shortest sub-step is an XPBD constraint instead, which is stable but takes its swing away.
class SpringStepper {
public:
    SpringStepper(ParticleBatch& nodes, std::span<const Spring> springs,
                  const Surroundings& surroundings)
        : m_nodes(nodes.particles), m_motion(nodes, surroundings),
          m_beginning(surroundings.begin()) {
        sort(springs);
        const double swing = quickestSwing();
        const double longest = !m_stiff.empty()
                                   ? shortestSeconds
                                   : std::min({longestSeconds, coarseRadians / swing,
                                               std::max(fineRadians / swing, shortestFineSeconds)});
        m_substeps = stepCount(surroundings.seconds(), longest);
        m_seconds = surroundings.seconds() / m_substeps;
        for (const Spring& spring : springs) {
            if (const double both = inverseMassOf(spring); spring.damping > 0 && both > 0) {
                m_dampers.push_back(
                    {&spring, -std::expm1(-spring.damping * both * m_seconds / 2) / both});
            }
        }
        findAccelerations(0, m_before);
    }

    double substepSeconds() const { return m_seconds; }
    void finish() { m_motion.finish(); }

    void substep(double time) {
        std::ranges::for_each(m_dampers, [this](const Damper& damper) { damp(damper); });
        // The springs' pull is a part of the parabola, so that the floor feels it for friction.
        m_pulls.resize(m_nodes.size());
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            m_pulls[i] = m_motion.inverseMass(i) == 0
                             ? Vec3(0)
                             : m_motion.field(i).steer(m_nodes[i].position, m_nodes[i].velocity,
                                                       time, m_seconds, m_before[i]);
        }
        holdStiff(time + m_seconds);
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            m_motion.move(i, m_pulls[i], time, m_seconds);
        }
        findAccelerations(time + m_seconds, m_after);
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            m_nodes[i].velocity += (m_after[i] - m_before[i]) * (m_seconds / 2);
        }
        std::for_each(m_dampers.rbegin(), m_dampers.rend(),
                      [this](const Damper& damper) { damp(damper); });
        m_before.swap(m_after);
    }

private:
    struct Damper {
        const Spring* spring;
        /// The impulse for each m/s of stretching.
        double strength;
    };

    double inverseMassOf(const Spring& spring) const {
        return m_motion.inverseMass(spring.a) + m_motion.inverseMass(spring.b);
    }

    void sort(std::span<const Spring> springs) {
        std::vector<double> crowding(m_nodes.size());
        for (const Spring& spring : springs) {
            crowding[spring.a] += m_motion.inverseMass(spring.a);
            crowding[spring.b] += m_motion.inverseMass(spring.b);
        }
        for (const Spring& spring : springs) {
            const double swing =
                std::sqrt(spring.stiffness * (crowding[spring.a] + crowding[spring.b]));
            (swing * shortestSeconds > coarseRadians ? m_stiff : m_soft).push_back(&spring);
        }
    }

    /// In radians a second, by Gershgorin's bound. A muscle's beat counts too.
    double quickestSwing() const {
        std::vector<double> sums(m_nodes.size());
        for (const Spring* spring : m_soft) {
            sums[spring->a] += spring->stiffness * m_motion.inverseMass(spring->a);
            sums[spring->b] += spring->stiffness * m_motion.inverseMass(spring->b);
        }
        double swing = 0;
        for (const Spring* spring : m_soft) {
            swing =
                std::max({swing, std::sqrt(sums[spring->a] + sums[spring->b]),
                          spring->amplitude > 0 ? 2 * std::numbers::pi * spring->frequency : 0});
        }
        return swing;
    }

    void findAccelerations(double time, std::vector<Vec3>& accelerations) const {
        accelerations.assign(m_nodes.size(), Vec3(0));
        for (const Spring* spring : m_soft) {
            const Vec3 offset = m_nodes[spring->b].position - m_nodes[spring->a].position;
            if (const double length = glm::length(offset); length > 0) {
                const Vec3 force =
                    offset *
                    (spring->stiffness * (1 - spring->restLengthAt(m_beginning + time) / length));
                accelerations[spring->a] += force * m_motion.inverseMass(spring->a);
                accelerations[spring->b] -= force * m_motion.inverseMass(spring->b);
            }
        }
    }

    void damp(const Damper& damper) {
        Particle& a = m_nodes[damper.spring->a];
        Particle& b = m_nodes[damper.spring->b];
        const Vec3 offset = b.position - a.position;
        if (const double squared = lengthSquared(offset); squared > 0) {
            const Vec3 impulse =
                offset * (damper.strength * glm::dot(b.velocity - a.velocity, offset) / squared);
            a.velocity += impulse * m_motion.inverseMass(damper.spring->a);
            b.velocity -= impulse * m_motion.inverseMass(damper.spring->b);
        }
    }

    /// Changes velocities so that each length would be right at `time`, but for its give:
    /// Δλ = −C / (w₁ + w₂ + 1/(k·h²)). The pull becomes a kick, so that the two can balance.
    void holdStiff(double time) {
        for (std::size_t i = 0; !m_stiff.empty() && i < m_nodes.size(); ++i) {
            m_nodes[i].velocity += std::exchange(m_pulls[i], Vec3(0)) * m_seconds;
        }
        for (const Spring* spring : m_stiff) {
            Particle& a = m_nodes[spring->a];
            Particle& b = m_nodes[spring->b];
            const Vec3 offset = b.position - a.position + (b.velocity - a.velocity) * m_seconds;
            const double error = glm::length(offset) - spring->restLengthAt(m_beginning + time);
            const double give = 1 / (spring->stiffness * m_seconds * m_seconds);
            const Vec3 impulse =
                direction(offset) * (error / (inverseMassOf(*spring) + give) / m_seconds);
            a.velocity += impulse * m_motion.inverseMass(spring->a);
            b.velocity -= impulse * m_motion.inverseMass(spring->b);
        }
    }

    std::span<Particle> m_nodes;
    NodeMotion m_motion;
    double m_beginning;
    int m_substeps = 1;
    double m_seconds = 0;
    std::vector<const Spring*> m_soft;
    std::vector<const Spring*> m_stiff;
    std::vector<Damper> m_dampers;
    std::vector<Vec3> m_pulls;
    std::vector<Vec3> m_before;
    std::vector<Vec3> m_after;
};

VerletSpringSolver::VerletSpringSolver() = default;
VerletSpringSolver::~VerletSpringSolver() = default;

void VerletSpringSolver::begin(const Island& island) {
    ParticleBatch& nodes = *island.batches.front();
    m_stepper = std::make_unique<SpringStepper>(nodes, nodes.network.springs, *island.surroundings);
}

double VerletSpringSolver::longestSubstep() const {
    return m_stepper->substepSeconds();
}

void VerletSpringSolver::substep(const Substep& step) {
    m_stepper->substep(step.begin);
}

void VerletSpringSolver::finish() {
    m_stepper->finish();
}

} // namespace shoal
