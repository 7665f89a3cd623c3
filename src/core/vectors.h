#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <string>

namespace shoal {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;

/// The unit vector along `vector`, however short or long it is; `fallback` if it is zero.
Vec3 direction(const Vec3& vector, const Vec3& fallback = Vec3(0));

inline double lengthSquared(const Vec3& vector) {
    return glm::dot(vector, vector);
}

/// The nearest multiple of `step`, with no stray last digits if the step is a short decimal.
double roundedTo(double number, double step);
Vec3 roundedTo(const Vec3& vector, double step);

/// Whether two values differ by at most `tolerance`, taken relative to their size above 1.
bool nearlyEqual(double a, double b, double tolerance = 1e-9);
bool nearlyEqual(const Vec3& a, const Vec3& b, double tolerance = 1e-9);

/// Returns the right-handed rotation about a vector, by as many radians as the vector is long.
Mat3 rotationBy(const Vec3& turn);
/// The inverse of `rotationBy`, for turns of less than half a circle.
Vec3 turnOf(const Mat3& rotation);

/// "[x, y, z]", as in a scene file.
std::string toText(const Vec3& vector);

/// An axis-aligned box, its faces included.
struct Box {
    Vec3 min{0};
    Vec3 max{0};

    Vec3 center() const { return (min + max) / 2.0; }
    Vec3 size() const { return max - min; }
    /// Bit k of `index` chooses the far side of axis k.
    Vec3 corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }
    Box merged(const Box& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    bool contains(const Vec3& point) const { return glm::clamp(point, min, max) == point; }
    bool meets(const Box& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y &&
               max.y >= other.min.y && min.z <= other.max.z && max.z >= other.min.z;
    }
    double distanceTo(const Vec3& point) const {
        return glm::distance(glm::clamp(point, min, max), point);
    }
    static Box around(const Vec3& center, double radius) {
        return {center - radius, center + radius};
    }

    bool operator==(const Box&) const = default;
};

/// A rotation followed by a translation.
struct Placement {
    Vec3 origin{0};
    Mat3 axes{1};

    /// Right-handed turns in degrees about the fixed x, then y, then z axis. Quarter turns are
    /// exact.
    static Placement from(const Vec3& position, const Vec3& degrees);

    Vec3 toWorld(const Vec3& local) const { return origin + axes * local; }
    Vec3 toLocal(const Vec3& world) const { return (world - origin) * axes; }
    /// The box round a local one.
    Box toWorld(const Box& local) const;
    /// Where `child`, given relative to this, stands.
    Placement operator*(const Placement& child) const {
        return {toWorld(child.origin), axes * child.axes};
    }
    /// The `degrees` from which `from` builds these axes.
    Vec3 degrees() const;

    bool operator==(const Placement&) const = default;
};

} // namespace shoal
