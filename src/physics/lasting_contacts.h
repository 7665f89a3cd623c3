#pragma once

#include "physics/mover.h"
#include "spatial/body.h"

namespace shoal {

/// Deals with the pairs that impacts cannot: those that lean on each other, or began inside each
/// other. It stops them from closing and moves them apart, without adding speed. It does nothing to
/// particles that only touch.
void settleContacts(std::span<const Mover> movers, std::span<const spatial::Pair> pairs,
                    const Environment& environment, const Progress& progress);

} // namespace shoal
