#pragma once

#include "physics/contact/pair_finder.h"

namespace shoal {

/// Finds where the edges and the triangles of one object could touch obstacles between their nodes.
///
/// That takes a thin or a sharp obstacle. On a surface that is nearly flat, or hollow, the nodes
/// touch first, and their own contacts are enough.
class ObstaclePairFinder {
public:
    ObstaclePairFinder(const ContactNodes& nodes, const ContactObject& object, const Reach& reach);

    /// The result is valid until the next call.
    std::span<const FeaturePair> pairsOf(const FeaturePatch& patch);

private:
    /// The obstacle's point that is nearest to a node, if there is one within the node's range.
    struct Nearest {
        double gap;
        std::optional<Vec3> point;
    };

    const Nearest& nearestTo(NodeIndex node, double range);
    void addPairs(const Feature& feature, std::span<const Vec3> seeds, double range);

    const ContactNodes& m_nodes;
    const ContactObject& m_object;
    const Reach& m_reach;
    /// By the node's index within the object, with the range that it was looked for in.
    std::vector<std::pair<double, Nearest>> m_nearest;
    std::vector<ContactPlane> m_planes;
    std::vector<FeaturePair> m_pairs;
};

} // namespace shoal
