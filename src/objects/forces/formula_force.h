#pragma once

#include "sim/catalog.h"

namespace shoal {

/// An acceleration that the user writes as a formula.
ObjectType formulaForceType();

} // namespace shoal
