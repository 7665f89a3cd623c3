#pragma once

#include <Recast.h>

#include <cstdint>

/// Works on the graph of the walkable voxels, in which each is linked to up to four others. Some of
/// Recast's steps take quadratic or cubic time, and these functions keep their input small.
namespace shoal {

/// Returns the number of gaps in the floors that an agent can walk round, such as pillars.
std::int64_t countHoles(const rcCompactHeightfield& floors);

/// Cuts each region whose walls turn very often into pieces whose walls do not. The watershed makes
/// such a region wherever passages are all alike, as in a maze or among posts, and the time to turn
/// a region into polygons grows with the cube of its corners. Returns false if that makes more
/// regions than Recast can number.
bool splitIntricateRegions(rcCompactHeightfield& floors);

} // namespace shoal
