#include "search/line_of_sight.h"
#include "search/search_tree.h"

namespace shoal {
namespace {

/// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* in which a neighbour takes the expanded
/// cell's parent as its own parent if there is a line of sight between them.
class Theta final : public TreeEngine<Theta> {
public:
    Theta(const Grid& grid, const SearchSettings& settings)
        : TreeEngine(grid, settings), m_grid(grid), m_diagonal(settings.diagonal),
          m_table(grid, settings.diagonal) {}

    void expand(Cell cell, SearchHooks hooks) {
        if (hooks.step) {
            noteBlockedMoves(m_table, m_diagonal, *hooks.step);
        }
        const Cell parent = m_tree.parent(cell);
        for (unsigned moves = m_table.legal[m_table.indexOf(cell)]; moves != 0;
             moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const Cell next = cell + moveSteps[move];
            const auto through = [&](Cell via) {
                return m_tree.g(via) + m_tree.metric().estimate(Heuristic::Euclidean, via, next);
            };
            // The line-of-sight test is expensive, so it is skipped if it could not improve the
            // cell.
            const bool mayImprove = parent != cell && !m_tree.isExplored(next) &&
                                    (!m_tree.isSeen(next) || through(parent) < m_tree.g(next));
            const bool sees = mayImprove && isInSight(m_grid, parent, next, m_diagonal);
            if (hooks.step && mayImprove) {
                hooks.step->looks.push_back({parent, next, sees});
            }
            m_tree.relax(next, through(sees ? parent : cell), sees ? parent : cell, move, false,
                         hooks.step);
        }
    }

    std::size_t bytes() const override { return m_table.bytes() + m_tree.bytes(); }

private:
    const Grid& m_grid;
    Diagonal m_diagonal;
    MoveTable m_table;
};

} // namespace

std::unique_ptr<SearchEngine> thetaEngine(const Grid& grid, const SearchSettings& settings) {
    return std::make_unique<Theta>(grid, settings);
}

} // namespace shoal
