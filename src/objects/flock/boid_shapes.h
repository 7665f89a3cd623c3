#pragma once

#include "geometry/skin.h"

#include <memory>

/// The built-in boid meshes. Each has length 1, with its nose at x = 0.5 and its back along +y.
namespace shoal {

std::shared_ptr<const Skin> fishSkin();
std::shared_ptr<const Skin> dartSkin();

} // namespace shoal
