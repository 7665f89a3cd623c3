#include "search/flow_field.h"

#include "search/moves.h"
#include "search/node.h"

#include <bit>

namespace shoal {
namespace {

constexpr Cost unreached = ~Cost{0};
/// This must exceed the cost of the most expensive move, measured in straight steps.
constexpr std::size_t bucketCount = 16;

} // namespace

/// Dijkstra's algorithm with a bucket queue (Dial's algorithm). Each bucket is one straight step
/// wide. No move costs less than that, so the order within a bucket does not matter.
FlowField::FlowField(const Grid& grid, Cell goal, const SearchSettings& settings,
                     const Progress& progress, Direction direction)
    : m_metric(Metric::of(settings.costs)), m_stride(grid.width() + 2) {
    const MoveTable table(grid, settings.diagonal);
    m_cells.assign(table.terrain.size(), unreached);
    if (!grid.isOpen(goal)) {
        return;
    }
    std::array<std::vector<int>, bucketCount> buckets{{{table.indexOf(goal)}}};
    m_cells[table.indexOf(goal)] = 0;
    for (std::size_t turn = 0, waiting = 1; waiting > 0; ++turn) {
        progress.checkCancelled();
        std::vector<int>& bucket = buckets[turn % bucketCount];
        for (const int here : bucket) {
            if (m_cells[here] & exploredBit) {
                continue;
            }
            m_cells[here] |= exploredBit;
            const Cost cost = m_cells[here] >> costShift;
            m_greatest = std::max(m_greatest, cost);
            for (unsigned moves = table.legal[here]; moves != 0; moves &= moves - 1) {
                const int move = std::countr_zero(moves);
                const int there = here + moveSteps[move].y * m_stride + moveSteps[move].x;
                const Cost offer =
                    cost + stepCost(m_metric, move) *
                               table.terrain[direction == Direction::ToGoal ? here : there];
                if (offer < m_cells[there] >> costShift) {
                    m_cells[there] = offer << costShift | Cost(move);
                    buckets[offer / m_metric.straight % bucketCount].push_back(there);
                    ++waiting;
                }
            }
        }
        waiting -= bucket.size();
        bucket.clear();
    }
}

std::optional<double> FlowField::distanceAt(Cell cell) const {
    const Cost entry = entryAt(cell);
    return entry == unreached ? std::nullopt : std::optional(m_metric.toLength(entry >> costShift));
}

std::optional<Cost> FlowField::costAt(Cell cell) const {
    const Cost entry = entryAt(cell);
    return entry == unreached ? std::nullopt : std::optional(entry >> costShift);
}

Cell FlowField::stepAt(Cell cell) const {
    const Cost entry = entryAt(cell);
    const Cell came = moveSteps[entry & moveMask];
    return entry == unreached || entry >> costShift == 0 ? Cell{} : Cell{-came.x, -came.y};
}

} // namespace shoal
