#pragma once

#include "sim/catalog.h"

namespace shoal {

/// A number that formulas use by its name.
ObjectType parameterType();

} // namespace shoal
