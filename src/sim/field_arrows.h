#pragma once

#include "physics/surroundings.h"
#include "sim/frame.h"

namespace shoal {

/// Adds a grid of arrows to the frame that show the force on a 1 kg body at rest. Gravity is left
/// out.
void describeField(const Surroundings& surroundings, Frame& frame);

} // namespace shoal
