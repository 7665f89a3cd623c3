#pragma once

#include "formats/glb_writer.h"
#include "sim/frame.h"

namespace shoal {

/// Records a cloth over consecutive keyframes, and writes it as one glTF mesh with texture
/// coordinates. The first keyframe is the mesh's own shape, and each later one is a morph target.
class GltfSheet {
public:
    /// Starts with the triangles of this picture, which must then be passed to `add` too.
    explicit GltfSheet(const Picture& picture);

    /// Returns whether the picture shows the same nodes, and no triangle that was missing before.
    bool canContinueWith(const Picture& picture) const;
    void add(const Picture& picture, Spool& spool);

    /// Returns the size that the mesh and its weights will have with that many keyframes.
    double bytesWith(double keyframes) const;

    /// Writes the mesh, and returns its index.
    std::size_t writeMesh(GlbWriter& glb, std::size_t material, const Progress& progress) const;
    /// Writes the weights that show each keyframe's target in turn, and returns their accessor.
    std::size_t writeWeights(GlbWriter& glb) const;

private:
    /// A mesh cannot lose triangles, so one that tears has three vertices of its own, which then
    /// shrink to a point.
    struct TornTriangle {
        Sheet::Corners corners;
        /// The first keyframe that lacks it.
        std::size_t keyframe;
    };
    struct Shape {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
    };

    /// Returns the node that a vertex belongs to. The torn triangles' vertices follow the nodes.
    std::uint32_t nodeOf(std::size_t vertex) const;
    std::size_t vertexCount() const { return m_nodeCount + 3 * m_torn.size(); }
    Shape shapeAt(std::size_t keyframe, Spool& spool) const;

    std::size_t m_nodeCount;
    /// Its triangles are those that have not torn.
    Sheet m_sheet;
    std::vector<TornTriangle> m_torn;
    /// For each keyframe, the spool's list of the nodes' positions.
    std::vector<std::size_t> m_keyframes;
};

} // namespace shoal
