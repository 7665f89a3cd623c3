#pragma once

#include "search/grid.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace shoal {

enum class Algorithm { AStar, Dijkstra, BreadthFirst, Greedy, Bidirectional, Jps, JpsPlus, Theta };

/// Says when a diagonal move is allowed, based on the two cells that it passes between: if both are
/// open, if at least one is, always, or never.
enum class Diagonal { NoCorners, OneCorner, Always, Never };

/// The costs of a straight and a diagonal step: either 1 and √2, or 10 and 14.
enum class Costs { Exact, TenFourteen };

/// The estimate h of the cost to the goal. Auto chooses the tightest of the formulas that is
/// admissible. Landmarks is tighter still, but first searches the whole grid several times.
enum class Heuristic { Auto, Octile, Manhattan, Euclidean, Chebyshev, Zero, Custom, Landmarks };

class Landmarks;

/// A heuristic of the user's own. It need not be consistent, since A* reopens cells under it.
struct CustomHeuristic {
    /// Returns the estimate in straight steps. Below 0 it counts as 0.
    std::function<double(Cell from, Cell goal)> steps;
    /// Two heuristics with the same identity must give the same estimates.
    std::string identity;

    bool operator==(const CustomHeuristic& other) const { return identity == other.identity; }
};

/// The order in which another program has expanded cells.
struct ExpansionList {
    std::shared_ptr<const std::vector<Cell>> cells;

    bool operator==(const ExpansionList& other) const {
        return cells == other.cells || (cells && other.cells && *cells == *other.cells);
    }
};

/// Chooses a search's algorithm and the rules of movement on its grid.
struct SearchSettings {
    Algorithm algorithm = Algorithm::AStar;
    Diagonal diagonal = Diagonal::NoCorners;
    Costs costs = Costs::Exact;
    Heuristic heuristic = Heuristic::Auto;
    /// The heuristic's weight: f = g + weight × h.
    double weight = 1;
    /// The side of the agent's square, in cells. An even size extends further right and down.
    int agentSize = 1;
    /// Whether to search for the nearest reachable cell if the goal is unreachable.
    bool nearest = false;
    /// Whether to smooth the path by string pulling.
    bool smooth = false;
    /// The heuristic to use if `heuristic` is Custom.
    CustomHeuristic custom;
    /// If it has cells, the search takes them in their order for as long as its algorithm allows
    /// that, with any choice among equals. See Search::mistake.
    ExpansionList listed;
    /// The tables of the heuristic Landmarks. A Search makes its own, and has them in its settings.
    std::shared_ptr<const Landmarks> landmarks;

    bool operator==(const SearchSettings&) const = default;
};

/// Returns the display name, such as "A*" or "JPS+".
std::string toText(Algorithm algorithm);
/// Returns whether the algorithm is JPS or JPS+.
bool jumps(Algorithm algorithm);

/// Returns the settings that a search really uses. JPS, JPS+ and Theta* need uniform terrain costs,
/// so A* replaces them on a weighted grid.
SearchSettings effectiveSettings(SearchSettings settings, bool weighted);

/// Returns the heuristic that a search really uses. It is never Auto, and is Zero if the algorithm
/// uses none.
Heuristic effectiveHeuristic(const SearchSettings& settings);

/// Returns a warning if the heuristic is inadmissible under these settings, so that the path may
/// not be the shortest. Otherwise returns an empty string. For a custom heuristic, see
/// `overestimates.h`.
std::string overestimateWarning(const SearchSettings& settings);

/// Returns that warning, and one for each setting that the algorithm cannot honour on such a grid.
std::vector<std::string> searchWarnings(const SearchSettings& settings, bool weighted);

} // namespace shoal
