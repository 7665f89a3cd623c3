#pragma once

#include "sim/catalog.h"

namespace shoal {

inline constexpr std::string_view flockTypeName = "flock";

ObjectType flockType();

} // namespace shoal
