#include "physics/cloth_substeps.h"

#include "physics/cloth_bending.h"

namespace shoal {
namespace {

/// By itself a cloth takes at least this many sub-steps in 1/60 s, and at most that many. A small
/// one may take more, up to so many sub-steps × nodes.
constexpr double minSubsteps = 16;
constexpr double maxSubsteps = 400;
constexpr double maxClothWork = 2e6;
/// Up to this many sub-steps × nodes are cheap enough to be spent on getting the stiffness exact.
constexpr double cheapClothWork = 20'000;

/// The strain that the solver may add to a cloth that hangs by its own weight.
constexpr double allowedStrain = 0.008;
/// A cloth without pins gets less, because it hangs by fewer threads from what it lands on.
constexpr double allowedLooseStrain = 0.005;
/// A cloth is made to bear this acceleration even where gravity is weaker, in m/s².
constexpr double leastLoad = 9.81;

} // namespace

AccelerationField fieldOnCloth(const ParticleBatch& cloth, const Surroundings& surroundings) {
    // A node that gets a share of a force accelerates like a heavier body that gets all of it.
    const double nodesPerForce = double(cloth.nodes.size()) / cloth.cloth.material.exposure;
    return surroundings.fieldOn(cloth.owner, cloth.nodes.front().mass * nodesPerForce, 0);
}

double fabricEnergyOf(const ParticleBatch& cloth, const Surroundings& surroundings) {
    const ClothGrid& grid = cloth.cloth;
    const ClothResolution resolution = resolutionOf(cloth, surroundings);
    const auto positionOf = [&](std::uint32_t node) { return cloth.particles[node].position; };
    double energy = 0;
    forEachBendingTerm(grid, resolution.bendStiffness, [&](const auto& term) {
        energy += term.stiffness * lengthSquared(term.difference(positionOf)) / 2;
    });
    for (std::uint32_t cell = 0; cell < grid.threads.size(); ++cell) {
        const std::uint32_t below = cell + std::uint32_t(grid.columns);
        for (std::uint32_t right = 0; right < 2 && grid.isWholeCell(cell); ++right) {
            const double length =
                glm::distance(positionOf(cell + right), positionOf(below + 1 - right));
            const auto [shortest, longest] = grid.diagonalSlack();
            const double stretch = length - std::clamp(length, shortest, longest);
            energy += resolution.shearStiffness * stretch * stretch / 2;
        }
    }
    return energy;
}

/// Under a load g, the solver lets a thread give by about g·h² for each node that hangs from it. It
/// adds nothing at all once h is short enough for the thread's own stiffness.
ClothResolution resolutionOf(const ParticleBatch& cloth, const Surroundings& surroundings) {
    const ClothGrid& grid = cloth.cloth;
    const double mass = cloth.nodes.front().mass;
    const double load =
        std::max(leastLoad, glm::length(fieldOnCloth(cloth, surroundings).steady()));
    const double sparsest = std::min(grid.spacing.x / grid.columns, grid.spacing.y / grid.rows);
    const double exact = longestIntervalSeconds / std::sqrt(mass / grid.material.stiffness);
    const bool isLoose =
        std::ranges::none_of(cloth.nodes, [](const auto& node) { return node.pinned; });
    const double strain = isLoose ? allowedLooseStrain : allowedStrain;
    const double bearable = longestIntervalSeconds / std::sqrt(strain * sparsest / load);
    // Twice as many as the stiffness needs make all threads of a chain stretch nearly alike.
    const double wanted =
        std::max(std::min(exact, bearable),
                 std::min(2 * exact, cheapClothWork / double(cloth.nodes.size())));
    const double most = std::max(maxSubsteps, maxClothWork / double(cloth.nodes.size()));
    const double squaredRate = squaredBendingRate(grid, mass);
    const double forBending = longestIntervalSeconds *
                              std::sqrt(grid.material.bendStiffness * squaredRate) /
                              maxBendingStride;
    const int substeps =
        grid.material.substeps > 0
            ? grid.material.substeps
            : stepCount(std::clamp(std::max(wanted, forBending), minSubsteps, most), 1);
    const double seconds = longestIntervalSeconds / substeps;
    return {seconds,
            std::min(grid.material.stiffness, mass / (seconds * seconds)),
            std::min(grid.material.shearStiffness, mass / (seconds * seconds)),
            std::min(grid.material.bendStiffness,
                     maxBendingStride * maxBendingStride / (squaredRate * seconds * seconds)),
            load,
            grid.material.substeps == 0 && std::max(wanted, forBending) > 1.5 * most};
}

} // namespace shoal
