#pragma once

#include <Recast.h>

#include <cstdint>

/// Works on the graph of the walkable voxels, in which each is linked to up to four others. These
/// functions keep from Recast what it would take very long over, or get wrong.
namespace shoal {

/// Returns the number of gaps in the floors that an agent can walk round, such as pillars.
std::int64_t countHoles(const rcCompactHeightfield& floors);

/// Cuts up the two kinds of region that Recast's watershed makes but cannot turn into polygons.
/// Where passages are all alike, as in a maze, a region has so many corners that the cubic time for
/// that would be minutes. On a spiral staircase, a region overlaps itself, and its outline crosses
/// itself. Returns false if the pieces are more than Recast can number.
bool splitIntricateRegions(rcCompactHeightfield& floors);

} // namespace shoal
