#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType roadmapType();

} // namespace shoal
