#include "benchmarks/search_workloads.h"

#include "core/error.h"
#include "core/input_file.h"
#include "core/random.h"
#include "formats/maps/map_file.h"
#include "formats/moving_ai_scenario.h"
#include "search/grid_drawing.h"
#include "search/maze_generators.h"
#include "search/random_grid.h"

#include <algorithm>
#include <filesystem>

namespace shoal::bench {
namespace {

constexpr std::size_t queriesPerMap = 200;
constexpr int side = 512;

/// Pairs of cells in the largest open area.
std::vector<Endpoints> randomQueries(Grid grid) {
    const std::optional<Endpoints> area = farApartCells(grid);
    if (!area) {
        return {};
    }
    floodFill(grid, area->start, dearestTerrain);
    Random random(1, "queries");
    const auto anywhere = [&] {
        while (true) {
            const Cell cell{random.below(grid.width()), random.below(grid.height())};
            if (grid[cell] == dearestTerrain) {
                return cell;
            }
        }
    };
    std::vector<Endpoints> queries(queriesPerMap);
    std::ranges::generate(queries, [&] { return Endpoints{anywhere(), anywhere()}; });
    return queries;
}

std::vector<Endpoints> publishedQueries(const std::string& path, const Grid& grid) {
    const auto all = inFile(path, [&] { return readMovingAiScenario(readTextFile(path)); });
    const std::size_t count = std::min(all.size(), queriesPerMap);
    std::vector<Endpoints> queries;
    for (std::size_t i = 0; i < count; ++i) {
        const Query& query = all[i * all.size() / count];
        if (grid.isOpen(query.start) && grid.isOpen(query.goal)) {
            queries.push_back({query.start, query.goal});
        }
    }
    return queries;
}

/// Square rooms, each wall of which has a door of `doorWidth` with the probability `doorChance`.
Grid rooms(int pitch, int doorWidth, double doorChance) {
    Grid grid(side, side);
    Random random(1, "rooms");
    for (int y = 0; y < side; y += pitch) {
        for (int x = 0; x < side; x += pitch) {
            for (const Cell along : {Cell{1, 0}, Cell{0, 1}}) {
                const auto at = [&](int n) { return Cell{x + n * along.x, y + n * along.y}; };
                drawRectangle(grid, at(0), at(pitch), wallTerrain);
                if (random.chance(doorChance)) {
                    const int door = 1 + random.below(pitch - doorWidth);
                    drawRectangle(grid, at(door), at(door + doorWidth - 1), openTerrain);
                }
            }
        }
    }
    return grid;
}

Grid cityBlocks() {
    Grid grid(side, side);
    Random random(1, "blocks");
    for (int block = 0; block < 260; ++block) {
        const Cell corner{random.below(side), random.below(side)};
        drawRectangle(grid, corner,
                      {corner.x + 4 + random.below(32), corner.y + 4 + random.below(32)},
                      wallTerrain);
    }
    return grid;
}

} // namespace

std::vector<SearchWorkload> loadSearchWorkloads(const std::string& folder) {
    std::vector<SearchWorkload> workloads;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string path = entry.path().string();
        if (extensionOf(path) == ".map") {
            const Grid grid = readMap(path).grid;
            workloads.push_back({entry.path().stem().string(), grid,
                                 std::filesystem::exists(path + ".scen")
                                     ? publishedQueries(path + ".scen", grid)
                                     : randomQueries(grid)});
        }
    }
    std::erase_if(workloads, [](const SearchWorkload& map) { return map.queries.empty(); });
    if (workloads.empty()) {
        throw Error(
            {.file = folder, .cause = error ? error.message() : "holds no .map file to search"});
    }
    std::ranges::sort(workloads, {}, &SearchWorkload::name);
    return workloads;
}

std::vector<SearchWorkload> generateLandmarkWorkloads() {
    constexpr int patchSide = 16;
    Grid terrain = randomGrid(side, side, 0.1, 1);
    for (std::size_t index = 0; index < terrain.cells().size(); ++index) {
        const Cell cell = terrain.cellAt(index);
        Random patch(terrain.indexOf({cell.x / patchSide, cell.y / patchSide}));
        terrain[cell] = Terrain(terrain[cell] * (1 + patch.below(dearestTerrain)));
    }
    std::vector<SearchWorkload> workloads{{"maze", generateMaze(side, side, {.corridor = 8})},
                                          {"weighted terrain", terrain}};
    for (SearchWorkload& workload : workloads) {
        workload.queries = randomQueries(workload.grid);
    }
    return workloads;
}

std::vector<SearchWorkload> generateSearchWorkloads() {
    std::vector<SearchWorkload> workloads{{"city blocks", cityBlocks()},
                                          {"corridors", rooms(9, 8, 0.55)},
                                          {"random 20 %", randomGrid(side, side, 0.2, 1)},
                                          {"rooms", rooms(16, 1, 0.8)}};
    for (SearchWorkload& workload : workloads) {
        workload.queries = randomQueries(workload.grid);
    }
    return workloads;
}

} // namespace shoal::bench
