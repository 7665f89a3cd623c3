#include "geometry/polygons.h"

#include "core/math.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace shoal {
namespace {

using Neighbours = std::vector<std::vector<std::uint32_t>>;

double crossOf(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Walks round the outside of a connected graph, from its leftmost point, by always taking the
/// first edge anticlockwise from the one that it came by. Each loop that it closes is an outline.
void addOutlines(std::span<const Vec2> points, const Neighbours& neighbours, std::uint32_t start,
                 std::vector<Polygon>& outlines) {
    const auto nextFrom = [&](std::uint32_t node, Vec2 back) {
        return std::ranges::min(neighbours[node], {}, [&](std::uint32_t other) {
            const Vec2 way = points[other] - points[node];
            const double angle = math::atan2(crossOf(back, way), glm::dot(back, way));
            return angle > 1e-9 ? angle : angle + 2 * std::numbers::pi;
        });
    };
    const std::uint32_t second = nextFrom(start, {-1, 0});
    Polygon path{start};
    std::uint32_t from = start;
    std::uint32_t node = second;
    // Edges that cross could keep the walk from returning, so its length is limited.
    for (std::size_t step = 0; step < 4 * points.size(); ++step) {
        if (const auto earlier = std::ranges::find(path, node); earlier == path.end()) {
            path.push_back(node);
        } else {
            if (path.end() - earlier >= 3) {
                outlines.emplace_back(earlier, path.end());
            }
            path.erase(earlier + 1, path.end());
        }
        const std::uint32_t next = nextFrom(node, points[from] - points[node]);
        from = std::exchange(node, next);
        if (from == start && node == second) {
            return;
        }
    }
}

} // namespace

std::vector<Polygon> outlinesOf(std::span<const Vec2> points,
                                std::span<const std::array<std::uint32_t, 2>> edges) {
    Neighbours neighbours(points.size());
    for (const auto [a, b] : edges) {
        if (points[a] != points[b]) {
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
    }
    std::vector<std::uint32_t> fromTheLeft(points.size());
    std::iota(fromTheLeft.begin(), fromTheLeft.end(), 0U);
    std::ranges::stable_sort(fromTheLeft, {}, [&](std::uint32_t i) { return points[i].x; });
    std::vector<Polygon> outlines;
    std::vector<bool> isReached(points.size());
    for (const std::uint32_t start : fromTheLeft) {
        if (isReached[start] || neighbours[start].empty()) {
            continue;
        }
        addOutlines(points, neighbours, start, outlines);
        for (std::vector<std::uint32_t> open{start}; !open.empty();) {
            const std::uint32_t node = open.back();
            open.pop_back();
            if (!isReached[node]) {
                isReached[node] = true;
                open.insert(open.end(), neighbours[node].begin(), neighbours[node].end());
            }
        }
    }
    return outlines;
}

std::vector<std::uint32_t> triangulate(std::span<const Vec2> points, Polygon polygon) {
    double area = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        area += crossOf(points[polygon[i]], points[polygon[(i + 1) % polygon.size()]]);
    }
    if (area < 0) {
        std::ranges::reverse(polygon);
    }
    const auto isLeftOf = [&](std::uint32_t a, std::uint32_t b, std::uint32_t point) {
        return crossOf(points[b] - points[a], points[point] - points[a]) >= 0;
    };
    std::vector<std::uint32_t> corners;
    for (std::size_t i = 0, misses = 0; polygon.size() >= 3 && misses < polygon.size(); ++i) {
        i %= polygon.size();
        const std::uint32_t a = polygon[(i + polygon.size() - 1) % polygon.size()];
        const std::uint32_t b = polygon[i];
        const std::uint32_t c = polygon[(i + 1) % polygon.size()];
        const bool isEar = isLeftOf(a, b, c) && std::ranges::none_of(polygon, [&](std::uint32_t p) {
                               return p != a && p != b && p != c && isLeftOf(a, b, p) &&
                                      isLeftOf(b, c, p) && isLeftOf(c, a, p);
                           });
        misses = isEar ? 0 : misses + 1;
        if (isEar) {
            corners.insert(corners.end(), {a, b, c});
            polygon.erase(polygon.begin() + std::ptrdiff_t(i));
        }
    }
    return corners;
}

} // namespace shoal
