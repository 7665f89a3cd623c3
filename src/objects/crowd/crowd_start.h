#pragma once

#include "objects/crowd/crowd_routes.h"

namespace shoal {

/// Returns where a crowd's agents start: at the listed places, or else at random. Throws Error if
/// they do not fit.
std::vector<Foothold> startingFootholds(const CrowdSettings& settings, const CrowdRoutes& routes,
                                        const Context& context);

} // namespace shoal
