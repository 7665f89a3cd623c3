#pragma once

#include "geometry/triangle_mesh.h"

namespace shoal {

/// A bounding-sphere hierarchy over the triangles of a mesh.
class TriangleClusters {
public:
    struct Cluster {
        Vec3 center{0};
        /// The sum of the area vectors of the cluster's triangles.
        Vec3 area{0};
        double radius = 0;
    };

    /// The mesh must outlive the hierarchy.
    explicit TriangleClusters(const TriangleMesh& mesh);

    /// Descends into each cluster for which `shouldDescend(cluster)` is true, and calls
    /// `visit(triangle)` in the leaves. Stops, and returns true, as soon as `visit` returns true.
    template <class ShouldDescend, class Visit>
    bool walk(ShouldDescend shouldDescend, Visit visit) const {
        for (std::size_t index = 0; index < m_nodes.size();) {
            const Node& node = m_nodes[index];
            if (!shouldDescend(node.cluster)) {
                index = node.next;
                continue;
            }
            ++index;
            for (std::uint32_t i = node.begin; node.next == index && i < node.end; ++i) {
                if (visit(m_mesh.triangle(m_order[i]))) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    /// Nodes are stored in depth-first order, so a node's first child directly follows it.
    struct Node {
        Cluster cluster;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// The index of the first node after this node's subtree.
        std::uint32_t next = 0;
    };

    void build(std::uint32_t begin, std::uint32_t end, const std::vector<Vec3>& centers);

    const TriangleMesh& m_mesh;
    std::vector<std::uint32_t> m_order;
    std::vector<Node> m_nodes;
};

} // namespace shoal
