#pragma once

#include "sim/catalog.h"

namespace shoal {

inline constexpr std::string_view groupTypeName = "group";

ObjectType groupType();

} // namespace shoal
