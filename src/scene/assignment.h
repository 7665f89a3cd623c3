#pragma once

#include "scene/schema.h"

namespace shoal {

/// Parses a value that was typed on a command line: as JSON if possible, and otherwise as a string.
/// A number stays a string if `property` takes text.
Value typedValue(const std::string& text, const Property* property);

/// Applies an assignment "NAME.KEY=VALUE" to the scene. NAME may contain dots, and KEY may be a
/// path. Throws Error if the name or the key is unknown, or the value is invalid for the key.
void applyAssignment(Scene& scene, const Schema& schema, const std::string& assignment);

/// Returns the position of the "=" between KEY and VALUE. Throws Error if the name is unknown.
std::size_t equalsOfAssignment(const Scene& scene, const Schema& schema,
                               const std::string& assignment);

} // namespace shoal
