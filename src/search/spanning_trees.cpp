#include "search/spanning_trees.h"

#include "search/grid_drawing.h"
#include "search/moves.h"

#include <numeric>

namespace shoal {
namespace {

/// A possible opening from a room to the adjacent room in the direction `move`.
struct Door {
    Cell room;
    int move;

    Cell wall() const { return room + moveSteps[move]; }
    Cell beyond() const { return room + moveSteps[move] * 2; }
};

void open(Grid& grid, const Door& door) {
    grid[door.room] = grid[door.wall()] = grid[door.beyond()] = openTerrain;
}

void addDoorsToNewRooms(const Grid& grid, Cell room, std::vector<Door>& doors) {
    for (int move = 0; move < straightMoves; ++move) {
        if (const Door door{room, move};
            grid.contains(door.beyond()) && !grid.isOpen(door.beyond())) {
            doors.push_back(door);
        }
    }
}

/// The recursive backtracker (randomised depth-first search), which makes long, winding passages.
void backtrack(Grid& grid, Cell first, Random& random) {
    std::vector<Door> doors;
    for (std::vector<Cell> trail{first}; !trail.empty(); doors.clear()) {
        addDoorsToNewRooms(grid, trail.back(), doors);
        if (doors.empty()) {
            trail.pop_back();
        } else {
            const Door door = doors[random.below(int(doors.size()))];
            open(grid, door);
            trail.push_back(door.beyond());
        }
    }
}

Door takeAny(std::vector<Door>& doors, Random& random) {
    std::swap(doors[random.below(int(doors.size()))], doors.back());
    const Door door = doors.back();
    doors.pop_back();
    return door;
}

/// Randomised Prim's algorithm, which makes many short dead ends.
void carveByPrim(Grid& grid, Cell first, Random& random) {
    std::vector<Door> doors;
    addDoorsToNewRooms(grid, first, doors);
    while (!doors.empty()) {
        if (const Door door = takeAny(doors, random); !grid.isOpen(door.beyond())) {
            open(grid, door);
            addDoorsToNewRooms(grid, door.beyond(), doors);
        }
    }
}

template <class Visit>
void forEachRoom(const Grid& grid, Visit visit) {
    for (int y = 1; y < grid.height(); y += 2) {
        for (int x = 1; x < grid.width(); x += 2) {
            visit(Cell{x, y});
        }
    }
}

int numberOf(const Grid& grid, Cell room) {
    return room.y / 2 * (grid.width() / 2) + room.x / 2;
}

/// Randomised Kruskal's algorithm: opens the doors in random order, and uses union-find to skip
/// those between rooms that are already connected.
void carveByKruskal(Grid& grid, Random& random) {
    std::vector<Door> doors;
    forEachRoom(grid, [&](Cell room) {
        for (const Door door : {Door{room, 0}, Door{room, 1}}) {
            if (grid.contains(door.beyond())) {
                doors.push_back(door);
            }
        }
    });
    std::vector<int> parents(std::size_t(grid.width() / 2) * (grid.height() / 2));
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](Cell room) {
        int number = numberOf(grid, room);
        for (; parents[number] != number; number = parents[number]) {
            parents[number] = parents[parents[number]];
        }
        return number;
    };
    while (!doors.empty()) {
        const Door door = takeAny(doors, random);
        if (const int a = rootOf(door.room), b = rootOf(door.beyond()); a != b) {
            parents[std::max(a, b)] = std::min(a, b);
            open(grid, door);
        }
    }
}

/// Wilson's algorithm: loop-erased random walks, which make every spanning tree equally likely.
void carveByWilson(Grid& grid, Random& random) {
    std::vector<std::uint8_t> lastExits(std::size_t(grid.width() / 2) * (grid.height() / 2));
    forEachRoom(grid, [&](Cell first) {
        for (Cell room = first; !grid.isOpen(room);) {
            if (const Door door{room, random.below(straightMoves)}; grid.contains(door.beyond())) {
                lastExits[numberOf(grid, room)] = door.move;
                room = door.beyond();
            }
        }
        for (Cell room = first; !grid.isOpen(room);) {
            const Door door{room, lastExits[numberOf(grid, room)]};
            grid[room] = grid[door.wall()] = openTerrain;
            room = door.beyond();
        }
    });
}

/// Recursive division: splits an open area by a wall with one gap, and then splits each half.
void divide(Grid& grid, Random& random) {
    std::vector<std::pair<Cell, Cell>> halls{{{1, 1}, {grid.width() - 2, grid.height() - 2}}};
    drawRectangle(grid, halls[0].first, halls[0].second, openTerrain);
    while (!halls.empty()) {
        const auto [low, high] = halls.back();
        halls.pop_back();
        const Cell gaps{(high.x - low.x) / 2, (high.y - low.y) / 2};
        if (gaps.x == 0 || gaps.y == 0) {
            continue;
        }
        if (random.below(gaps.x + gaps.y) < gaps.x) {
            const int x = low.x + 1 + 2 * random.below(gaps.x);
            drawRectangle(grid, {x, low.y}, {x, high.y}, wallTerrain);
            grid[{x, low.y + 2 * random.below(gaps.y + 1)}] = openTerrain;
            halls.insert(halls.end(), {{low, {x - 1, high.y}}, {{x + 1, low.y}, high}});
        } else {
            const int y = low.y + 1 + 2 * random.below(gaps.y);
            drawRectangle(grid, {low.x, y}, {high.x, y}, wallTerrain);
            grid[{low.x + 2 * random.below(gaps.x + 1), y}] = openTerrain;
            halls.insert(halls.end(), {{low, {high.x, y - 1}}, {{low.x, y + 1}, high}});
        }
    }
}

} // namespace

Grid spanningTree(Cell rooms, Generator generator, Random& random) {
    Grid grid(2 * rooms.x + 1, 2 * rooms.y + 1, wallTerrain);
    const Cell first{1 + 2 * random.below(rooms.x), 1 + 2 * random.below(rooms.y)};
    grid[first] = openTerrain;
    switch (generator) {
    case Generator::Backtracker:
        backtrack(grid, first, random);
        break;
    case Generator::Prim:
        carveByPrim(grid, first, random);
        break;
    case Generator::Kruskal:
        carveByKruskal(grid, random);
        break;
    case Generator::Wilson:
        carveByWilson(grid, random);
        break;
    default:
        divide(grid, random);
    }
    return grid;
}

} // namespace shoal
