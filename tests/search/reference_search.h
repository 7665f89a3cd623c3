#pragma once

#include "search/search.h"

#include <limits>
#include <numbers>
#include <set>

namespace shoal::test {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A straightforward reference for the cost of a move, which is infinite if the move is illegal.
inline double moveCost(const Grid& grid, const SearchSettings& settings, Cell from, Cell to) {
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    if (std::max(dx, dy) != 1 || !grid.isOpen(to)) {
        return infinity;
    }
    const bool exact = settings.costs == Costs::Exact;
    if (dx + dy == 1) {
        return (exact ? 1 : 10) * grid[to];
    }
    const int sides = int(grid.isOpen({from.x, to.y})) + int(grid.isOpen({to.x, from.y}));
    const bool legal = settings.diagonal == Diagonal::Always ||
                       (settings.diagonal == Diagonal::OneCorner && sides >= 1) ||
                       (settings.diagonal == Diagonal::NoCorners && sides == 2);
    return legal ? (exact ? std::numbers::sqrt2 : 14) * grid[to] : infinity;
}

/// A reference implementation of Dijkstra's algorithm, using an ordered set.
inline std::vector<double> distancesFrom(const Grid& grid, const SearchSettings& settings,
                                         Cell start) {
    std::vector<double> distances(grid.cells().size(), infinity);
    for (std::set<std::pair<double, std::size_t>> waiting{{0, grid.indexOf(start)}};
         !waiting.empty();) {
        const auto [distance, index] = waiting.extract(waiting.begin()).value();
        if (distances[index] != infinity) {
            continue;
        }
        distances[index] = distance;
        const Cell cell = grid.cellAt(index);
        for (int k = 0; k < 9; ++k) {
            const Cell next{cell.x + k % 3 - 1, cell.y + k / 3 - 1};
            if (const double cost = moveCost(grid, settings, cell, next); cost != infinity) {
                waiting.emplace(distance + cost, grid.indexOf(next));
            }
        }
    }
    return distances;
}

} // namespace shoal::test
