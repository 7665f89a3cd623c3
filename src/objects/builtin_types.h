#pragma once

#include "sim/catalog.h"

namespace shoal {

/// Returns the catalog of all the object types that are built into Shoal.
const Catalog& builtinTypes();
/// Returns the same types as a list, for building a catalog with additional types.
std::vector<ObjectType> builtinTypeList();
/// Returns the viewport tools that a scene may open with.
std::vector<ToolName> builtinTools();

} // namespace shoal
