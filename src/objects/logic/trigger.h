#pragma once

#include "sim/catalog.h"

namespace shoal {

/// Sets off events when a formula turns true.
ObjectType triggerType();

} // namespace shoal
