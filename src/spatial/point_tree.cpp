#include "spatial/point_tree.h"

#include <tuple>

namespace shoal::spatial {

namespace {

std::pair<glm::vec3, glm::vec3> cornersOf(std::span<const PointTree::Point> points) {
    std::pair corners(points.front().position, points.front().position);
    for (const PointTree::Point& point : points) {
        corners = {glm::min(corners.first, point.position),
                   glm::max(corners.second, point.position)};
    }
    return corners;
}

/// Moves the points below `middle` to the front, and returns their number. It is branchless,
/// because the comparison is unpredictable.
std::uint32_t partitionAt(std::span<PointTree::Point> points, int axis, float middle) {
    std::uint32_t below = 0;
    for (PointTree::Point& point : points) {
        const bool isBelow = (&point.position.x)[axis] < middle;
        std::swap(point, points[below]);
        below += std::uint32_t(isBelow);
    }
    return below;
}

} // namespace

PointTree::PointTree(std::vector<Point> unsorted) : points(std::move(unsorted)) {
    nodes.reserve(points.size() / 4);
    const auto [min, max] = cornersOf(points);
    split(0, std::uint32_t(points.size()), min, max);
}

/// Splits the box at the middle of its longest axis. If one side is then empty, it retries with the
/// points' tight bounding box, and as a last resort splits the list in half.
void PointTree::split(std::uint32_t begin, std::uint32_t end, glm::vec3 min, glm::vec3 max) {
    const std::span own = std::span(points).subspan(begin, end - begin);
    if (own.size() <= leafSize) {
        std::tie(min, max) = cornersOf(own);
        nodes.push_back({min, max, begin, end, 0, 0});
        return;
    }
    int axis = 0;
    float middle = 0;
    std::uint32_t below = 0;
    const auto parts = [&] {
        const glm::vec3 size = max - min;
        axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        middle = (min[axis] + max[axis]) / 2;
        below = partitionAt(own, axis, middle);
        return below > 0 && below < own.size();
    };
    if (!parts()) {
        std::tie(min, max) = cornersOf(own);
        below = parts() ? below : (end - begin) / 2;
    }
    glm::vec3 firstMax = max;
    glm::vec3 secondMin = min;
    firstMax[axis] = secondMin[axis] = middle;

    const std::size_t node = nodes.size();
    nodes.emplace_back();
    split(begin, begin + below, min, firstMax);
    const auto second = std::uint32_t(nodes.size());
    split(begin + below, end, secondMin, max);
    nodes[node] = {glm::min(nodes[node + 1].min, nodes[second].min),
                   glm::max(nodes[node + 1].max, nodes[second].max),
                   begin,
                   end,
                   second,
                   axis};
}

} // namespace shoal::spatial
