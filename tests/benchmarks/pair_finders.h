#pragma once

#include "benchmarks/sphere_workloads.h"
#include "spatial/settings.h"

#include <functional>

/// The contestants. Each is set up on frame 0 of a workload, which must outlive it, and is then
/// called on one frame after another.
namespace shoal::bench {

/// Follows the spheres to these centres, and counts the pairs that overlap.
using PairFinder = std::function<std::size_t(const std::vector<Vec3>& centers)>;

/// Follows them, and adds up the distance from each to its eighth nearest, itself included.
using NeighborFinder = std::function<double(const std::vector<Vec3>& centers)>;
inline constexpr std::size_t neighborCount = 8;

/// The peers give their pairs in no order either.
PairFinder shoalPairs(const SphereWorkload& workload, spatial::IndexKind index,
                      bool anyOrder = true);
NeighborFinder shoalNeighbors(const SphereWorkload& workload, spatial::IndexKind index);

/// A new tree each frame. Each sphere looks for those no larger than itself, in the tree's own
/// order and without sorting or storing them.
PairFinder nanoflannPairs(const SphereWorkload& workload, std::size_t leafSize);
NeighborFinder nanoflannNeighbors(std::size_t leafSize);

/// btDbvtBroadphase, told only of the spheres that move, and then the exact test on its pairs.
PairFinder bulletPairs(const SphereWorkload& workload, bool deferred);

} // namespace shoal::bench
