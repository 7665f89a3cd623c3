#pragma once

#include "sim/catalog.h"

namespace shoal {

/// Returns the Add menu's spring meshes: a pair, a chain, a rope, a braced grid, a wheel and a
/// box. Each takes its size as parameters.
std::vector<Variant> readyMadeMeshes();

/// Returns the keys of an empty mesh for the user to build on. It is damped, and has enough
/// friction for a creature to walk.
Value blankMeshKeys();

} // namespace shoal
