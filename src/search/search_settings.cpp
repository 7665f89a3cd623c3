#include "search/search_settings.h"

#include "core/text.h"
#include "search/metric.h"

#include <array>
#include <numbers>

namespace shoal {

std::string toText(Algorithm algorithm) {
    constexpr std::array names{"A*",  "Dijkstra", "Breadth-first", "Greedy", "Bidirectional A*",
                               "JPS", "JPS+",     "Theta*"};
    return names[std::size_t(algorithm)];
}

bool jumps(Algorithm algorithm) {
    return algorithm == Algorithm::Jps || algorithm == Algorithm::JpsPlus;
}

SearchSettings effectiveSettings(SearchSettings settings, bool weighted) {
    if (weighted && (jumps(settings.algorithm) || settings.algorithm == Algorithm::Theta)) {
        settings.algorithm = Algorithm::AStar;
    }
    return settings;
}

Heuristic effectiveHeuristic(const SearchSettings& settings) {
    if (settings.algorithm == Algorithm::Dijkstra ||
        settings.algorithm == Algorithm::BreadthFirst) {
        return Heuristic::Zero;
    }
    if (settings.heuristic != Heuristic::Auto &&
        !(settings.heuristic == Heuristic::Landmarks && settings.algorithm == Algorithm::Theta)) {
        return settings.heuristic;
    }
    return settings.algorithm == Algorithm::Theta ? Heuristic::Euclidean
           : settings.diagonal == Diagonal::Never ? Heuristic::Manhattan
                                                  : Heuristic::Octile;
}

std::string overestimateWarning(const SearchSettings& settings) {
    const Heuristic heuristic = effectiveHeuristic(settings);
    if (settings.algorithm == Algorithm::Greedy || heuristic == Heuristic::Custom) {
        return {};
    }
    if (settings.algorithm == Algorithm::Theta &&
        (heuristic == Heuristic::Octile || heuristic == Heuristic::Manhattan)) {
        return "This heuristic can overestimate a line at any angle, so the path may be longer "
               "than it need be";
    }
    const bool diagonals = settings.diagonal != Diagonal::Never;
    const Metric metric = Metric::of(settings);
    const double diagonalStep = double(metric.diagonal) / double(metric.straight);
    if (heuristic == Heuristic::Manhattan && diagonals && settings.weight * 2 > diagonalStep) {
        return "Manhattan distance can overestimate when diagonal moves are allowed, so the path "
               "may not be the shortest";
    }
    if (heuristic != Heuristic::Zero && settings.weight > 1) {
        return concat("A weight above 1 can overestimate, so the path may be up to ",
                      settings.weight, " times the shortest");
    }
    if (heuristic == Heuristic::Euclidean && diagonals &&
        settings.weight * std::numbers::sqrt2 > diagonalStep) {
        return "Euclidean distance can overestimate when a diagonal costs 14 and not 14.14, so the "
               "path may not be the shortest";
    }
    return {};
}

std::vector<std::string> searchWarnings(const SearchSettings& settings, bool weighted) {
    const SearchSettings used = effectiveSettings(settings, weighted);
    std::vector<std::string> warnings;
    const auto warnIf = [&](bool holds, const std::string& text) {
        if (holds) {
            warnings.push_back(text);
        }
    };
    const std::string overestimate = overestimateWarning(used);
    const bool isUninformed =
        used.algorithm == Algorithm::Dijkstra || used.algorithm == Algorithm::BreadthFirst;
    const bool isAnyAngle = used.algorithm == Algorithm::Theta || used.smooth;
    warnIf(used != settings,
           concat(settings.algorithm, " cannot honour terrain costs, so A* stands in for it"));
    warnIf(used.algorithm == Algorithm::Theta && used.heuristic == Heuristic::Landmarks,
           "Landmarks measure paths along the grid, so Theta* uses the Euclidean distance instead");
    warnIf(!overestimate.empty(), overestimate);
    warnIf(used.algorithm == Algorithm::BreadthFirst && weighted,
           "Breadth-first search counts steps, and takes no account of terrain costs");
    warnIf(isUninformed && (used.heuristic != Heuristic::Auto || used.weight != 1),
           concat(used.algorithm, " search uses no heuristic and no weight"));
    warnIf(used.algorithm == Algorithm::Greedy && used.weight != 1,
           "Greedy search goes by h alone, so a weight changes nothing");
    warnIf(isAnyAngle && used.diagonal == Diagonal::Never,
           "The path runs at any angle, although the search makes no diagonal moves");
    warnIf(isAnyAngle && used.costs == Costs::TenFourteen,
           "A line at any angle costs 10 times its length, so a diagonal costs 14.14");
    return warnings;
}

} // namespace shoal
