#pragma once

#include "navigation/ground.h"
#include "sim/behaviour.h"

namespace shoal {

/// Colours the floor by the number of agents, of all crowds, for each square metre. The
/// overlay's resolution and scale suit agents of that size.
void describeDensity(const BodySize& body, const Context& context, Picture& picture);

} // namespace shoal
