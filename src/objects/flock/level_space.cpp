#include "objects/flock/level_space.h"

#include "core/random.h"

namespace shoal {

bool reachesIntoLevel(const Box& box, const Obstacles& obstacles) {
    constexpr int samples = 2000;
    constexpr int enough = 10;
    Random random(0);
    int inside = 0;
    for (int sample = 0; obstacles.levelBounds() && sample < samples && inside < enough; ++sample) {
        inside += obstacles.levelFloorBelow(random.within(box)) ? 1 : 0;
    }
    return inside == enough;
}

} // namespace shoal
