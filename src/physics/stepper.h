#pragma once

#include "physics/divergence.h"
#include "physics/islands.h"

#include <map>
#include <memory>

namespace shoal {

/// Where the time of stepping went, in seconds of the clock.
struct StepperTimes {
    /// For each spring mesh and each cloth, by its owner.
    std::map<std::uint32_t, double> ownerSeconds;
    /// For all free particles together.
    double particleSeconds = 0;
    /// For finding and solving the contacts of spring meshes and cloths.
    double contactSeconds = 0;
};

/// Returns how long the bodies that carry sources of force can be taken to move in straight lines,
/// in seconds. An interval should be no longer than that.
double secondsOfStraightCarriers(const ParticleStore& store, const Surroundings& surroundings);

/// Integrates every particle, spring mesh and cloth of a world. Objects only declare their bodies
/// and constraints, as batches of a ParticleStore.
///
/// The stepper groups the bodies into islands and runs a Solver on each. It keeps the solvers for
/// the sake of their arrays; no result depends on that.
class Stepper {
public:
    /// Moves all bodies except agents through the surroundings' interval, and removes the particles
    /// that die in it. Adds the time that it took to `times`, unless that is null. Throws
    /// BatchDiverged.
    void step(ParticleStore& store, const Surroundings& surroundings, const Progress& progress,
              StepperTimes* times = nullptr);

private:
    Solver& solverFor(const Island& island);

    IslandFinder m_islandFinder;
    /// By the owner of an island's first batch.
    std::map<std::uint32_t, std::unique_ptr<Solver>> m_solvers;
};

} // namespace shoal
