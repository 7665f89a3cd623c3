#pragma once

#include "sim/world_state.h"

namespace shoal {

/// A read-only view of a World's state, together with the caches that reading may fill.
struct WorldView {
    const WorldState& state;
    WorldCaches& caches;

    /// Returns the time in seconds since frame 0.
    double time() const { return state.time(); }

    Context contextOf(const Entity& entity, const Progress& progress) const;
    /// Collects the forces and obstacles of all objects for `seconds` from the time `begin`.
    Influences influencesOver(double begin, double seconds, bool isPreview = false) const;
    /// Returns the forces and obstacles at the current frame. They are valid until the state
    /// changes.
    const Surroundings& presentSurroundings() const;
};

} // namespace shoal
