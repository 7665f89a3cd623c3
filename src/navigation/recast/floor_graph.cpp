#include "navigation/recast/floor_graph.h"

#include "physics/disjoint_sets.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <utility>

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

/// Returns whether a voxel's region passes over it, or over a column next to it, on another storey.
bool isOverlapped(const rcCompactHeightfield& field, const Floor& floor) {
    const rcCompactSpan& own = field.spans[floor.index];
    const glm::ivec2 low = glm::max(floor.column - 1, 0);
    const glm::ivec2 high = glm::min(floor.column + 1, {field.width - 1, field.height - 1});
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const rcCompactCell& cell = field.cells[z * field.width + x];
            for (const rcCompactSpan& other : std::span(field.spans + cell.index, cell.count)) {
                if (other.reg == own.reg && other.y - own.y >= field.walkableHeight) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Returns what a voxel adds to its region's intricacy. One overlap alone is too much.
std::int64_t intricacyAt(const rcCompactHeightfield& field, const Floor& floor) {
    return isOverlapped(field, floor) ? mostWallRuns + 1 : wallRunsEndingAt(field, floor);
}

/// Gives a new region number to the voxels of the seed's region that it can reach through columns
/// for which `isWithin` holds, and returns them.
template <class IsWithin>
std::vector<Floor> cutPiece(rcCompactHeightfield& field, const Floor& seed, IsWithin isWithin) {
    const unsigned short old = std::exchange(field.spans[seed.index].reg, ++field.maxRegions);
    std::vector<Floor> piece{seed};
    for (std::size_t done = 0; done < piece.size(); ++done) {
        for (int way = 0; way < 4; ++way) {
            if (const std::optional<Floor> next = neighbourOf(field, piece[done], way);
                next && field.spans[next->index].reg == old && isWithin(next->column)) {
                field.spans[next->index].reg = field.maxRegions;
                piece.push_back(*next);
            }
        }
    }
    return piece;
}

/// Cuts a region through the middle of its bounding box, and each connected piece again, until all
/// are simple enough. Returns false if the region numbers run out.
bool splitRegion(rcCompactHeightfield& field, std::span<const Floor> floors) {
    std::int64_t intricacy = 0;
    glm::ivec2 low = floors.front().column;
    glm::ivec2 high = low;
    for (const Floor& floor : floors) {
        intricacy += intricacyAt(field, floor);
        low = glm::min(low, floor.column);
        high = glm::max(high, floor.column);
    }
    if (intricacy <= mostWallRuns || low == high) {
        return true;
    }
    const int axis = high.x - low.x >= high.y - low.y ? 0 : 1;
    const auto isLower = [&](glm::ivec2 column) {
        return column[axis] <= (low[axis] + high[axis]) / 2;
    };
    const unsigned short old = field.spans[floors.front().index].reg;
    return std::ranges::all_of(floors, [&](const Floor& seed) {
        const auto isOnSameSide = [&](glm::ivec2 column) {
            return isLower(column) == isLower(seed.column);
        };
        return field.spans[seed.index].reg != old ||
               (field.maxRegions + 1 < RC_BORDER_REG &&
                splitRegion(field, cutPiece(field, seed, isOnSameSide)));
    });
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
    std::vector<std::int64_t> intricacies(std::size_t{1} << 16U);
    forEachFloor(floors, [&](const Floor& floor) {
        intricacies[regionOf(floor)] += regionOf(floor) == 0 ? 0 : intricacyAt(floors, floor);
    });
    std::vector<std::vector<Floor>> intricate(intricacies.size());
    forEachFloor(floors, [&](const Floor& floor) {
        if (intricacies[regionOf(floor)] > mostWallRuns) {
            intricate[regionOf(floor)].push_back(floor);
        }
    });
    return std::ranges::all_of(intricate, [&](const std::vector<Floor>& region) {
        return region.empty() || splitRegion(floors, region);
    });
}

} // namespace shoal
