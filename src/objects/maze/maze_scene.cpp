#include "objects/maze/maze_scene.h"

#include "search/random_grid.h"
#include "search/search.h"

#include <cmath>

namespace shoal {
namespace {

constexpr double secondsToSolve = 10;
constexpr double randomWallDensity = 0.3;
constexpr int sidesPerWallHeight = 64;

Value withEnds(const Value& keys, const Endpoints& ends) {
    return keys.with("start", toValue(ends.start)).with("goal", toValue(ends.goal));
}

/// Sets the speed of the search: many expansions per frame for a large map, and a low frame rate
/// for a small one.
void setSearchSpeed(Scene& scene, double expansions) {
    constexpr double lowestFrameRate = 2;
    const double usualRate = WorldSettings().frameRate;
    const double perSecond = expansions / secondsToSolve;
    if (perSecond < usualRate / 2) {
        scene.world =
            scene.world.with("frame_rate", std::max(lowestFrameRate, std::round(perSecond)));
    }
    Value& keys = scene.objects.front().keys;
    keys = keys.with("expansions_per_frame", std::max(1.0, std::round(perSecond / usualRate)));
}

} // namespace

Scene bareMazeScene(const Grid& grid, const MarkedEnds& ends) {
    Value keys = Value::record({{"rows", rowsOf(grid)}});
    keys = ends.start ? keys.with("start", toValue(*ends.start)) : keys;
    keys = ends.goal ? keys.with("goal", toValue(*ends.goal)) : keys;
    Scene scene;
    scene.objects.push_back({.id = scene.takeId(),
                             .type = std::string(mazeTypeName),
                             .name = std::string(mazeTypeName),
                             .keys = keys});
    return scene;
}

Scene playableMazeScene(const Grid& grid, const MarkedEnds& marked, double cellSize) {
    Scene scene = bareMazeScene(grid);
    scene.world =
        scene.world.with("bounds", boundsRoundMaze(grid.width(), grid.height(), cellSize));
    // On a large map, walls one cell high would look flat.
    const int cellsHigh = std::max(std::max(grid.width(), grid.height()) / sidesPerWallHeight, 1);
    for (const auto& [key, metres] :
         {std::pair("cell_size", cellSize), std::pair("wall_height", cellsHigh * cellSize)}) {
        if (metres != 1) {
            scene.objects.front().keys = scene.objects.front().keys.with(key, metres);
        }
    }
    if (const std::optional<Endpoints> ends = chooseEnds(grid, marked)) {
        scene.objects.front().keys = withEnds(scene.objects.front().keys, *ends);
        Search search(grid, {});
        search.start(ends->start, ends->goal);
        search.solve();
        setSearchSpeed(scene, double(search.expanded()));
    }
    return scene;
}

Scene randomMazeScene(std::uint64_t seed) {
    Scene scene = playableMazeScene(randomGrid(40, 26, randomWallDensity, seed));
    // Keep the normal frame rate, so that objects that are added later move smoothly.
    scene.world = scene.world.without("frame_rate");
    return scene;
}

Value starterMazeKeys(const WorldSettings& world, int earlier) {
    const Grid grid = randomGrid(24, 16, randomWallDensity, world.seed + earlier);
    const bool flat = world.dimensions == 2;
    const Vec3 size = world.bounds.size();
    const double fitting =
        std::min(size.x / grid.width(), (flat ? size.y : size.z) / grid.height());
    const double cellSize = fitting >= 0.1 ? std::floor(fitting * 20) / 20 : fitting;
    const Vec2 half = Vec2(grid.width(), grid.height()) * cellSize / 2.0;
    const Vec3 center = world.bounds.center();
    const Vec3 corner = flat ? Vec3(center.x - half.x, center.y + half.y, 0)
                             : Vec3(center.x - half.x, world.bounds.min.y + 4 * cellSize * earlier,
                                    center.z - half.y);
    const Value keys = Value::record({{"position", toValue(glm::round(corner * 1e6) / 1e6)},
                                      {"cell_size", cellSize},
                                      {"wall_height", cellSize},
                                      {"rows", rowsOf(grid)}});
    return withEnds(keys, farApartCells(grid).value_or(Endpoints()));
}

Value boundsRoundMaze(int width, int height, double cellSize) {
    const int headroom = std::max(4, std::max(width, height) / 4);
    return boxTable({}).write({Vec3(0), Vec3(width, headroom, height) * cellSize});
}

const SceneObject* firstMaze(const Scene& scene) {
    const auto maze = std::ranges::find(scene.objects, mazeTypeName, &SceneObject::type);
    return maze == scene.objects.end() ? nullptr : &*maze;
}

} // namespace shoal
