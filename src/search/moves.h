#pragma once

#include "search/metric.h"

#include <array>
#include <cstdint>
#include <vector>

namespace shoal {

/// The offsets of the eight moves: four straight ones, and then four diagonal ones.
inline constexpr std::array<Cell, 8> moveSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr int straightMoves = 4;

/// Returns the index of a step in `moveSteps`, which must contain it.
constexpr int moveOf(Cell step) {
    return int(std::ranges::find(moveSteps, step) - moveSteps.begin());
}

/// Returns the unit step along a straight or diagonal offset.
constexpr Cell signsOf(Cell way) {
    return {std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
}

constexpr Cost stepCost(const Metric& metric, int move) {
    return move < straightMoves ? metric.straight : metric.diagonal;
}

/// Returns how many of the two cells beside a diagonal move must be open. It is 3, which can never
/// be met, if diagonals are forbidden.
std::uint8_t sidesNeeded(Diagonal diagonal);

/// A grid with each cell's legal moves precomputed. A border of walls makes bounds checks
/// unnecessary.
struct MoveTable {
    MoveTable(const Grid& grid, Diagonal diagonal);

    int indexOf(Cell cell) const { return (cell.y + 1) * stride + cell.x + 1; }

    std::size_t bytes() const { return terrain.size() + legal.size(); }

    int stride;
    std::vector<Terrain> terrain;
    /// For each cell, bit k is set if move k is legal.
    std::vector<std::uint8_t> legal;
};

} // namespace shoal
