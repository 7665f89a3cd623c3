#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType crowdType();

} // namespace shoal
