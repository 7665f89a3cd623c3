#include "render/guides.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

constexpr Color guideColor = Color::fromHex(0xaab6c8);
constexpr Color selectionColor = Color::fromHex(0xffc04d);

void addGrid(const Box& bounds, int normal, std::vector<Line>& lines) {
    const double spacing = gridSpacing(bounds);
    for (int axis = 0; axis < 3; ++axis) {
        const double first = std::ceil(bounds.min[axis] / spacing);
        const double count = std::floor(bounds.max[axis] / spacing) - first;
        for (int i = 0; axis != normal && i <= count; ++i) {
            Vec3 from = bounds.min;
            Vec3 to = bounds.max;
            to[normal] = from[normal];
            from[axis] = to[axis] = (first + i) * spacing;
            const bool major = std::fmod(first + i, 5) == 0;
            lines.push_back({from, to, 1, guideColor.faded(major ? 0.3 : 0.15)});
        }
    }
}

/// Calls `visit(from, to)` for each edge of the box, from both of its ends.
template <class Visit>
void forEachHalfEdge(const Box& box, int dimensions, Visit visit) {
    for (int corner = 0; corner < 1 << dimensions; ++corner) {
        for (int axis = 0; axis < dimensions; ++axis) {
            visit(box.corner(corner), box.corner(corner ^ (1 << axis)));
        }
    }
}

} // namespace

double gridSpacing(const Box& bounds) {
    constexpr double maxLines = 30;
    const Vec3 size = bounds.size();
    const double least = std::max({size.x, size.y, size.z}) / maxLines;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double step : {1, 2, 5}) {
        if (power * step >= least) {
            return power * step;
        }
    }
    return power * 10;
}

std::vector<Line> guideLines(const Frame& frame, const Camera& camera) {
    std::vector<Line> lines;
    const Camera::View view = camera.view();
    if (hasGrid(frame)) {
        addGrid(frame.bounds,
                view == Camera::View::Front  ? 2
                : view == Camera::View::Side ? 0
                                             : 1,
                lines);
    }
    forEachHalfEdge(frame.bounds, frame.dimensions, [&](const Vec3& from, const Vec3& to) {
        lines.push_back({from, (from + to) / 2.0, 1.25F, guideColor.faded(0.5)});
    });
    for (int axis = 0; !frame.water && axis < frame.dimensions; ++axis) {
        Vec3 tip(0);
        tip[axis] = 2 * gridSpacing(frame.bounds);
        lines.push_back({Point(0), tip, 1.75F, axisColors[axis]});
    }
    return lines;
}

void addSelectionLines(const Box& extent, int dimensions, std::vector<Line>& lines) {
    Box box = extent;
    const Vec3 size = box.size();
    const double reach = std::max({size.x, size.y, size.z});
    if (dimensions == 2) {
        box.min.z = box.max.z = 0;
    }
    forEachHalfEdge(box, dimensions, [&](const Vec3& from, const Vec3& to) {
        const double length = std::min(reach / 4, glm::distance(from, to) / 2);
        lines.push_back({from, from + direction(to - from) * length, 1.25F, selectionColor});
    });
}

} // namespace shoal
