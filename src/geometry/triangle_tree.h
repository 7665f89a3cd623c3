#pragma once

#include "geometry/triangle_mesh.h"

#include <functional>
#include <memory>

namespace shoal {

/// A bounding volume hierarchy over a mesh's triangles, built by Embree. It may report extra
/// triangles, and which ones, and their order, depend on the processor. So callers must make their
/// own exact test and sort the results.
class TriangleTree {
public:
    /// Throws Error if Embree cannot build the tree.
    explicit TriangleTree(const TriangleMesh& mesh);
    ~TriangleTree();

    /// Calls `visit` for every triangle within `range` of the point, and possibly others. `visit`
    /// returns the range for the rest of the search, which may shrink.
    void search(const Vec3& point, double range,
                const std::function<double(std::uint32_t triangle)>& visit) const;

private:
    struct Handles;

    std::unique_ptr<Handles> m_handles;
};

} // namespace shoal
