#include "navigation/node_grid.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace shoal {

NodeGrid::NodeGrid(const Box& box, double side) : m_box(box) {
    rebuild(side);
}

void NodeGrid::add(const Vec3& point) {
    m_listNext.push_back(std::exchange(m_listHeads[indexOf(cellAt(point))], size()));
    m_points.push_back(point);
}

void NodeGrid::rebuild(double side) {
    m_cellsPerMetre = 1 / side;
    m_lastCell = glm::floor(m_box.size() * m_cellsPerMetre);
    m_counts = m_lastCell + 1.0;
    const std::size_t cells = indexOf(m_counts - 1) + 1;
    m_starts.assign(cells + 2, 0);
    for (const Vec3& point : m_points) {
        ++m_starts[indexOf(cellAt(point)) + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::vector<Vec3> sorted(m_points.size());
    for (const Vec3& point : m_points) {
        sorted[m_starts[indexOf(cellAt(point)) + 1]++] = point;
    }
    m_points = std::move(sorted);
    m_sortedCount = size();
    m_listHeads.assign(cells, none);
    m_listNext.clear();
}

double NodeGrid::nearestSquared(const Vec3& point, double enough) const {
    double least = std::numeric_limits<double>::infinity();
    for (double radius = 0.5 / m_cellsPerMetre;;
         radius = std::min(std::sqrt(least) * (1 + 1e-9), 3 * radius)) {
        forEachNear(point, radius, [&](std::uint32_t /*number*/, double squared) {
            least = std::min(least, squared);
            return least > enough;
        });
        if (least <= std::max(enough, radius * radius)) {
            return least;
        }
    }
}

} // namespace shoal
