#pragma once

#include "core/vectors.h"
#include "physics/cloth_kernels.h"

#include <cstdint>
#include <vector>

namespace shoal {

/// What all the threads of one cloth have in common.
struct ThreadMaterial {
    /// In N/m.
    double stiffness = 2000;
    /// Of each of a cell's two diagonals, in N/m.
    double shearStiffness = 100;
    /// The bending rigidity, in N·m.
    double bendStiffness = 1e-4;
    /// The strain at which a thread tears. With 0 no thread ever does.
    double tearStrain = 0;
    /// The sub-steps in 1/60 s. With 0 the solver takes as many as keep the cloth's own weight from
    /// stretching it by more than about 1 %.
    int substeps = 0;
    /// How many times in all a force in newtons acts on the cloth, shared among its nodes.
    double exposure = 1;
};

/// The threads of a cloth. Node n is at row n / `columns` and column n % `columns`. It has a thread
/// to the next node in its row, and one to the next node in its column.
struct ClothGrid {
    /// The bits of `threads`.
    static constexpr std::uint8_t across = 1;
    static constexpr std::uint8_t down = 2;

    int columns = 2;
    int rows = 2;
    /// The rest lengths of the threads across and down, in metres.
    Vec2 spacing{1};
    /// For each node, which of its two threads are intact.
    std::vector<std::uint8_t> threads;
    ThreadMaterial material;

    /// A diagonal pushes once it is 8 % short, so that fabric buckles into folds where a net
    /// bunches up.
    SlackRange diagonalSlack() const { return {0.92 * glm::length(spacing), glm::length(spacing)}; }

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

    /// Calls `visit(a, b, c)` for each intact triangle, in ascending order.
    template <class Visit>
    void forEachTriangle(Visit visit) const {
        const auto width = std::uint32_t(columns);
        for (std::uint32_t node = 0; node < threads.size(); ++node) {
            if (hasUpperTriangle(node)) {
                visit(node, node + width, node + 1);
            }
            if (hasLowerTriangle(node)) {
                visit(node + 1, node + width, node + width + 1);
            }
        }
    }

    bool has(std::uint32_t node, std::uint8_t way) const { return (threads[node] & way) != 0; }
    /// A cell is named by its top left node. Its two triangles share the diagonal from its top
    /// right to its bottom left, and each needs its two threads. Its diagonals need all four.
    bool hasUpperTriangle(std::uint32_t cell) const { return threads[cell] == (across | down); }
    bool hasLowerTriangle(std::uint32_t cell) const {
        const std::uint32_t below = cell + std::uint32_t(columns);
        return below < threads.size() && has(below, across) && has(cell + 1, down);
    }
    bool isWholeCell(std::uint32_t cell) const {
        return hasUpperTriangle(cell) && hasLowerTriangle(cell);
    }

    double restLength(std::uint8_t way) const { return way == across ? spacing.x : spacing.y; }
    void tear(std::uint32_t node, std::uint8_t way) { threads[node] &= std::uint8_t(~way); }
};

} // namespace shoal
