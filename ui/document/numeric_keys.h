#pragma once

#include "document/document.h"
#include "scene/description.h"

namespace shoal {

/// Lists every applicable key that holds a single number, with its range. The scene's pinned
/// sliders come first, then the keys of the selection, the other objects and the world.
std::vector<PinnedSlider> numericKeysOf(const Document& document);

} // namespace shoal
