#pragma once

#include "geometry/skin.h"

#include <memory>

namespace shoal {

/// These meshes fill a cube of side 1 round the origin, and face along +x.

/// A person with a head, arms and legs.
std::shared_ptr<const Skin> personSkin();
/// A pawn of few triangles, for large crowds.
std::shared_ptr<const Skin> pawnSkin();
/// A person as seen from above, for a 2D world. It lies in the plane z = 0.
std::shared_ptr<const Skin> flatPersonSkin();

} // namespace shoal
