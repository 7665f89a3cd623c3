#pragma once

#include "sim/catalog.h"

namespace shoal {

/// Every type of object that Shoal has.
const Catalog& builtinTypes();

} // namespace shoal
