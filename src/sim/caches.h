#pragma once

#include "physics/surroundings.h"
#include "sim/body_index.h"

#include <memory>
#include <optional>
#include <typeindex>
#include <unordered_map>

namespace shoal {

/// Identifies an object within one run. Objects are numbered in the order of their creation.
using Serial = std::uint32_t;

/// Derived data that one object keeps between frames. A cache is never copied or hashed. It may be
/// dropped at any time, or be left over from another frame or an earlier run, so its owner must
/// check it before each use.
struct Cache {
    virtual ~Cache() = default;
};

/// Data that several objects derive from the bodies of the whole world, such as a neighbour grid.
struct SharedCache {
    virtual ~SharedCache() = default;

    /// The World sets this after each interval of a step, at each event, and when it is restored.
    /// The object that rebuilds the cache clears it.
    bool isStale = true;
};

/// Everything that a World derives from its state. Dropping any of it changes no result.
struct WorldCaches {
    std::unordered_map<Serial, std::unique_ptr<Cache>> ofObjects;
    /// There is at most one shared cache of each C++ type.
    std::unordered_map<std::type_index, std::unique_ptr<SharedCache>> shared;
    BodyIndex bodyIndex;
    /// The forces and obstacles at the current frame, once they have been asked for.
    std::optional<Surroundings> surroundings;
    /// Receives the impacts of each step, unless it is null.
    ImpactLog* impactLog = nullptr;

    /// Marks everything that depends on the bodies as stale.
    void invalidateBodies() {
        bodyIndex.invalidate();
        for (const auto& [type, cache] : shared) {
            cache->isStale = true;
        }
    }
};

} // namespace shoal
