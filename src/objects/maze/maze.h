#pragma once

#include "sim/catalog.h"

namespace shoal {

ObjectType mazeType();

} // namespace shoal
