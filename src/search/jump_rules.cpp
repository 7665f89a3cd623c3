#include "search/jump_rules.h"

#include <algorithm>

namespace shoal {
namespace {

unsigned bitOf(Cell step) {
    return 1U << moveOf(step);
}

unsigned legalAmong(unsigned open, Diagonal diagonal) {
    unsigned legal = open;
    for (const Cell step : std::span(moveSteps).subspan(straightMoves)) {
        const int sides =
            int((open & bitOf({step.x, 0})) != 0) + int((open & bitOf({0, step.y})) != 0);
        legal &= sides < sidesNeeded(diagonal) ? ~bitOf(step) : ~0U;
    }
    return legal;
}

/// Returns the moves to forced neighbours. A neighbour is forced if a wall blocks the path that
/// would have reached it without passing through this cell.
unsigned forcedAmong(unsigned open, int move, bool cutsCorners) {
    const Cell step = moveSteps[move];
    const auto unless = [open](Cell wall, unsigned moves) {
        return open & bitOf(wall) ? 0 : moves;
    };
    if (move >= straightMoves) {
        return cutsCorners ? unless({-step.x, 0}, bitOf({-step.x, step.y})) |
                                 unless({0, -step.y}, bitOf({step.x, -step.y}))
                           : 0;
    }
    unsigned forced = 0;
    for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}}) {
        forced |= cutsCorners ? unless(side, bitOf(side + step))
                              : unless(side - step, bitOf(side) | bitOf(side + step));
    }
    return forced;
}

} // namespace

JumpRules::JumpRules(const Grid& grid, Diagonal diagonal)
    : m_diagonal(diagonal), m_open(grid, Diagonal::Always) {
    for (unsigned open = 0; open < m_legal.size(); ++open) {
        m_legal[open] = legalAmong(open, diagonal);
        for (int move = 0; move < 8; ++move) {
            const bool isPlainSweep = diagonal == Diagonal::Never && sweeps(move);
            m_forced[move][open] =
                isPlainSweep ? 0 : forcedAmong(open, move, cutsCorners()) & m_legal[open];
        }
    }
}

} // namespace shoal
