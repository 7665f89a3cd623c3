#include "search/random_grid.h"

#include "core/random.h"

namespace shoal {

Grid randomGrid(int width, int height, double density, std::uint64_t seed) {
    Grid grid(width, height);
    Random random(seed, "random grid");
    for (int y = 0; y < height; ++y) {
        for (Terrain& terrain : grid.row(y)) {
            terrain = random.chance(density) ? wallTerrain : openTerrain;
        }
    }
    return grid;
}

} // namespace shoal
