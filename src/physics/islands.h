#pragma once

#include "physics/contact/pair_finder.h"

namespace shoal {

/// Groups the bodies of a world into islands, for one interval.
///
/// Cloths and spring meshes form a contact island with all that they could touch. That includes the
/// particles near them, and the particles that those could touch in turn. All other particles that
/// collide are one island, and any other batch is an island by itself. So whatever touches nothing
/// keeps its exact solver.
class IslandFinder {
public:
    std::vector<Island> find(ParticleStore& store, const Surroundings& surroundings,
                             const Progress& progress);

private:
    ContactNodes m_nodes;
    Reach m_reach;
    PairFinder m_finder;
    SphereIndex m_index;
};

} // namespace shoal
