#include "geometry/wall_grid.h"

#include "geometry/convex_pieces.h"
#include "geometry/primitives.h"
#include "geometry/skin.h"

#include <cmath>

namespace shoal {
namespace {

/// Blocks that follow each other in a row.
struct Run {
    SeparatingPlane plane;
    std::size_t order;
    /// From the point that asks.
    Box box;

    double heightAlong(const Vec3& normal) const {
        return glm::dot(box.center(), normal) + glm::dot(box.size(), glm::abs(normal)) / 2;
    }
};

} // namespace

Box WallGrid::bounds() const {
    const double cell = m_layout.cellSize;
    return {{0, m_layout.bottom, 0}, {m_layout.columns * cell, m_layout.top, m_layout.rows * cell}};
}

int WallGrid::indexAt(double coordinate, int count) const {
    return int(std::clamp(std::floor(coordinate / m_layout.cellSize), 0.0, count - 1.0));
}

double WallGrid::separatingPlanes(const Vec3& point, double radius, double range,
                                  std::vector<SeparatingPlane>& found) const {
    const double cell = m_layout.cellSize;
    const double limit = std::min(
        range, std::max(bounds().distanceTo(point), radius + std::max(2 * cell, radius / 4)));
    const int lastColumn = indexAt(point.x + limit, m_layout.columns);
    const int lastRow = indexAt(point.z + limit, m_layout.rows);
    thread_local std::vector<Run> runs;
    runs.clear();
    for (int row = indexAt(point.z - limit, m_layout.rows); row <= lastRow; ++row) {
        for (int column = indexAt(point.x - limit, m_layout.columns); column <= lastColumn;
             ++column) {
            const int first = column;
            while (column <= lastColumn && isBlock(column, row)) {
                ++column;
            }
            if (column == first) {
                continue;
            }
            const Box box{Vec3(first * cell, m_layout.bottom, row * cell) - point,
                          Vec3(column * cell, m_layout.top, (row + 1) * cell) - point};
            const SeparatingPlane plane = Primitive::box(box.size()).nearestPlane(-box.center());
            if (plane.distance <= limit) {
                runs.push_back({plane, runs.size(), box});
            }
        }
    }
    addExposedPlanes(std::span(runs), 1e-9 * cell, found);
    return limit;
}

SeparatingPlane WallGrid::firstPlane(const Vec3& point, double radius, double range) const {
    thread_local std::vector<SeparatingPlane> planes;
    planes.clear();
    const double covered = separatingPlanes(point, radius, range, planes);
    return planes.empty() ? SeparatingPlane{Vec3(0), covered} : planes.front();
}

bool WallGrid::clears(const Vec3& from, const Vec3& to, double radius) const {
    const double cell = m_layout.cellSize;
    const Primitive block = Primitive::box({cell, m_layout.top - m_layout.bottom, cell});
    const auto xAt = [&](double z, double ifLevel) {
        return to.z == from.z
                   ? ifLevel
                   : glm::mix(from.x, to.x, std::clamp((z - from.z) / (to.z - from.z), 0.0, 1.0));
    };
    const int lastRow = indexAt(std::max(from.z, to.z) + radius, m_layout.rows);
    for (int row = indexAt(std::min(from.z, to.z) - radius, m_layout.rows); row <= lastRow; ++row) {
        const auto [left, right] =
            std::minmax({xAt(row * cell - radius, from.x), xAt((row + 1) * cell + radius, to.x)});
        const int lastColumn = indexAt(right + radius, m_layout.columns);
        for (int column = indexAt(left - radius, m_layout.columns); column <= lastColumn;
             ++column) {
            const Vec3 center((column + 0.5) * cell, (m_layout.bottom + m_layout.top) / 2,
                              (row + 0.5) * cell);
            if (isBlock(column, row) && !block.clears(from - center, to - center, radius)) {
                return false;
            }
        }
    }
    return true;
}

TriangleMesh WallGrid::surface() const {
    const TriangleMesh cube = cubeMesh();
    const double cell = m_layout.cellSize;
    TriangleMesh mesh;
    for (int row = 0; row < m_layout.rows; ++row) {
        for (int begin = 0, end = 0; begin < m_layout.columns; begin = ++end) {
            while (end < m_layout.columns && isBlock(end, row)) {
                ++end;
            }
            if (end == begin) {
                continue;
            }
            const Box box{{begin * cell, m_layout.bottom, row * cell},
                          {end * cell, m_layout.top, (row + 1) * cell}};
            const auto first = std::uint32_t(mesh.vertices.size());
            for (const glm::vec3& vertex : cube.vertices) {
                mesh.vertices.emplace_back(box.center() + Vec3(vertex) * box.size() / 2.0);
            }
            for (const auto [a, b, c] : cube.triangles) {
                mesh.triangles.push_back({first + a, first + b, first + c});
            }
        }
    }
    return mesh;
}

bool WallGrid::contains(const Vec3& point) const {
    return bounds().contains(point) &&
           isBlock(indexAt(point.x, m_layout.columns), indexAt(point.z, m_layout.rows));
}

} // namespace shoal
