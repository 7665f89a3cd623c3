#pragma once

#include "sim/catalog.h"

namespace shoal {

inline constexpr std::string_view navmeshTypeName = "navmesh";

ObjectType navmeshType();

} // namespace shoal
