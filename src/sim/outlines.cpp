#include "sim/outlines.h"

#include "core/math.h"

#include <numbers>

namespace shoal {

void outlineBox(const Box& box, const Placement& placement, Pen pen, std::vector<Line>& lines) {
    const Vec3 size = box.size();
    const int flatAxes = (size.x == 0 ? 1 : 0) | (size.y == 0 ? 2 : 0) | (size.z == 0 ? 4 : 0);
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if ((corner & (axis | flatAxes)) == 0 && (axis & flatAxes) == 0) {
                lines.push_back({placement.toWorld(box.corner(corner)),
                                 placement.toWorld(box.corner(corner | axis)), pen.width,
                                 pen.color});
            }
        }
    }
}

void outlineCircle(const Vec3& center, const Vec3& arm, const Vec3& otherArm, Pen pen,
                   std::vector<Line>& lines) {
    constexpr int segments = 64;
    const auto pointAt = [&](int segment) {
        const double angle = 2 * std::numbers::pi * segment / segments;
        return center + arm * math::cos(angle) + otherArm * math::sin(angle);
    };
    for (int segment = 0; segment < segments; ++segment) {
        lines.push_back({pointAt(segment), pointAt(segment + 1), pen.width, pen.color});
    }
}

void outlineSphere(const Vec3& center, double radius, int dimensions, Pen pen,
                   std::vector<Line>& lines) {
    const Mat3 arms(radius);
    for (int axis = 0; axis < (dimensions == 2 ? 1 : 3); ++axis) {
        outlineCircle(center, arms[axis], arms[(axis + 1) % 3], pen, lines);
    }
}

std::size_t outlineRegions(std::vector<spatial::Region<3>> regions, const Box& limits,
                           std::optional<Color> highlight, std::vector<Line>& lines) {
    constexpr std::size_t maxRegions = 3000;
    constexpr std::array depthColors{Color::fromHex(0x56b4e9), Color::fromHex(0x2fbf8f),
                                     Color::fromHex(0x9d8df1), Color::fromHex(0xd98cc0),
                                     Color::fromHex(0xf08a3c)};
    std::ranges::stable_sort(regions, {}, &spatial::Region<3>::depth);
    regions.resize(std::min(regions.size(), maxRegions));
    const bool flat = limits.size().z == 0;
    // The deepest regions are drawn first, so that a shared edge gets the shallowest region's
    // colour.
    for (auto region = regions.rbegin(); region != regions.rend(); ++region) {
        const Pen pen =
            highlight
                ? Pen{1.25, highlight->faded(0.5)}
                : Pen{1, depthColors[region->depth % depthColors.size()].faded(flat ? 0.6 : 0.22)};
        const Box box{glm::clamp(region->bounds.min, limits.min, limits.max),
                      glm::clamp(region->bounds.max, limits.min, limits.max)};
        outlineBox(box, {}, pen, lines);
        for (int corner = 0; highlight && flat && corner < 2;
             ++corner) { // The diagonals mark the region, since its neighbours share its edges.
            lines.push_back(
                {box.corner(corner), box.corner(3 - corner), 1, highlight->faded(0.35)});
        }
    }
    return regions.size();
}

} // namespace shoal
