#pragma once

#include "physics/cloth_grid.h"

#include <array>

/// A cloth bends like a thin plate of rigidity B, whose energy for each unit of area is
/// B (κ₁₁² + 2 κ₁₂² + κ₂₂²) / 2. The cloth hardly stretches, so each curvature is a second
/// difference of the nodes' positions, and the forces are linear in those.

namespace shoal {

/// One term of the bending energy, which is `stiffness` × |Σ weight × position|² / 2.
template <std::size_t Count>
struct BendingTerm {
    std::array<std::uint32_t, Count> nodes;
    std::array<double, Count> weights;
    /// In N/m.
    double stiffness;

    template <class PositionOf>
    Vec3 difference(PositionOf positionOf) const {
        const Vec3 origin = positionOf(nodes[0]);
        Vec3 sum(0);
        for (std::size_t i = 1; i < Count; ++i) {
            sum += (positionOf(nodes[i]) - origin) * weights[i];
        }
        return sum;
    }
};

/// Calls `visit` with a term for each three nodes in a row or a column, and with one for the twist
/// of each cell. A term needs all the threads that it spans. One on the rim stands for half the
/// width.
template <class Visit>
void forEachBendingTerm(const ClothGrid& grid, double rigidity, Visit visit) {
    const auto columns = std::uint32_t(grid.columns);
    const auto rows = std::uint32_t(grid.rows);
    const Vec2 cell = grid.spacing;
    const double across = rigidity * cell.y / (cell.x * cell.x * cell.x);
    const double down = rigidity * cell.x / (cell.y * cell.y * cell.y);
    const double twist = 2 * rigidity / (cell.x * cell.y);
    for (std::uint32_t row = 0, node = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column, ++node) {
            if (grid.has(node, ClothGrid::across) && grid.has(node + 1, ClothGrid::across)) {
                visit(BendingTerm<3>{{node, node + 1, node + 2},
                                     {1, -2, 1},
                                     row == 0 || row + 1 == rows ? across / 2 : across});
            }
            if (grid.has(node, ClothGrid::down) && grid.has(node + columns, ClothGrid::down)) {
                visit(BendingTerm<3>{{node, node + columns, node + 2 * columns},
                                     {1, -2, 1},
                                     column == 0 || column + 1 == columns ? down / 2 : down});
            }
            if (grid.isWholeCell(node)) {
                visit(BendingTerm<4>{
                    {node, node + 1, node + columns, node + columns + 1}, {1, -1, -1, 1}, twist});
            }
        }
    }
}

/// Returns the square of the fastest bending vibration's angular frequency, for a rigidity of 1
/// N·m.
inline double squaredBendingRate(const ClothGrid& grid, double nodeMass) {
    const Vec2 cell = grid.spacing;
    const double curvature = 4 / (cell.x * cell.x) + 4 / (cell.y * cell.y);
    return cell.x * cell.y * curvature * curvature / nodeMass;
}

} // namespace shoal
