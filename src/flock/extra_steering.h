#pragma once

// The steering terms that only some flocks have: pursuit, evasion, and the user's own rules.

#include "flock/steering.h"

namespace shoal {

struct UserRule {
    formula::Evaluator acceleration;
    double weight = 1;
};

struct ExtraRules {
    /// The owners of the flocks that it chases, and of those that it flees.
    std::vector<std::uint32_t> prey;
    std::vector<std::uint32_t> predators;
    std::vector<UserRule> formulas;

    bool empty() const { return prey.empty() && predators.empty() && formulas.empty(); }
};

/// Computes those terms for the boids of one flock. Each thread needs its own instance.
class ExtraSteering {
public:
    /// All the arguments must outlive it. `time` is in seconds from frame 0.
    ExtraSteering(const ExtraRules& extra, const FlockRules& rules, const ParticleBatch& boids,
                  const BoidGrid& grid, const Environment& environment, double time);

    /// Returns the pursuit, the evasion, and then each formula's term, for the boid in a slot of
    /// the grid. Throws NoValue.
    std::span<const Vec3> termsOf(std::uint32_t slot, const SteeringModel& model);

private:
    std::optional<MotionState> nearestOf(std::span<const std::uint32_t> owners,
                                         std::uint32_t slot) const;
    void loadInputs(std::uint32_t slot, const Particle& boid);

    const ExtraRules& m_extra;
    const FlockRules& m_rules;
    const ParticleBatch& m_boids;
    const BoidGrid& m_grid;
    const Environment& m_environment;
    double m_time;
    SightLimits m_limits;
    std::vector<Vec3> m_terms;
    std::vector<std::uint32_t> m_neighbours;
    /// The components of the neighbours' positions, and then of their velocities.
    std::array<std::vector<double>, 6> m_others;
    formula::InputColumns m_inputs;
};

/// Returns the ids of the boids of `prey` that a boid of `chasers` touches in the next `seconds`,
/// if all go straight on.
std::vector<std::uint32_t> findCaught(const ParticleBatch& chasers, const ParticleBatch& prey,
                                      const BoidGrid& grid, double seconds);

} // namespace shoal
