#pragma once

#include "physics/mover.h"
#include "physics/sphere_index.h"

namespace shoal {

/// Which movers could meet before the interval ends.
///
/// Each has a speed limit, and so a leash: a distance from its start that it cannot cover in the
/// time. Two can only meet if their leashes let them, and the spatial database finds those pairs.
/// One that goes past its limit gets a longer leash, and more neighbours.
class NeighbourList {
public:
    using Slot = spatial::Slot;

    /// Starts over from where the movers are, for the next `seconds`.
    void find(std::span<const Mover> movers, const Environment& environment, double seconds,
              const Progress& progress);

    /// In order as `find` left them; later ones follow.
    std::span<const spatial::Pair> pairs() const { return m_pairs; }

    template <class Visit>
    void forEachOf(Slot slot, Visit visit) {
        linkPairs();
        for (Slot at = m_firstLinks[slot]; at != none; at = m_links[at].next) {
            visit(m_links[at].other);
        }
    }

    bool allows(Slot slot, double speedSquared) const { return speedSquared <= m_limits[slot]; }
    /// For a mover that is to go at up to `speed` for the last `seconds`. It may add pairs.
    void lengthen(Slot slot, const Mover& mover, double speed, double seconds);
    /// Whether so many leashes have been lengthened that it is quicker to start over.
    bool isWorn() const { return m_lengthened.size() > 256 + m_leashes.size() / 64; }

private:
    static constexpr Slot none = ~Slot{0};

    struct Leash {
        Vec3 center;
        /// With the mover's own radius.
        double reach;
    };
    struct Link {
        Slot other;
        Slot next;
    };

    bool meet(Slot a, Slot b) const;
    /// False if there are too many, and the index must be made afresh.
    bool findStrays();
    /// In order.
    std::vector<Slot> meeting(Slot slot) const;
    void linkPairs();

    Environment m_environment;
    std::vector<Leash> m_leashes;
    /// Squared.
    std::vector<double> m_limits;
    std::vector<spatial::Pair> m_pairs;
    /// Those whose leashes are longer than the index knows.
    std::vector<Slot> m_lengthened;
    std::vector<Slot> m_firstLinks;
    std::vector<Link> m_links;

    /// Its spheres are a little larger than the leashes, so that in a heap they serve for many
    /// steps. The pairs are sifted by the leashes themselves, so no result depends on that.
    SphereIndex m_index;
    std::vector<spatial::Pair> m_candidates;
    /// Those that have left their spheres, and are looked after one by one.
    std::vector<Slot> m_strays;
};

} // namespace shoal
