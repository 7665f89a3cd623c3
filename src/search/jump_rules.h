#pragma once

#include "search/moves.h"

namespace shoal {

/// The pruning rules of Jump Point Search (Harabor and Grastien, 2011) for one diagonal rule.
///
/// Of all equally short paths, JPS keeps those that make their *sweeping* moves as early as
/// possible. These are the diagonal moves or, if diagonals are forbidden, the vertical ones. From
/// each cell of a sweep, the search *scans* along two straight lines.
class JumpRules {
public:
    JumpRules(const Grid& grid, Diagonal diagonal);

    /// Cells are indexed as in a MoveTable.
    int indexOf(Cell cell) const { return m_open.indexOf(cell); }
    int offsetOf(int move) const { return moveSteps[move].y * m_open.stride + moveSteps[move].x; }
    int cellCount() const { return int(m_open.legal.size()); }
    bool isOpen(int index) const { return m_open.terrain[index] != wallTerrain; }

    /// Returns whether a diagonal move may pass the corner of a wall.
    bool cutsCorners() const {
        return m_diagonal == Diagonal::OneCorner || m_diagonal == Diagonal::Always;
    }
    Diagonal diagonal() const { return m_diagonal; }
    bool sweeps(int move) const {
        return m_diagonal == Diagonal::Never ? move % 2 == 1 : move >= straightMoves;
    }
    /// Returns the two straight moves that are scanned from each cell of a sweeping move.
    static std::array<int, 2> scansOf(int move) {
        return move < straightMoves ? std::array{0, 2}
                                    : std::array{move - straightMoves, (move + 1) % straightMoves};
    }

    /// Returns the legal moves from a cell. This and the next two methods return one bit per move.
    unsigned legalAt(int index) const { return m_legal[m_open.legal[index]]; }
    /// Returns the moves to the forced neighbours of a cell that was reached by `move`: those
    /// neighbours whose best path must pass through this cell.
    unsigned forcedAt(int index, int move) const { return m_forced[move][m_open.legal[index]]; }
    /// Returns the moves that survive pruning: the natural ones and the forced ones.
    unsigned followedAt(int index, int move) const {
        const auto [first, second] = scansOf(move);
        return (legalAt(index) & (1U << move | (sweeps(move) ? 1U << first | 1U << second : 0))) |
               forcedAt(index, move);
    }

    std::size_t bytes() const { return m_open.bytes(); }

private:
    /// A set of moves for each bit mask of open neighbours.
    using Table = std::array<std::uint8_t, 256>;

    Diagonal m_diagonal;
    /// This table allows all diagonals, so its legal moves are exactly the open neighbours.
    MoveTable m_open;
    Table m_legal{};
    std::array<Table, 8> m_forced{};
};

} // namespace shoal
