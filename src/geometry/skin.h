#pragma once

#include "core/color.h"
#include "geometry/triangle_mesh.h"

#include <functional>
#include <optional>

namespace shoal {

/// A render mesh: an unindexed list of triangles, with a shading normal at each corner.
struct Skin {
    struct Corner {
        glm::vec3 position;
        glm::vec3 normal;
        /// A vertex colour that is blended over the mesh's own colour by its alpha.
        Color tint{0, 0, 0, 0};
    };

    std::vector<Corner> corners;
    Box bounds;

    struct RayHit {
        double t;
        /// The triangle's normal, which is not of unit length.
        Vec3 normal;
    };

    /// Returns the hit with the smallest t on the line `origin` + t × `along`, among those that
    /// count.
    std::optional<RayHit> firstHit(const Vec3& origin, const Vec3& along,
                                   const std::function<bool(const RayHit&)>& counts) const;
};

/// Builds a render mesh with smooth normals, except across creases of more than 40°.
Skin skinOf(const TriangleMesh& mesh);

/// Returns a cube that spans −1 to 1 along each axis.
TriangleMesh cubeMesh();
/// Returns the half of that cube that lies below the plane y = x.
TriangleMesh wedgeMesh();
/// Returns a capsule of radius 1 around the y axis, whose cylinder spans ±`halfHeight`.
TriangleMesh capsuleMesh(double halfHeight);
/// Returns a cylinder of radius 1 around the y axis, from y = −1 to 1.
TriangleMesh cylinderMesh();

} // namespace shoal
