#pragma once

#include "document/operations.h"

namespace shoal {

/// Where the user is looking.
struct ViewFocus {
    Vec3 point{0};
    /// The unit vector that points to the right on the screen.
    Vec3 right{1, 0, 0};
    /// The extent of the view at `point`, along the viewport's shorter side.
    double metres = 1;
    /// The bounding boxes of opaque objects, inside which a new object would be hidden.
    std::vector<Box> solids;
    /// Whether the user has pointed at `point`, and is not just looking at it.
    bool isPointedAt = false;
    /// See InsertionPoint::landingPlace.
    std::optional<Vec3> landingPlace;
    /// See InsertionPoint::chamber.
    std::optional<Box> chamber;
};

/// Finds a free position for a new object, inside the world and close to the focus. Without a focus
/// it uses the world's centre. The result refers to `world`, which must be the scene's settings.
InsertionPoint findInsertionPoint(const Scene& scene, const Schema& schema,
                                  const WorldSettings& world, const std::string& type,
                                  const std::optional<ViewFocus>& focus);

/// Adds an object with its type's starter keys, which make it visible at once. `keys` override
/// those. A simple obstacle stands on what is below it, clear of the others. In a level, a
/// crowd brings a navmesh along and a flock a roadmap, unless the scene has one.
void addObject(Scene& scene, const Catalog& catalog, const std::string& type,
               const std::optional<ViewFocus>& focus, const Value& keys = Value::record());

} // namespace shoal
