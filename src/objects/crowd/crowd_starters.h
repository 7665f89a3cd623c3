#pragma once

// The keys with which the Add menu makes a crowd or a navmesh. See TypeRuntime::starterKeys.

#include "sim/catalog.h"

namespace shoal {

Value starterCrowd(const InsertionPoint& insertion);
Value starterNavmesh(const InsertionPoint& insertion);

} // namespace shoal
