#include "navigation/navmesh.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/limits.h"
#include "core/math.h"
#include "core/text.h"

#include <glm/trigonometric.hpp>

namespace shoal {
namespace {

/// An automatic cell is a quarter of the agent's radius, so that narrow doors stay open. It grows
/// to a third or a half of the radius to keep the number of cells below this.
constexpr double mostFineCells = 1e6;
/// It grows beyond half of the radius only to keep the number of cells below this.
constexpr double usualMostCells = 4e6;
/// Recast counts cells along a side in 16 bits.
constexpr double mostCellsPerSide = 60'000;

} // namespace

std::optional<Box> extentOf(const NavmeshLayout& layout) {
    std::optional<Box> extent;
    for (const Obstacle& obstacle : layout.obstacles) {
        const Box box = obstacle.bounds();
        extent = extent.value_or(box).merged(box);
    }
    if (!layout.walls) {
        return extent;
    }
    Box within = *layout.walls;
    within.max.y =
        std::clamp(extent.value_or(Box{within.min, within.min}).max.y, within.min.y, within.max.y);
    return within;
}

double cellSizeOf(const NavmeshLayout& layout) {
    const Vec3 size = extentOf(layout).value_or(Box()).size();
    const auto leastFor = [&](double cells) {
        return std::max(std::sqrt(size.x * size.z / cells),
                        std::max(size.x, size.z) / mostCellsPerSide);
    };
    const NavmeshRules& rules = layout.rules;
    if (rules.cellSize == 0) {
        // From cell to cell the steepest slope must rise by no more than a step may.
        const double forSlopes =
            rules.maxClimb / math::tan(glm::radians(std::max(rules.maxSlope, 1.0)));
        const double cellsPerRadius =
            std::clamp(std::floor(rules.agentRadius / leastFor(mostFineCells)), 2.0, 4.0);
        return std::max(
            std::clamp(forSlopes, rules.agentRadius / 5, rules.agentRadius / cellsPerRadius),
            leastFor(usualMostCells));
    }
    if (const double least = leastFor(double(limits::navmeshCells)); rules.cellSize < least) {
        throw Error({.cause = concat("a cell_size of ", rules.cellSize, " makes more than ",
                                     limits::navmeshCells, " cells here. Try ",
                                     roundedTo(least + 0.005, 0.01), ", or 0 to have it chosen")});
    }
    return rules.cellSize;
}

double cellCountOf(const NavmeshLayout& layout) {
    const Vec3 cells = extentOf(layout).value_or(Box()).size() / cellSizeOf(layout);
    return cells.x * cells.z;
}

std::uint64_t fingerprintOf(const NavmeshLayout& layout) {
    Hasher hasher;
    const auto [radius, height, slope, climb, cell] = layout.rules;
    for (const double number : {radius, height, slope, climb, cell}) {
        hasher.add(number);
    }
    hasher.add(layout.walls.value_or(Box()).min);
    hasher.add(layout.walls.value_or(Box()).max);
    for (const Obstacle& obstacle : layout.obstacles) {
        const TriangleMesh mesh = obstacle.collider->surface();
        hasher.add(std::as_bytes(std::span(mesh.vertices)));
        hasher.add(std::as_bytes(std::span(mesh.triangles)));
        hasher.add(obstacle.placement.origin);
        hasher.add(obstacle.placement.axes[0] * obstacle.scale);
        hasher.add(obstacle.placement.axes[1]);
        hasher.add(obstacle.solid);
    }
    return hasher.value();
}

} // namespace shoal
