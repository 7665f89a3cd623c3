#pragma once

#include "geometry/collider.h"
#include "geometry/triangle_clusters.h"
#include "geometry/triangle_tree.h"

namespace shoal {

/// Triangles, each of which has two sides. It contains what it winds round.
class MeshCollider final : public Collider {
public:
    /// There must be a triangle. Throws Error if they cannot be indexed.
    explicit MeshCollider(TriangleMesh mesh);

    const TriangleMesh& mesh() const { return m_mesh; }

    Box bounds() const override { return m_bounds; }
    double separatingPlanes(const Vec3& point, double radius, double range,
                            std::vector<SeparatingPlane>& found) const override;
    SeparatingPlane firstPlane(const Vec3& point, double radius, double range) const override;
    bool clears(const Vec3& from, const Vec3& to, double radius) const override;
    bool contains(const Vec3& point) const override;
    TriangleMesh surface() const override { return m_mesh; }

    struct FaceHit {
        double distance;
        /// Whether the face looks towards the ray's origin.
        bool isFront;
    };
    /// Returns the first face that a ray meets. `along` must have length 1.
    std::optional<FaceHit> firstHit(const Vec3& origin, const Vec3& along) const;

    /// Returns whether the faces look inwards, at each other, as those of a game level do.
    bool facesInwards() const;

private:
    TriangleMesh m_mesh;
    Box m_bounds;
    /// The median of its triangles' shortest edges.
    double m_grain;
    TriangleTree m_tree;
    TriangleClusters m_clusters;
};

} // namespace shoal
