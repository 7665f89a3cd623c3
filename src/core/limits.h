#pragma once

#include <cstddef>
#include <cstdint>

/// The largest inputs that Shoal accepts. docs/scene-format.md lists the same figures.
namespace shoal::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
inline constexpr std::size_t yamlBytes = std::size_t{64} << 10;
/// The depth to which lists and records may be nested in a scene file.
inline constexpr int nesting = 200;
inline constexpr int groupDepth = 64;
inline constexpr std::size_t objects = 20'000;
/// The number of cells along either side of a maze.
inline constexpr int gridSide = 8192;
/// The number of different symbols in a map file, and of its lines, blank ones included.
inline constexpr std::size_t mapSymbols = 60'000;
inline constexpr int mapLines = 2'000'000;
/// The absolute value of any coordinate, speed, acceleration or mass, in SI units.
inline constexpr double magnitude = 1e9;
/// The largest whole number that a double, and so a scene file, holds exactly.
inline constexpr std::int64_t wholeNumber = (std::int64_t{1} << 53) - 1;
inline constexpr int particles = 5'000'000;
inline constexpr std::size_t overlappingPairs = 50'000'000;
/// The number of pairs of boids that share a grid cell. Each such pair costs a distance test.
inline constexpr std::uint64_t crowdedBoidPairs = 2'000'000'000;
/// The number of nodes along either side of a cloth.
inline constexpr int clothSide = 1024;
inline constexpr std::size_t triangles = 5'000'000;
inline constexpr int roadmapNodes = 1'000'000;
/// The number of nodes to which a roadmap grows by itself.
inline constexpr int grownRoadmapNodes = 32'768;
inline constexpr std::size_t roadmapEdges = 20'000'000;
/// The number of cells in the plan of a navigation mesh.
inline constexpr std::int64_t navmeshCells = 16'000'000;
/// The number of holes in its floors, such as those round pillars.
inline constexpr std::int64_t navmeshHoles = 10'000;
/// The number of corners in the outlines of all its regions, which Recast counts in 16 bits.
inline constexpr int navmeshCorners = 65'533;
/// The number of nodes in all the distance fields of one crowd, which has a field for each goal.
inline constexpr std::int64_t crowdFieldNodes = 200'000'000;
inline constexpr int pictureSide = 16'384;
inline constexpr std::size_t gltfNodes = 200'000;
inline constexpr std::size_t gltfBytes = std::size_t{3} << 30;
/// The number of values that a sweep may try for one key.
inline constexpr int sweepValues = 100'000;
/// The number of runs in a whole sweep.
inline constexpr std::int64_t sweepRuns = 10'000'000;
/// The length of a formula in bytes, and the depth to which its parts may be nested.
inline constexpr std::size_t formulaLength = 4000;
inline constexpr int formulaNesting = 64;
/// The length of a chain of animated keys in which each depends on the next.
inline constexpr std::size_t formulaChain = 100;
inline constexpr int threads = 256;

} // namespace shoal::limits
