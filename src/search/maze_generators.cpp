#include "search/maze_generators.h"

#include "core/error.h"
#include "core/text.h"
#include "search/grid_drawing.h"
#include "search/moves.h"
#include "search/random_grid.h"
#include "search/spanning_trees.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace shoal {
namespace {

/// Generates a spanning tree, adds loops, and scales it to the corridor width. Leftover cells at
/// the right and the bottom thicken the border.
Grid passages(int width, int height, const MazeRecipe& recipe, Random& random) {
    const int pitch = recipe.corridor + 1;
    Grid tree = spanningTree({(width - 1) / pitch, (height - 1) / pitch}, recipe.generator, random);
    for (int y = 1; recipe.loops > 0 && y < tree.height() - 1; ++y) {
        for (int x = 1 + y % 2; x < tree.width() - 1; x += 2) {
            tree[{x, y}] = random.chance(recipe.loops) ? openTerrain : tree[{x, y}];
        }
    }
    const auto inTree = [pitch](int place) {
        return 2 * (place / pitch) + (place % pitch == 0 ? 0 : 1);
    };
    Grid grid(width, height, wallTerrain);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            grid[{x, y}] = tree.isOpen({inTree(x), inTree(y)}) ? openTerrain : wallTerrain;
        }
    }
    return grid;
}

/// Connects all caves. A 0-1 breadth-first search spreads from one cave through both rock and open
/// cells, and a tunnel is dug back from each cave that it reaches.
void joinCaves(Grid& grid, Cell first) {
    constexpr std::uint8_t unseen = 0xFF;
    constexpr std::uint8_t joined = 0xFE;
    std::vector<std::uint8_t> cameBy(grid.cells().size(), unseen);
    std::deque<Cell> waiting{first};
    cameBy[grid.indexOf(first)] = joined;
    while (!waiting.empty()) {
        const Cell cell = waiting.front();
        waiting.pop_front();
        for (Cell back = cell; grid.isOpen(cell) && cameBy[grid.indexOf(back)] != joined;) {
            grid[back] = openTerrain;
            back = back - moveSteps[std::exchange(cameBy[grid.indexOf(back)], joined)];
        }
        for (std::uint8_t move = 0; move < straightMoves; ++move) {
            const Cell next = cell + moveSteps[move];
            if (next.x > 0 && next.y > 0 && next.x < grid.width() - 1 &&
                next.y < grid.height() - 1 && cameBy[grid.indexOf(next)] == unseen) {
                cameBy[grid.indexOf(next)] = move;
                grid.isOpen(next) ? waiting.push_front(next) : waiting.push_back(next);
            }
        }
    }
}

/// A cellular automaton: random walls are smoothed by majority votes over 3 × 3 neighbourhoods.
Grid caves(int width, int height, const MazeRecipe& recipe) {
    constexpr int votes = 4;
    Grid grid = randomGrid(width, height, recipe.density, recipe.seed);
    for (int round = 0; round < votes; ++round) {
        Grid next(width, height, wallTerrain);
        for (int y = 1; y < height - 1; ++y) {
            for (int x = 1; x < width - 1; ++x) {
                int open = grid[{x, y}];
                for (const Cell step : moveSteps) {
                    open += grid[Cell{x, y} + step];
                }
                next[{x, y}] = open >= 5 ? openTerrain : wallTerrain;
            }
        }
        grid = std::move(next);
    }
    const auto open = std::ranges::find(grid.cells(), openTerrain);
    const Cell first = open == grid.cells().end() ? Cell{width / 2, height / 2}
                                                  : grid.cellAt(open - grid.cells().begin());
    grid[first] = openTerrain;
    joinCaves(grid, first);
    return grid;
}

/// Binary space partitioning: splits the area until each part fits a room, and joins each pair of
/// halves by a corridor. Returns a cell in one of the rooms.
Cell digRooms(Grid& grid, Cell low, Cell high, int roomSize, Random& random) {
    const Cell size = high - low + Cell{1, 1};
    if (std::max(size.x, size.y) <= roomSize + 1) {
        const auto within = [&](int first, int length) {
            const int side = std::min(length - random.below(length / 3 + 1), roomSize);
            return std::pair(first + random.below(length - side + 1), side);
        };
        const auto [x, width] = within(low.x, size.x);
        const auto [y, height] = within(low.y, size.y);
        drawRectangle(grid, {x, y}, {x + width - 1, y + height - 1}, openTerrain);
        return {x + width / 2, y + height / 2};
    }
    const bool upright = size.x >= size.y;
    const int length = upright ? size.x : size.y;
    const int cut = std::clamp(int(length * random.uniform(0.38, 0.62)), 1, length - 2);
    const Cell a =
        digRooms(grid, low, upright ? Cell{low.x + cut - 1, high.y} : Cell{high.x, low.y + cut - 1},
                 roomSize, random);
    const Cell b =
        digRooms(grid, upright ? Cell{low.x + cut + 1, low.y} : Cell{low.x, low.y + cut + 1}, high,
                 roomSize, random);
    drawRectangle(grid, a, {b.x, a.y}, openTerrain);
    drawRectangle(grid, {b.x, a.y}, b, openTerrain);
    return random.chance(0.5) ? a : b;
}

} // namespace

Grid generateMaze(int width, int height, const MazeRecipe& recipe) {
    if (recipe.generator == Generator::Random) {
        return randomGrid(width, height, recipe.density, recipe.seed);
    }
    Grid grid(width, height, wallTerrain);
    const std::string_view name = generatorNames[std::size_t(recipe.generator)];
    const int least = 2 + (recipe.generator < Generator::Caves ? recipe.corridor : 1);
    if (std::min(width, height) < least) {
        throw Error({.cause = concat(name, " needs at least ", least, " cells each way, found ",
                                     width, " x ", height)});
    }
    Random random(recipe.seed, name);
    if (recipe.generator == Generator::Rooms) {
        digRooms(grid, {1, 1}, {width - 2, height - 2}, std::max(recipe.roomSize, 2), random);
        return grid;
    }
    return recipe.generator == Generator::Caves ? caves(width, height, recipe)
                                                : passages(width, height, recipe, random);
}

} // namespace shoal
