#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType fleetType();

} // namespace shoal
