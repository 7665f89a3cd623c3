#pragma once

#include "core/vectors.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace shoal::spatial {

/// A half-open range of indices, from `begin` up to but not including `end`.
struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Maps unbounded space to a finite table of cells. The table repeats along each axis, so distant
/// points may share a cell. Cells are shorter along x, and a row along x has consecutive indices.
class CellTable {
public:
    static constexpr int cellsPerSideAlongX = 4;

    CellTable() = default;
    /// Creates rows that are at least `side` wide and cover up to `extent`. The table holds at most
    /// `maxCells` cubes of that width. If `periodic`, points that are `extent` apart share a cell.
    CellTable(double side, const Vec3& extent, bool periodic, int dimensions, std::size_t maxCells);

    std::uint32_t cellCount() const { return m_axes[0].count * m_axes[1].count * m_axes[2].count; }
    std::uint32_t rowLength() const { return m_axes[0].count; }
    std::uint32_t cellOf(const Vec3& point) const {
        return m_axes[0].cellOf(point.x) +
               m_axes[0].count *
                   (m_axes[1].cellOf(point.y) + m_axes[1].count * m_axes[2].cellOf(point.z));
    }

    /// Calls `visit(cells)`, in ascending order, for the runs of cells within `reach` of the cells
    /// from `first` to `last`, which must lie in one row.
    template <class Visit>
    void forEachNear(std::uint32_t first, std::uint32_t last, double reach, Visit visit) const {
        const auto& [x, y, z] = m_axes;
        const std::uint32_t row = first / x.count;
        const auto alongX = x.around(first - row * x.count, last - row * x.count, reach);
        const auto alongY = y.around(row % y.count, row % y.count, reach);
        for (const Run layers : z.around(row / y.count, row / y.count, reach)) {
            for (std::uint32_t layer = layers.begin; layer < layers.end; ++layer) {
                for (const Run rows : alongY) {
                    for (std::uint32_t each = rows.begin; each < rows.end; ++each) {
                        const std::uint32_t start = (layer * y.count + each) * x.count;
                        visit(Run{start + alongX[0].begin, start + alongX[0].end});
                        visit(Run{start + alongX[1].begin, start + alongX[1].end});
                    }
                }
            }
        }
    }

private:
    struct Axis {
        double cellsPerMetre = 0;
        std::uint32_t count = 1;

        /// Coordinate 0 maps to the middle of the table.
        std::uint32_t cellOf(double coordinate) const {
            double cell = coordinate * cellsPerMetre + count / 2.0;
            if (!(cell >= 0 && cell < count)) {
                cell -= count * std::floor(cell / count);
                cell = cell >= 0 && cell < count ? cell : 0;
            }
            return std::uint32_t(cell);
        }
        std::array<Run, 2> around(std::uint32_t first, std::uint32_t last, double reach) const;
    };

    std::array<Axis, 3> m_axes;
};

/// Orders items by their cell, using a stable counting sort.
class SortedCells {
public:
    void sort(std::span<const std::uint32_t> cellOfItem, std::uint32_t cellCount);

    /// Returns the item indices in sorted order.
    std::span<const std::uint32_t> order() const { return m_order; }
    Run placesIn(Run cells) const { return {m_starts[cells.begin], m_starts[cells.end]}; }

private:
    std::vector<std::uint32_t> m_order;
    std::vector<std::uint32_t> m_starts;
};

} // namespace shoal::spatial
