#include "geometry/primitives.h"

#include "geometry/skin.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// For a point inside the box, a tie between faces goes to the top one.
SeparatingPlane separatingPlaneOfBox(const Vec3& point, const Vec3& half) {
    const Vec3 outside = point - glm::clamp(point, -half, half);
    if (const double distance = glm::length(outside); distance > 0) {
        return {outside / distance, distance};
    }
    const Vec3 gaps = glm::abs(point) - half;
    const int axis = gaps.y >= gaps.x && gaps.y >= gaps.z ? 1 : gaps.x >= gaps.z ? 0 : 2;
    Vec3 normal(0);
    normal[axis] = point[axis] < 0 ? -1 : 1;
    return {normal, gaps[axis]};
}

/// The wedge is a right triangle in the x–y plane, extruded along z.
SeparatingPlane separatingPlaneOfWedge(const Vec3& point, const Vec3& half) {
    const Vec3 along = direction({half.x, half.y, 0}, {1, 0, 0});
    const Vec3 slopeNormal(-along.y, along.x, 0);
    const double aboveSlope = glm::dot(point, slopeNormal);
    const double reach = glm::length(Vec2(half));
    // Above the slope's plane, the nearest point is on the slope. Below it, it is that of the box.
    const Vec3 onSlope = along * std::clamp(glm::dot(point, along), -reach, reach) +
                         Vec3(0, 0, std::clamp(point.z, -half.z, half.z));
    if (aboveSlope > 0) {
        const bool isOverFace = std::abs(glm::dot(point, along)) <= reach && point.z == onSlope.z;
        return isOverFace
                   ? SeparatingPlane{slopeNormal, aboveSlope}
                   : SeparatingPlane{direction(point - onSlope), glm::distance(point, onSlope)};
    }
    const SeparatingPlane ofBox = separatingPlaneOfBox(point, half);
    return ofBox.distance <= aboveSlope ? SeparatingPlane{slopeNormal, aboveSlope} : ofBox;
}

} // namespace

SeparatingPlane Primitive::nearestPlane(const Vec3& point) const {
    if (m_form == Form::Wedge) {
        return separatingPlaneOfWedge(point, m_half);
    }
    if (m_form == Form::Cylinder) {
        const Vec3 across(point.x, 0, point.z);
        const SeparatingPlane flat =
            separatingPlaneOfBox({glm::length(across), point.y, 0}, m_half);
        return {direction(across, {1, 0, 0}) * flat.normal.x + Vec3(0, flat.normal.y, 0),
                flat.distance};
    }
    const SeparatingPlane core = separatingPlaneOfBox(point, m_half);
    return {core.normal, core.distance - m_rounding};
}

TriangleMesh Primitive::surface() const {
    TriangleMesh mesh = m_rounding > 0             ? capsuleMesh(m_half.y / m_rounding)
                        : m_form == Form::Cylinder ? cylinderMesh()
                        : m_form == Form::Wedge    ? wedgeMesh()
                                                   : cubeMesh();
    for (glm::vec3& vertex : mesh.vertices) {
        vertex *= m_rounding > 0 ? Vec3(m_rounding) : m_half;
    }
    return mesh;
}

double Primitive::extentAlong(const Vec3& normal) const {
    if (m_form == Form::Wedge) {
        const Vec3 reach = normal * m_half;
        return std::max(std::abs(reach.x + reach.y), reach.x - reach.y) + std::abs(reach.z);
    }
    return m_form == Form::Cylinder
               ? std::abs(normal.y) * m_half.y + glm::length(Vec2(normal.x, normal.z)) * m_half.x
               : glm::dot(glm::abs(normal), m_half) + m_rounding;
}

double Primitive::separatingPlanes(const Vec3& point, double radius, double range,
                                   std::vector<SeparatingPlane>& found) const {
    // A step this low between two flush solids, as a share of the radius, is a rounding error.
    constexpr double flushStep = 1e-6;
    const bool isHidden = std::ranges::any_of(found, [&](const SeparatingPlane& screen) {
        return extentAlong(screen.normal) - glm::dot(point, screen.normal) <=
               flushStep * radius - screen.distance;
    });
    if (const SeparatingPlane nearest = nearestPlane(point);
        !isHidden && nearest.distance <= range) {
        found.push_back(nearest);
    }
    return range;
}

/// This is conservative advancement: the sphere moves up to the plane that separates it from the
/// solid, again and again, until it either touches the solid or gets past.
bool Primitive::clears(const Vec3& from, const Vec3& to, double radius) const {
    constexpr int mostAdvances = 32;
    const double touching = 1e-9 * glm::distance(from, to);
    Vec3 place = from;
    for (int advance = 0; advance < mostAdvances; ++advance) {
        const SeparatingPlane plane = nearestPlane(place);
        const double gap = plane.distance - radius;
        const double approach = glm::dot(place - to, plane.normal);
        if (gap >= 0 && approach <= gap) {
            return true;
        }
        if (gap <= touching) {
            return false;
        }
        place += (to - place) * (gap / approach);
    }
    return false;
}

} // namespace shoal
