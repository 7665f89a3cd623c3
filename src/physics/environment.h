#pragma once

#include "core/vectors.h"

namespace shoal {

enum class Boundary { Walls, Wrap, Open };

/// The space that bodies move in.
struct Environment {
    /// With 2, nothing moves along z.
    int dimensions = 3;
    Vec3 gravity{0, -9.81, 0};
    Box bounds{{-10, 0, -10}, {10, 20, 10}};
    Boundary boundary = Boundary::Walls;

    /// The vector as this space sees it: without its z in two dimensions.
    Vec3 flattened(const Vec3& vector) const {
        return {vector.x, vector.y, dimensions == 2 ? 0 : vector.z};
    }
};

} // namespace shoal
