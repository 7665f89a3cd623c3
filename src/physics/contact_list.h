#pragma once

#include "physics/colliding_body.h"
#include "physics/disjoint_sets.h"
#include "spatial/body.h"

namespace shoal {

/// A pair of bodies in resting contact.
struct RestingPair {
    /// Of length 1, from body `a` to body `b`.
    Vec3 normal;
    spatial::Slot a;
    spatial::Slot b;
    /// In metres. It is negative if they overlap.
    double gap;
    /// These are as in the pair's CachedImpulse, or 0 without one.
    float load;
    glm::vec3 friction;
};

/// The narrow phase: decides which neighbours rest on each other, and which are left to impacts.
///
/// A pair rests only if it is pressed together. The ImpactSolver discovers that, and says so by
/// putting the pair in the contact cache, where it stays for as long as it bears a load. All other
/// pairs bounce, however slowly they meet. Three more kinds of pair are listed: one that began
/// overlapping, so that it is moved apart; one that touches without moving, so that a load can pass
/// through a whole stack at once; and a slow one within a heap, to save time.
class ContactList {
public:
    /// Sorts the neighbours, for the `seconds` that follow `time`, and sets each body's `isInHeap`.
    /// The neighbours and the cache must both be sorted.
    void select(std::span<CollidingBody> bodies, std::span<const spatial::Pair> neighbours,
                std::span<const CachedImpulse> cache, const Environment& environment, double time,
                double seconds);

    /// Both lists are in the order of the neighbours.
    std::span<const RestingPair> resting() const { return m_resting; }
    std::vector<spatial::Pair>& loose() { return m_loose; }

    /// Returns the lowest slot among the bodies that resting contacts connect to this one.
    spatial::Slot clusterOf(spatial::Slot slot) { return m_clusters.findRoot(slot); }

private:
    void findHeaps(std::span<CollidingBody> bodies, std::span<const spatial::Pair> neighbours,
                   std::span<const CachedImpulse> cache);

    std::vector<RestingPair> m_resting;
    std::vector<spatial::Pair> m_loose;
    /// For each pair of neighbours, the index of its entry in the cache, if it has one.
    std::vector<std::uint32_t> m_entries;
    /// While this is false, no body has `isInHeap` set.
    bool m_mayHaveHeaps = false;
    DisjointSets m_clusters;
    /// For the root of each cluster, how many of its contacts bear a load.
    std::vector<std::uint32_t> m_loadedContacts;
};

/// The overlap that resting contacts keep, as a share of their size, so that they last.
inline constexpr double contactSlop = 0.002;

} // namespace shoal
