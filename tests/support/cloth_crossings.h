#pragma once

#include "sim/world.h"

namespace shoal::test {

/// Returns how often a side of a cloth's triangle passes through a triangle with which it shares no
/// node, over all the cloths of the world.
int countClothCrossings(const World& world);

} // namespace shoal::test
