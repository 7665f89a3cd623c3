#include "search/search_settings.h"

#include "core/text.h"
#include "search/metric.h"

#include <numbers>

namespace shoal {

Heuristic effectiveHeuristic(const SearchSettings& settings) {
    if (settings.algorithm == Algorithm::Dijkstra) {
        return Heuristic::Zero;
    }
    if (settings.heuristic != Heuristic::Auto) {
        return settings.heuristic;
    }
    return settings.diagonal == Diagonal::Never ? Heuristic::Manhattan : Heuristic::Octile;
}

std::string overestimateWarning(const SearchSettings& settings) {
    const Heuristic heuristic = effectiveHeuristic(settings);
    const bool diagonals = settings.diagonal != Diagonal::Never;
    const Metric metric = Metric::of(settings.costs);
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

} // namespace shoal
