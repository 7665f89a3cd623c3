#include "search/search_tree.h"

namespace shoal {
namespace {

/// Bidirectional A*: two searches, one from each end, of which the one with the smaller frontier
/// expands next. Their first meeting need not lie on a shortest path. The best meeting so far is
/// optimal once the lowest f of either frontier reaches its cost (Pohl, 1971) or, without a
/// heuristic, once the sum of the two does.
class Bidirectional final : public SearchEngine {
public:
    Bidirectional(const Grid& grid, const SearchSettings& settings)
        : m_diagonal(settings.diagonal),
          m_hasNoHeuristic(effectiveHeuristic(settings) == Heuristic::Zero || settings.weight == 0),
          m_table(grid, settings.diagonal), m_forward(grid, settings),
          m_backward(grid, settings, true), m_listed(settings.listed.cells) {}

    void clear() override {
        m_forward.clear();
        m_backward.clear();
    }

    void begin(Cell from, Cell to) override {
        m_forward.begin(from, to);
        m_backward.begin(to, from);
        m_best = from == to ? 0 : none;
        m_meeting = from;
        frontier = 2;
    }

    void advance(std::int64_t count, SearchHooks hooks) override {
        for (; count > 0 && status == SearchStatus::Searching; --count) {
            const std::optional<bool> backwards = chooseSide();
            if (!backwards) {
                status = SearchStatus::NoPath;
                return;
            }
            expand(*backwards, hooks);
            ++expanded;
            frontier = m_forward.frontierSize() + m_backward.frontierSize();
            peakFrontier = std::max(peakFrontier, frontier);
            if (isOver()) {
                status = m_best == none ? SearchStatus::NoPath : SearchStatus::Found;
            }
        }
    }

    std::vector<Cell> waypoints() const override {
        std::vector<Cell> cells = m_forward.pathToRoot(m_meeting);
        std::ranges::reverse(cells);
        const std::vector<Cell> rest = m_backward.pathToRoot(m_meeting);
        cells.insert(cells.end(), rest.begin() + 1, rest.end());
        return cells;
    }

    void readRow(int y, std::span<Visit> visits) const override {
        m_forward.readRow(y, visits);
        for (int x = 0; x < m_table.stride - 2; ++x) {
            if (const Visit back = m_backward.visitOf({x, y}); back.state > visits[x].state) {
                visits[x] = back;
                visits[x].fromGoal = true;
            }
        }
    }

    /// Lists the frontier that expands next first, and then the other.
    std::vector<RankedCell> best(std::size_t count) const override {
        const bool backwardsNext = m_backward.frontierSize() < m_forward.frontierSize();
        std::vector<RankedCell> cells;
        for (const bool backwards : {backwardsNext, !backwardsNext}) {
            for (RankedCell cell : (backwards ? m_backward : m_forward)
                                       .best(cells.empty() ? (count + 1) / 2 : count / 2)) {
                cell.fromGoal = backwards;
                cells.push_back(cell);
            }
        }
        return cells;
    }

    std::size_t bytes() const override {
        return m_table.bytes() + m_forward.bytes() + m_backward.bytes();
    }

private:
    static constexpr Cost none = std::numeric_limits<Cost>::max();

    /// Returns whether the backward search expands next. A list of expansions may choose either,
    /// and if it suits neither, this notes the mistake and returns nothing.
    std::optional<bool> chooseSide() {
        const bool usual = m_backward.frontierSize() < m_forward.frontierSize();
        const auto mistakeOf = [&](bool backwards) {
            return (backwards ? m_backward : m_forward).mistakeAt(expanded + 1, *m_listed);
        };
        if (!m_listed || !mistakeOf(usual)) {
            return usual;
        }
        if (!mistakeOf(!usual)) {
            return !usual;
        }
        mistake = mistakeOf(usual);
        return std::nullopt;
    }

    void expand(bool backwards, SearchHooks hooks) {
        SearchTree& own = backwards ? m_backward : m_forward;
        const SearchTree& other = backwards ? m_forward : m_backward;
        current = m_listed ? own.takeListed(expanded + 1, *m_listed, hooks) : own.pop(hooks);
        if (hooks.step) {
            hooks.step->taken.fromGoal = backwards;
            noteBlockedMoves(m_table, m_diagonal, *hooks.step);
        }
        const int here = m_table.indexOf(current);
        for (unsigned moves = m_table.legal[here]; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const Cell next = current + moveSteps[move];
            // The final path traverses the backward tree in reverse, so a backward step pays for
            // the terrain of the cell that it leaves.
            const Cost g =
                own.g(current) + stepCost(own.metric(), move) *
                                     m_table.terrain[backwards ? here : m_table.indexOf(next)];
            if (own.relax(next, g, current, move, false, hooks.step) && other.isSeen(next) &&
                g + other.g(next) < m_best) {
                m_best = g + other.g(next);
                m_meeting = next;
            }
        }
    }

    bool isOver() {
        if (m_forward.frontierSize() == 0 || m_backward.frontierSize() == 0) {
            return true;
        }
        if (m_best == none) {
            return false;
        }
        const double forward = m_forward.lowestF();
        const double backward = m_backward.lowestF();
        return (m_hasNoHeuristic ? forward + backward : std::max(forward, backward)) >=
               double(m_best);
    }

    Diagonal m_diagonal;
    bool m_hasNoHeuristic;
    MoveTable m_table;
    SearchTree m_forward;
    SearchTree m_backward;
    std::shared_ptr<const std::vector<Cell>> m_listed;
    Cost m_best = none;
    Cell m_meeting;
};

} // namespace

std::unique_ptr<SearchEngine> bidirectionalEngine(const Grid& grid,
                                                  const SearchSettings& settings) {
    return std::make_unique<Bidirectional>(grid, settings);
}

} // namespace shoal
