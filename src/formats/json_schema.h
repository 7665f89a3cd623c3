#pragma once

#include "scene/schema.h"

namespace shoal {

/// Returns a JSON Schema (2020-12) for scene files that have no unknown keys. It checks each key's
/// type and range, but not the rules between keys or whether a referenced name exists.
Value jsonSchemaOf(const Schema& schema);

} // namespace shoal
