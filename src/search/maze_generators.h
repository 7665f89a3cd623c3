#pragma once

#include "search/grid.h"

#include <array>
#include <string_view>

namespace shoal {

/// The first five generators make perfect mazes, which have no loops.
enum class Generator { Backtracker, Prim, Kruskal, Wilson, Division, Caves, Rooms, Random };

inline constexpr std::array<std::string_view, 8> generatorNames{
    "backtracker", "prim", "kruskal", "wilson", "division", "caves", "rooms", "random"};

/// The parameters of `generateMaze`.
struct MazeRecipe {
    Generator generator = Generator::Backtracker;
    std::uint64_t seed = 1;
    /// These apply to the first five generators. `corridor` is the width of a passage in cells.
    /// `loops` is the fraction of the walls between passages that are removed afterwards.
    int corridor = 1;
    double loops = 0;
    /// The fraction of cells that are walls, for Random, and for Caves before smoothing.
    double density = 0.3;
    /// The maximum side of a room in cells, for Rooms.
    int roomSize = 9;
};

/// Returns a good default density for a generator.
constexpr double usualDensity(Generator generator) {
    return generator == Generator::Caves ? 0.45 : 0.3;
}

/// Generates a maze, which is always the same for the same recipe. Every generator except Random
/// gives a border of walls and 4-connected open cells. Those generators throw Error if a side is
/// below 3 cells, or too small for one corridor and its two walls.
Grid generateMaze(int width, int height, const MazeRecipe& recipe);

} // namespace shoal
