#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType countingLineType();

} // namespace shoal
