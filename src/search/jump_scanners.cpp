#include "search/jump_scanners.h"

namespace shoal {

BitScanner::BitScanner(const Grid& grid, const JumpRules& rules) : m_rules(rules) {
    Plane& rows = m_planes[0];
    Plane& columns = m_planes[1];
    const auto size = [](Plane& plane, std::size_t length, std::size_t lines) {
        plane.stride = (length + 2 + 63) / 64 * 64;
        plane.words.resize(plane.stride / 64 * (lines + 2) + 1);
    };
    size(rows, grid.width(), grid.height());
    size(columns, grid.height(), grid.width());
    const auto set = [](Plane& plane, std::size_t line, std::size_t place, bool open) {
        plane.words[((line + 1) * plane.stride + place + 1) / 64].open |= std::uint64_t(open)
                                                                          << (place + 1) % 64;
    };
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            set(rows, y, x, grid[{x, y}] != wallTerrain);
            set(columns, x, y, grid[{x, y}] != wallTerrain);
        }
    }
    m_planes[2] = rows;
    m_planes[3] = columns;

    // This marks the same cells as JumpRules::forcedAt, 64 at a time.
    for (int move = 0; move < straightMoves; ++move) {
        std::vector<Word>& words = m_planes[move].words;
        const std::size_t line = m_planes[move].stride / 64;
        const auto jumpsBeside = [&, forwards = move < 2](std::size_t i) {
            const std::uint64_t open = words[i].open;
            const std::uint64_t before = open << 1 | (i > 0 ? words[i - 1].open >> 63 : 0);
            const std::uint64_t after = open >> 1 | words[i + 1].open << 63;
            return rules.cutsCorners() ? ~open & (forwards ? after : before)
                                       : open & ~(forwards ? before : after);
        };
        for (std::size_t i = line; i + line + 1 < words.size(); ++i) {
            words[i].stops = ~words[i].open | jumpsBeside(i - line) | jumpsBeside(i + line);
        }
    }
}

std::size_t BitScanner::bytes() const {
    return 2 * (m_planes[0].words.size() + m_planes[1].words.size()) * sizeof(Word);
}

TableScanner::TableScanner(const Grid& /*grid*/, const JumpRules& rules)
    : m_jumps(rules.cellCount()) {
    // A cell's jump follows from that of the next cell, and a sweep's also from the scans there. So
    // a bottom-up pass fills in the horizontal and downward moves, and a top-down pass the upward
    // ones.
    const auto fill = [&](int row, int move) {
        const int offset = rules.offsetOf(move);
        const bool sweeps = rules.sweeps(move);
        const auto [first, second] = JumpRules::scansOf(move);
        const int width = rules.offsetOf(1);
        for (int i = 0; i < width; ++i) {
            const int index = row * width + (offset > 0 ? width - 1 - i : i);
            if (rules.isOpen(index) && (rules.legalAt(index) >> move & 1)) {
                const auto& next = m_jumps[index + offset];
                const bool stops = rules.forcedAt(index + offset, move) != 0 ||
                                   (sweeps && (next[first] > 0 || next[second] > 0));
                m_jumps[index][move] =
                    std::int16_t(stops ? 1 : next[move] + (next[move] > 0 ? 1 : -1));
            }
        }
    };
    const int rows = rules.cellCount() / rules.offsetOf(1);
    for (int row = rows - 2; row > 0; --row) {
        for (const int move : {0, 2, 1, 4, 5}) {
            fill(row, move);
        }
    }
    for (int row = 1; row < rows - 1; ++row) {
        for (const int move : {3, 6, 7}) {
            fill(row, move);
        }
    }
}

} // namespace shoal
