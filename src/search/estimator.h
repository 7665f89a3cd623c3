#pragma once

#include "search/metric.h"

namespace shoal {

/// The heuristic h of one search, built in or custom, without its weight.
class Estimator {
public:
    explicit Estimator(const SearchSettings& settings)
        : m_metric(Metric::of(settings)), m_heuristic(effectiveHeuristic(settings)),
          m_custom(m_heuristic == Heuristic::Custom ? settings.custom.steps : nullptr),
          m_reopens(m_custom && settings.weight <= 1 && settings.algorithm != Algorithm::Greedy) {}

    Cost operator()(Cell from, Cell goal) const {
        // A queue entry has room for this much.
        constexpr double largest = 0x1p37;
        return m_custom ? Cost(std::clamp(m_custom(from, goal) * double(m_metric.straight), 0.0,
                                          largest))
                        : m_metric.estimate(m_heuristic, from, goal);
    }

    /// Whether an explored cell must go back to the frontier when a cheaper way to it is found. A
    /// heuristic that never overestimates, but is not consistent, needs that for a shortest path.
    bool reopens() const { return m_reopens; }

private:
    Metric m_metric;
    Heuristic m_heuristic;
    std::function<double(Cell, Cell)> m_custom;
    bool m_reopens;
};

} // namespace shoal
