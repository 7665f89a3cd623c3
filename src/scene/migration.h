#pragma once

#include "scene/schema.h"

namespace shoal {

/// Upgrades a scene that was read from a file of format version 1, so that it means what it did.
/// Each object gets the keys that its type's `keysForVersion1` asks for. That includes objects that
/// events add, and an event that changes what those keys must be is followed by one that sets them.
void migrateFromVersion1(Scene& scene, const Schema& schema);

} // namespace shoal
