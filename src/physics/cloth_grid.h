#pragma once

#include "core/vectors.h"

#include <cstdint>
#include <vector>

namespace shoal {

/// The threads of a cloth. Node n is at row n / `columns` and column n % `columns`, and has a
/// thread to the next in its row and one to the next in its column.
struct ClothGrid {
    static constexpr std::uint8_t across = 1;
    static constexpr std::uint8_t down = 2;

    int columns = 2;
    int rows = 2;
    /// The rest lengths across and down.
    Vec2 spacing{1};
    /// For each node, which of its two threads are intact.
    std::vector<std::uint8_t> threads;

    /// Calls `visit(a, b, way)` for each intact thread, where `way` is `across` or `down`.
    template <class Visit>
    void forEachThread(Visit visit) const {
        for (std::uint32_t node = 0; node < threads.size(); ++node) {
            if (threads[node] & across) {
                visit(node, node + 1, across);
            }
            if (threads[node] & down) {
                visit(node, node + std::uint32_t(columns), down);
            }
        }
    }

    double restLength(std::uint8_t way) const { return way == across ? spacing.x : spacing.y; }
    void tear(std::uint32_t node, std::uint8_t way) { threads[node] &= std::uint8_t(~way); }
};

} // namespace shoal
