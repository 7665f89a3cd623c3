#pragma once

#include "core/vectors.h"

#include <cstdint>
#include <span>
#include <vector>

namespace shoal {

/// A uniform grid over roughly evenly spread points in a box, which supports adding points one at a
/// time. Points are numbered in the order of addition until `rebuild` is called.
class NodeGrid {
public:
    /// `side` is the approximate size of a cell.
    NodeGrid(const Box& box, double side);

    void add(const Vec3& point);
    /// Sorts the points into new cells of this size. That renumbers them, so that points close in
    /// space are close in memory.
    void rebuild(double side);

    std::uint32_t size() const { return std::uint32_t(m_points.size()); }
    std::span<const Vec3> points() const { return m_points; }
    const Box& box() const { return m_box; }

    /// Calls `visit(index, distanceSquared)` for every point within `radius`, and possibly others,
    /// until it returns false.
    template <class Visit>
    void forEachNear(const Vec3& point, double radius, Visit visit) const {
        const glm::ivec3 low = cellAt(point - radius);
        const glm::ivec3 high = cellAt(point + radius);
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                const std::size_t row = indexOf({0, y, z});
                for (std::uint32_t i = m_starts[row + low.x]; i < m_starts[row + high.x + 1]; ++i) {
                    if (!visit(i, lengthSquared(m_points[i] - point))) {
                        return;
                    }
                }
                for (int x = low.x; m_sortedCount < size() && x <= high.x; ++x) {
                    for (std::uint32_t i = m_listHeads[row + x]; i != none;
                         i = m_listNext[i - m_sortedCount]) {
                        if (!visit(i, lengthSquared(m_points[i] - point))) {
                            return;
                        }
                    }
                }
            }
        }
    }

    /// Returns the squared distance to the nearest point. There must be at least one point. The
    /// search may stop early at any squared distance that is at most `enough`.
    double nearestSquared(const Vec3& point, double enough) const;

private:
    static constexpr std::uint32_t none = ~0U;

    glm::ivec3 cellAt(const Vec3& point) const {
        return glm::clamp((point - m_box.min) * m_cellsPerMetre, Vec3(0), m_lastCell);
    }
    std::size_t indexOf(const glm::ivec3& cell) const {
        return (std::size_t(cell.z) * m_counts.y + cell.y) * m_counts.x + cell.x;
    }

    Box m_box;
    double m_cellsPerMetre = 1;
    glm::ivec3 m_counts{1};
    Vec3 m_lastCell{0};
    std::vector<Vec3> m_points;
    /// The first `m_sortedCount` points are sorted by cell. Later points are in a linked list for
    /// each cell, with heads in `m_listHeads` and links in `m_listNext`.
    std::uint32_t m_sortedCount = 0;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_listHeads;
    std::vector<std::uint32_t> m_listNext;
};

} // namespace shoal
