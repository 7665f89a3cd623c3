#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType probeType();

} // namespace shoal
