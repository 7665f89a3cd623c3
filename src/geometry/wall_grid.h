#pragma once

#include "geometry/collider.h"

#include <cstdint>
#include <memory>

namespace shoal {

/// Blocks on a grid. Cell (column, row) spans x and z from `cellSize` × (column, row), and a block
/// spans y from `bottom` to `top`.
class WallGrid final : public Collider {
public:
    struct Layout {
        int columns = 0;
        int rows = 0;
        double cellSize = 1;
        double bottom = 0;
        double top = 1;
    };

    /// `cells` go row after row, and 0 is a block.
    WallGrid(std::shared_ptr<const std::uint8_t> cells, const Layout& layout)
        : m_cells(std::move(cells)), m_layout(layout) {}

    Box bounds() const override;
    double separatingPlanes(const Vec3& point, double radius, double range,
                            std::vector<SeparatingPlane>& found) const override;
    SeparatingPlane firstPlane(const Vec3& point, double radius, double range) const override;
    bool clears(const Vec3& from, const Vec3& to, double radius) const override;
    bool contains(const Vec3& point) const override;
    /// Each run of blocks in a row becomes one box.
    TriangleMesh surface() const override;

private:
    bool isBlock(int column, int row) const {
        return m_cells.get()[std::size_t(row) * m_layout.columns + column] == 0;
    }
    int indexAt(double coordinate, int count) const;

    std::shared_ptr<const std::uint8_t> m_cells;
    Layout m_layout;
};

} // namespace shoal
