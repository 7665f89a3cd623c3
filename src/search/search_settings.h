#pragma once

#include <string>

namespace shoal {

enum class Algorithm { AStar, Dijkstra };

/// When a diagonal move is allowed, by the two cells that it passes between.
enum class Diagonal { NoCorners, OneCorner, Always, Never };

/// What a straight and a diagonal step cost: 1 and √2, or 10 and 14.
enum class Costs { Exact, TenFourteen };

enum class Heuristic { Auto, Octile, Manhattan, Euclidean, Chebyshev, Zero };

struct SearchSettings {
    Algorithm algorithm = Algorithm::AStar;
    Diagonal diagonal = Diagonal::NoCorners;
    Costs costs = Costs::Exact;
    Heuristic heuristic = Heuristic::Auto;
    /// f = g + weight × h.
    double weight = 1;

    bool operator==(const SearchSettings&) const = default;
};

/// The heuristic that a search really uses: never Auto, and Zero for Dijkstra.
Heuristic effectiveHeuristic(const SearchSettings& settings);

/// Why the estimate can exceed the true cost under these settings, so that the path may not be
/// the shortest. Empty if it cannot.
std::string overestimateWarning(const SearchSettings& settings);

} // namespace shoal
