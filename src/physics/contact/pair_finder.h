#pragma once

#include "physics/contact/box_tree.h"
#include "physics/contact/feature_pair.h"

namespace shoal {

/// How far the nodes may go before the pairs have to be found again.
struct Reach {
    /// The span of time, in seconds from the interval's beginning.
    double begin = 0;
    double seconds = 0;
    /// The nodes' common velocity. Only their motion relative to it can bring them together.
    Vec3 drift{0};
    /// For each node, how far it may stray from where the drift alone would take it.
    std::vector<double> distances;
    /// For each node, its velocity.
    std::vector<Vec3> velocities;

    /// Returns how far a node may go in all.
    double inWorld(NodeIndex node) const { return distances[node] + glm::length(drift) * seconds; }
};

/// The broad and the middle phase of a contact island: lists the pairs of features that could touch
/// within a Reach.
///
/// Each spring mesh and each cloth has a BoxTree over its patches. A cloth's tree also bounds the
/// normals, since a region that is nearly flat cannot touch itself (Volino and Magnenat-Thalmann's
/// curvature criterion).
class PairFinder {
public:
    /// `Islands` leaves out the pairs that do not decide which objects must be stepped together:
    /// those within a cloth or among particles, and those of a cloth with obstacles.
    enum class Purpose { Contacts, Islands };

    /// Also renews the batches' lists of nodes that were built overlapping something, whose pairs
    /// it leaves out.
    std::vector<FeaturePair> find(const ContactNodes& nodes, const Reach& reach, Purpose purpose,
                                  const Progress& progress);

private:
    struct Bounds {
        Box box;
        /// These are only for a cloth: the box round its unit normals, and that of its cells.
        glm::vec3 lowNormal{0};
        glm::vec3 highNormal{0};
        glm::ivec2 lowCell{0};
        glm::ivec2 highCell{0};

        Bounds merged(const Bounds& other) const;
    };
    struct ObjectTree {
        BoxTree<Bounds> tree;
        /// The columns of the cloth that the tree is arranged for, or 0.
        int columns = 0;
    };
    /// A patch with the box round the middle of each of its features, and how far each may go.
    struct BoxedPatch {
        FeaturePatch patch;
        std::array<Box, 6> boxes;
        std::array<double, 6> reaches;
    };

    Box boxOf(std::span<const NodeIndex> corners) const;
    Bounds clothBoundsOf(const ContactObject& cloth, std::uint32_t index) const;
    void refit(std::size_t index);
    const BoxedPatch& boxedPatch(std::size_t object, std::uint32_t index);

    void findWithinCloth(std::size_t object);
    void findWithinMesh(std::size_t object);
    void findBetween(std::size_t one, std::size_t other);
    void findAmongParticles(const Progress& progress);
    void findWithObstacles(std::size_t index);
    void pairPatches(std::size_t one, std::uint32_t patch, std::size_t other,
                     std::uint32_t otherPatch, double thickness,
                     double maxRange = std::numeric_limits<double>::infinity());
    void consider(const Feature& first, const Feature& second, double thickness, double range);

    const ContactNodes* m_nodes = nullptr;
    const Reach* m_reach = nullptr;
    Purpose m_purpose = Purpose::Contacts;
    std::vector<FeaturePair> m_pairs;
    /// These two are by object.
    std::vector<ObjectTree> m_trees;
    std::vector<std::vector<std::uint32_t>> m_boxedIndices;
    std::vector<BoxedPatch> m_boxedPatches;
    SphereIndex m_particleIndex;
};

} // namespace shoal
