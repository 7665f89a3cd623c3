#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType ballType();

} // namespace shoal
