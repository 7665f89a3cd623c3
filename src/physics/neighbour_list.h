#pragma once

#include "physics/body_totals.h"
#include "physics/sphere_index.h"

namespace shoal {

/// The broad phase, as a Verlet list: the pairs of bodies that could meet within a span of time.
///
/// Each body gets a speed limit, and so a bounding sphere that it cannot leave in that time. Two
/// bodies can meet only if their spheres overlap, and the spatial database finds those pairs. A
/// body that goes past its limit gets a larger sphere, and more neighbours.
class NeighbourList {
public:
    using Slot = spatial::Slot;

    /// Builds the list afresh from where the bodies are, for the next `seconds`.
    void rebuild(std::span<const CollidingBody> bodies, const BodyTotals& totals,
                 const Environment& environment, double seconds, const Progress& progress);

    /// The pairs are sorted, except for those that `enlarge` has added since `sortPairs`.
    std::span<const spatial::Pair> pairs() const { return m_pairs; }
    void sortPairs();

    template <class Visit>
    void forEachNeighbour(Slot slot, Visit visit) {
        linkPairs();
        for (Slot at = m_firstLinks[slot]; at != none; at = m_links[at].next) {
            visit(m_links[at].other);
        }
    }

    /// Whether the square of a speed is within the body's limit.
    bool allows(Slot slot, double speedSquared) const {
        return speedSquared <= m_squaredLimits[slot];
    }
    /// Makes room for a body that will go at up to `speed` for the last `seconds`. It may add
    /// pairs.
    void enlarge(Slot slot, const CollidingBody& body, double speed, double seconds);
    /// Whether so many spheres have been enlarged that it is quicker to rebuild the list.
    bool isStale() const { return m_enlarged.size() > 256 + m_bounds.size() / 64; }

private:
    static constexpr Slot none = ~Slot{0};

    struct BoundingSphere {
        Vec3 center;
        double radius;
    };
    /// An entry in one body's linked list of neighbours.
    struct Link {
        Slot other;
        Slot next;
    };

    bool overlap(Slot a, Slot b) const;
    void keepOverlappingCandidates();
    /// Lists the bodies that have outgrown their spheres in the index. Returns false if there are
    /// so many that the index must be refreshed.
    bool findOutliers();
    void refreshIndex(std::span<const CollidingBody> bodies, bool isCalm, const Progress& progress);
    /// Returns the bodies whose bounding spheres overlap this one's, sorted.
    std::vector<Slot> overlapping(Slot slot) const;
    void linkPairs();

    Environment m_environment;
    std::vector<BoundingSphere> m_bounds;
    std::vector<double> m_squaredLimits;
    std::vector<spatial::Pair> m_pairs;
    std::size_t m_sortedPairs = 0;
    /// The bodies whose bounding spheres `enlarge` has made larger than the index knows.
    std::vector<Slot> m_enlarged;
    std::vector<Slot> m_firstLinks;
    std::vector<Link> m_links;

    /// Its spheres are a little larger than the bounding spheres, so that in a heap they serve for
    /// many steps. Its candidates are filtered by the bounding spheres, so no result depends on
    /// that.
    SphereIndex m_index;
    std::vector<spatial::Pair> m_candidates;
    std::vector<Slot> m_outliers;
};

} // namespace shoal
