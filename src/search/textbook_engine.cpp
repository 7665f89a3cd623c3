#include "search/search_tree.h"

namespace shoal {
namespace {

class Textbook final : public TreeEngine<Textbook> {
public:
    Textbook(const Grid& grid, const SearchSettings& settings)
        : TreeEngine(grid, settings), m_diagonal(settings.diagonal),
          m_countsSteps(settings.algorithm == Algorithm::BreadthFirst),
          m_table(grid, settings.diagonal) {}

    void expand(Cell cell, SearchHooks hooks) {
        if (hooks.step) {
            noteBlockedMoves(m_table, m_diagonal, *hooks.step);
        }
        for (unsigned moves = m_table.legal[m_table.indexOf(cell)]; moves != 0;
             moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const Cell next = cell + moveSteps[move];
            const Cost terrain = m_countsSteps ? 1 : m_table.terrain[m_table.indexOf(next)];
            m_tree.relax(next, m_tree.g(cell) + stepCost(m_tree.metric(), move) * terrain, cell,
                         move, false, hooks.step);
        }
    }

    std::size_t bytes() const override { return m_table.bytes() + m_tree.bytes(); }

private:
    Diagonal m_diagonal;
    bool m_countsSteps;
    MoveTable m_table;
};

} // namespace

std::unique_ptr<SearchEngine> textbookEngine(const Grid& grid, const SearchSettings& settings) {
    return std::make_unique<Textbook>(grid, settings);
}

} // namespace shoal
