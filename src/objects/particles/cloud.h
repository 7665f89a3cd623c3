#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType cloudType();

} // namespace shoal
