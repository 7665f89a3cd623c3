#include "search/search_tree.h"

#include "core/text.h"
#include "core/vectors.h"

namespace shoal {

std::optional<StepMistake> SearchTree::mistakeAt(std::int64_t step, std::span<const Cell> listed) {
    // Another program's floating-point sums differ from ours by less than this many straight steps.
    constexpr double tolerance = 1e-5;
    const bool hasEnded = step > std::ssize(listed);
    const Cell cell = hasEnded ? m_target : listed[std::size_t(step - 1)];
    const double lowest = lowestF() / double(m_metric.unit);
    const bool isOnFrontier = m_grid.isOpen(cell) && isSeen(cell) && !isExplored(cell);
    const RankedCell own = isOnFrontier ? ranked(cell) : RankedCell();
    const double rank = m_algorithm == Algorithm::Greedy ? own.h : own.g + own.h;
    if (isOnFrontier && rank <= lowest + tolerance * m_metric.toLength(m_metric.straight)) {
        return std::nullopt;
    }

    const Cell right = best(1).front().cell;
    const bool isUninformed =
        m_algorithm == Algorithm::Dijkstra || m_algorithm == Algorithm::BreadthFirst;
    const char* name = isUninformed ? "g" : m_algorithm == Algorithm::Greedy ? "h" : "f";
    const double precision = isOnFrontier && rank - lowest < 0.01 ? 1e-6 : 0.01;
    const std::string better = concat(right, " had ", roundedTo(lowest, precision));
    const std::string reason =
        hasEnded    ? concat("the list ends, but ", right, " was still to be taken")
        : step == 1 ? concat("took ", cell, ", but a search begins with its start, ", right)
        : !m_grid.isOpen(cell) ? concat("took ", cell, ", which ", whyBlocked(m_grid, cell))
        : !isSeen(cell)        ? concat("took ", cell, ", which no legal move had reached")
        : !isOnFrontier        ? concat("took ", cell, ", which had been expanded already")
                        : concat("took ", cell, " with ", name, " ", roundedTo(rank, precision),
                                 ", but ", better);
    return StepMistake{step, hasEnded ? std::nullopt : std::optional(cell), right, reason};
}

} // namespace shoal
