#pragma once

#include "document/operations.h"

namespace shoal {

/// Where the user is looking.
struct Sight {
    Vec3 focus{0};
    /// Of length 1, to the right in the picture.
    Vec3 right{1, 0, 0};
    /// How much is in sight there.
    double metres = 1;
    /// Round the solid things, in which a new object would be hidden.
    std::vector<Box> solids;
};

/// Inside the world, as near the focus as no other object stands. Without a sight, the focus is the
/// world's middle. It refers to `world`, which must be the scene's.
InsertionPoint landingIn(const Scene& scene, const Schema& schema, const WorldSettings& world,
                         const std::string& type, const std::optional<Sight>& sight);

/// A new object of a type, with keys that show something at once, and `keys` over those.
void addObject(Scene& scene, const Catalog& catalog, const std::string& type,
               const std::optional<Sight>& sight, const Value& keys = Value::record());

} // namespace shoal
