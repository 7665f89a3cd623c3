#include "navigation/recast/floor_graph.h"

#include "physics/disjoint_sets.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <span>

namespace shoal {
namespace {

/// A region's walls have at most this many straight runs of voxel sides.
constexpr int mostWallRuns = 256;
/// These are two of Recast's four directions.
constexpr int alongZ = 1;
constexpr int alongX = 2;

/// A walkable voxel.
struct Floor {
    /// The x and z of its column.
    glm::ivec2 column;
    /// The index of its span.
    std::uint32_t index;

    bool operator==(const Floor&) const = default;
};

template <class Visit>
void forEachFloor(const rcCompactHeightfield& field, Visit visit) {
    for (int z = 0; z < field.height; ++z) {
        for (int x = 0; x < field.width; ++x) {
            const rcCompactCell& cell = field.cells[z * field.width + x];
            for (unsigned index = cell.index; index < unsigned(cell.index + cell.count); ++index) {
                if (field.areas[index] != RC_NULL_AREA) {
                    visit(Floor{{x, z}, index});
                }
            }
        }
    }
}

std::optional<Floor> neighbourOf(const rcCompactHeightfield& field, const Floor& floor, int way) {
    const int layer = rcGetCon(field.spans[floor.index], way);
    if (layer == RC_NOT_CONNECTED) {
        return std::nullopt;
    }
    const glm::ivec2 column = floor.column + glm::ivec2(rcGetDirOffsetX(way), rcGetDirOffsetY(way));
    const unsigned index = field.cells[column.y * field.width + column.x].index + unsigned(layer);
    return field.areas[index] != RC_NULL_AREA ? std::optional(Floor{column, index}) : std::nullopt;
}

/// Returns the number of straight runs of wall that end at the sides of a voxel.
int wallRunsEndingAt(const rcCompactHeightfield& field, const Floor& floor) {
    int runs = 0;
    for (int way = 0; way < 4; ++way) {
        if (!neighbourOf(field, floor, way)) {
            const std::optional<Floor> next = neighbourOf(field, floor, (way + 1) % 4);
            runs += next && !neighbourOf(field, *next, way) ? 0 : 1;
        }
    }
    return runs;
}

/// A region must be connected, so each piece of the old one in a box gets its own number.
bool numberPieces(rcCompactHeightfield& field, std::span<const Floor> floors, glm::ivec2 low,
                  glm::ivec2 high) {
    const unsigned short old = field.spans[floors.front().index].reg;
    for (const Floor& seed : floors) {
        if (field.spans[seed.index].reg != old) {
            continue;
        }
        if (++field.maxRegions >= RC_BORDER_REG) {
            return false;
        }
        for (std::vector<Floor> open{seed}; !open.empty();) {
            const Floor floor = open.back();
            open.pop_back();
            unsigned short& region = field.spans[floor.index].reg;
            if (region != old || glm::clamp(floor.column, low, high) != floor.column) {
                continue;
            }
            region = field.maxRegions;
            for (int way = 0; way < 4; ++way) {
                if (const std::optional<Floor> next = neighbourOf(field, floor, way)) {
                    open.push_back(*next);
                }
            }
        }
    }
    return true;
}

/// Halves the bounding box of a region's voxels until each part is simple enough. Returns false if
/// the region numbers run out.
bool splitRegion(rcCompactHeightfield& field, std::span<Floor> floors) {
    int runs = 0;
    glm::ivec2 low = floors.front().column;
    glm::ivec2 high = low;
    for (const Floor& floor : floors) {
        runs += wallRunsEndingAt(field, floor);
        low = glm::min(low, floor.column);
        high = glm::max(high, floor.column);
    }
    if (runs <= mostWallRuns || low == high) {
        return numberPieces(field, floors, low, high);
    }
    const int axis = high.x - low.x >= high.y - low.y ? 0 : 1;
    const int middle = (low[axis] + high[axis]) / 2;
    const auto upper = std::ranges::partition(
        floors, [&](const Floor& floor) { return floor.column[axis] <= middle; });
    return splitRegion(field, {floors.begin(), upper.begin()}) && splitRegion(field, upper);
}

} // namespace

/// Each link that closes a cycle goes round either a square of four voxels or a hole.
std::int64_t countHoles(const rcCompactHeightfield& floors) {
    DisjointSets joined;
    joined.reset(std::size_t(floors.spanCount));
    std::int64_t holes = 0;
    forEachFloor(floors, [&](const Floor& floor) {
        const std::optional<Floor> nextInX = neighbourOf(floors, floor, alongX);
        const std::optional<Floor> nextInZ = neighbourOf(floors, floor, alongZ);
        for (const std::optional<Floor>& next : {nextInX, nextInZ}) {
            if (next) {
                holes += joined.findRoot(floor.index) == joined.findRoot(next->index) ? 1 : 0;
                joined.unite(floor.index, next->index);
            }
        }
        if (nextInX && nextInZ) {
            const std::optional<Floor> corner = neighbourOf(floors, *nextInX, alongZ);
            holes -= corner && corner == neighbourOf(floors, *nextInZ, alongX) ? 1 : 0;
        }
    });
    return holes;
}

bool splitIntricateRegions(rcCompactHeightfield& floors) {
    const auto regionOf = [&](const Floor& floor) { return floors.spans[floor.index].reg; };
    // Region 0 holds the islands that are too small to keep.
    std::vector<int> runs(std::size_t{1} << 16U);
    forEachFloor(floors, [&](const Floor& floor) {
        runs[regionOf(floor)] += regionOf(floor) == 0 ? 0 : wallRunsEndingAt(floors, floor);
    });
    std::vector<std::vector<Floor>> intricate(runs.size());
    forEachFloor(floors, [&](const Floor& floor) {
        if (runs[regionOf(floor)] > mostWallRuns) {
            intricate[regionOf(floor)].push_back(floor);
        }
    });
    return std::ranges::all_of(intricate, [&](std::vector<Floor>& region) {
        return region.empty() || splitRegion(floors, region);
    });
}

} // namespace shoal
