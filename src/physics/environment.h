#pragma once

#include "core/vectors.h"
#include "spatial/settings.h"

namespace shoal {

enum class Boundary { Walls, Wrap, Open };

/// The space that bodies move in, and how they are indexed in it.
struct Environment : spatial::IndexSettings {
    /// With 2, nothing moves along z.
    int dimensions = 3;
    Vec3 gravity{0, -9.81, 0};
    Box bounds{{-10, 0, -10}, {10, 20, 10}};
    Boundary boundary = Boundary::Walls;

    /// The vector as this space sees it: without its z in two dimensions.
    Vec3 flattened(const Vec3& vector) const {
        return {vector.x, vector.y, dimensions == 2 ? 0 : vector.z};
    }

    /// The shortest way from one point to another, across the edges if they wrap.
    Vec3 offset(const Vec3& from, const Vec3& to) const {
        Vec3 way = to - from;
        for (int axis = 0; boundary == Boundary::Wrap && axis < dimensions; ++axis) {
            const double period = bounds.max[axis] - bounds.min[axis];
            way[axis] -= period * std::floor(way[axis] / period + 0.5);
        }
        return way;
    }
};

} // namespace shoal
