#include "navigation/recast/voxel_field.h"

#include "core/error.h"
#include "core/math.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/trigonometric.hpp>

namespace shoal {
namespace {

/// A face that is steeper than about 80° is a wall, and needs no explanation.
constexpr double wallCosine = 0.17;

/// The floor of the extent lies just below the top of the first voxel, so that its height, and that
/// of a step of whole voxels, comes out exactly.
VoxelFrame frameFor(const NavmeshLayout& layout, const Box& extent) {
    constexpr double mostVoxelsHigh = RC_SPAN_MAX_HEIGHT - 300;
    static constexpr double mostAgentVoxels = 250;
    const NavmeshRules& rules = layout.rules;
    const double width = cellSizeOf(layout);
    const double height =
        std::max({std::min(rules.agentRadius / 5, rules.agentHeight / 8),
                  rules.agentHeight / mostAgentVoxels, extent.size().y / mostVoxelsHigh});
    // On a slope the floor rises from cell to cell, and that must not count as a step.
    const double slopeRise = width * math::tan(glm::radians(std::min(rules.maxSlope, 80.0)));
    const auto voxels = [](double count) { return int(std::min(count, mostAgentVoxels)); };
    return {extent.min - Vec3(0, 0.99 * height, 0),
            width,
            height,
            std::max(voxels(std::ceil(rules.agentHeight / height - 1e-6)), 3),
            voxels(std::max(std::floor(rules.maxClimb / height + 1e-6),
                            std::ceil(slopeRise / height - 1e-6))),
            voxels(std::min(std::ceil(rules.agentRadius / width - 1e-6), 100.0))};
}

/// A walkable voxel's column, and the height of its top in voxels.
struct FloorVoxel {
    int z;
    int top;
    int x;

    auto operator<=>(const FloorVoxel&) const = default;
};

std::vector<FloorVoxel> floorsOf(const rcHeightfield& field) {
    std::vector<FloorVoxel> voxels;
    for (int z = 0; z < field.height; ++z) {
        const auto rowBegin = std::ssize(voxels);
        for (int x = 0; x < field.width; ++x) {
            for (const rcSpan* span = field.spans[z * field.width + x]; span; span = span->next) {
                if (span->area != RC_NULL_AREA) {
                    voxels.push_back({z, int(span->smax), x});
                }
            }
        }
        std::sort(voxels.begin() + rowBegin, voxels.end());
    }
    return voxels;
}

std::vector<FloorVoxel> floorsOf(const rcCompactHeightfield& field) {
    std::vector<FloorVoxel> voxels;
    for (int z = 0; z < field.height; ++z) {
        const auto rowBegin = std::ssize(voxels);
        for (int x = 0; x < field.width; ++x) {
            const rcCompactCell& cell = field.cells[z * field.width + x];
            for (unsigned index = cell.index; index < unsigned(cell.index + cell.count); ++index) {
                if (field.areas[index] != RC_NULL_AREA) {
                    voxels.push_back({z, field.spans[index].y, x});
                }
            }
        }
        std::sort(voxels.begin() + rowBegin, voxels.end());
    }
    return voxels;
}

/// Returns triangles over the voxels that a filter has removed, with one rectangle for each run.
std::vector<glm::vec3> removedBetween(const std::vector<FloorVoxel>& before,
                                      const std::vector<FloorVoxel>& after,
                                      const VoxelFrame& frame) {
    std::vector<FloorVoxel> removed;
    std::ranges::set_difference(before, after, std::back_inserter(removed));
    std::vector<glm::vec3> corners;
    for (std::size_t begin = 0, end = 0; begin < removed.size(); begin = end) {
        const auto [z, top, x] = removed[begin];
        while (end < removed.size() && removed[end] == FloorVoxel{z, top, x + int(end - begin)}) {
            ++end;
        }
        for (const int corner : {0, 2, 3, 0, 3, 1}) {
            const Vec3 voxel(x + (corner & 1) * int(end - begin), top, z + corner / 2);
            corners.emplace_back(frame.origin +
                                 voxel * Vec3(frame.width, frame.height, frame.width));
        }
    }
    return corners;
}

} // namespace

void requireBuilt(bool succeeded) {
    if (!succeeded) {
        throw Error({.cause = "Recast could not build it. The level may be too intricate for one "
                              "navmesh; try a larger cell_size"});
    }
}

VoxelField::VoxelField(const NavmeshLayout& layout, const Box& extent, Navmesh& navmesh,
                       const Progress& progress)
    : m_frame(frameFor(layout, extent)) {
    rcContext context(false);
    rcHeightfield field;
    const Vec3 cells = glm::max(glm::ceil(extent.size() / m_frame.width - 1e-6), 1.0);
    const glm::vec3 low(0);
    const glm::vec3 high(cells.x * m_frame.width,
                         extent.size().y + (m_frame.agentHeight + 2) * m_frame.height,
                         cells.z * m_frame.width);
    requireBuilt(rcCreateHeightfield(&context, field, int(cells.x), int(cells.z),
                                     glm::value_ptr(low), glm::value_ptr(high),
                                     float(m_frame.width), float(m_frame.height)));

    const double leastCosine = math::cos(glm::radians(layout.rules.maxSlope)) - 1e-6;
    std::vector<glm::vec3>& steep = navmesh.hindered[std::size_t(Hindrance::Steep)];
    const auto rasterize = [&](const Triangle& triangle) {
        const double cosine = direction(areaVector(triangle)).y;
        if (cosine < leastCosine && cosine > wallCosine) {
            steep.insert(steep.end(), triangle.begin(), triangle.end());
        }
        const std::array<glm::vec3, 3> corners{triangle[0] - m_frame.origin,
                                               triangle[1] - m_frame.origin,
                                               triangle[2] - m_frame.origin};
        progress.checkCancelled();
        requireBuilt(rcRasterizeTriangle(&context, glm::value_ptr(corners[0]),
                                         glm::value_ptr(corners[1]), glm::value_ptr(corners[2]),
                                         cosine >= leastCosine ? RC_WALKABLE_AREA : RC_NULL_AREA,
                                         field, m_frame.agentClimb));
    };
    if (const std::optional<Box>& walls = layout.walls) {
        rasterize({walls->corner(0), walls->corner(4), walls->corner(5)});
        rasterize({walls->corner(0), walls->corner(5), walls->corner(1)});
    }
    for (const Obstacle& obstacle : layout.obstacles) {
        const TriangleMesh mesh = obstacle.collider->surface();
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            Triangle triangle = mesh.triangle(index);
            for (Vec3& corner : triangle) {
                corner = obstacle.placement.toWorld(corner * obstacle.scale);
            }
            rasterize(triangle);
        }
    }

    rcFilterLowHangingWalkableObstacles(&context, m_frame.agentClimb, field);
    const std::vector<FloorVoxel> level = floorsOf(field);
    rcFilterWalkableLowHeightSpans(&context, m_frame.agentHeight, field);
    const std::vector<FloorVoxel> tall = floorsOf(field);
    navmesh.hindered[std::size_t(Hindrance::Low)] = removedBetween(level, tall, m_frame);
    progress.checkCancelled();
    requireBuilt(rcBuildCompactHeightfield(&context, m_frame.agentHeight, m_frame.agentClimb, field,
                                           m_floors));
    progress.checkCancelled();
    requireBuilt(rcErodeWalkableArea(&context, m_frame.agentRadius, m_floors));
    navmesh.hindered[std::size_t(Hindrance::Narrow)] =
        removedBetween(tall, floorsOf(m_floors), m_frame);
}

} // namespace shoal
