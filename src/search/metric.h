#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace shoal {

/// A path cost in fixed point, so that equal costs compare equal whatever the order of the steps.
using Cost = std::uint64_t;

/// The costs of straight and diagonal steps, and the heuristics that are built from them.
struct Metric {
    Cost straight;
    Cost diagonal;
    /// The Cost that corresponds to a length of 1.
    Cost unit;

    /// The ratio 665857 / 470832 approximates √2 to about one part in 10¹².
    static constexpr Metric of(Costs costs) {
        return costs == Costs::Exact ? Metric{470832, 665857, 470832} : Metric{10, 14, 1};
    }

    /// Returns the units of g for a search. Breadth-first search counts steps, and Theta* needs
    /// fine units for lines at any angle.
    static constexpr Metric of(const SearchSettings& settings) {
        if (settings.algorithm == Algorithm::Theta) {
            return {500'000, 707'107, settings.costs == Costs::Exact ? 500'000U : 50'000U};
        }
        return settings.algorithm == Algorithm::BreadthFirst ? Metric{1, 1, 1} : of(settings.costs);
    }

    double toLength(Cost cost) const { return double(cost) / double(unit); }

    /// Returns the heuristic h without its weight. `heuristic` must not be Auto.
    Cost estimate(Heuristic heuristic, Cell from, Cell to) const {
        const auto dx = Cost(std::abs(from.x - to.x));
        const auto dy = Cost(std::abs(from.y - to.y));
        switch (heuristic) {
        case Heuristic::Octile:
            return straight * std::max(dx, dy) + (diagonal - straight) * std::min(dx, dy);
        case Heuristic::Manhattan:
            return straight * (dx + dy);
        case Heuristic::Euclidean:
            return Cost(double(straight) * std::sqrt(double(dx * dx + dy * dy)));
        case Heuristic::Chebyshev:
            return straight * std::max(dx, dy);
        default:
            return 0;
        }
    }
};

} // namespace shoal
