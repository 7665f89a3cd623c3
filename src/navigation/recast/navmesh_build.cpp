// The second half of Recast's pipeline: from walkable voxels to Detour's polygons.

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "navigation/recast/floor_graph.h"
#include "navigation/recast/navmesh_ground.h"
#include "navigation/recast/voxel_field.h"

#include <DetourNavMeshBuilder.h>

namespace shoal {
namespace {

/// A polygon's edge strays from the voxels by at most this many cells.
constexpr float outlineErrorCells = 0.9F;
constexpr int longestEdgeCells = 96;
/// An island of fewer cells than this is dropped, and a region of fewer is merged into another.
constexpr int leastIslandCells = 4;
constexpr int leastRegionCells = 400;
/// The floor's height is sampled at this distance in cells, and followed within so many voxels.
constexpr float heightSampleCells = 4;
constexpr float heightErrorVoxels = 1.5F;

using DetailMesh = std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)>;

/// Throws Error if the floors have more of something than one navmesh can hold.
void requireAtMost(std::int64_t most, std::int64_t count, std::string_view things) {
    if (count > most) {
        throw Error({.cause = concat("its floors have ", count, " ", things,
                                     ", and a navmesh can have at most ", most,
                                     ". Leave out small obstacles, or make the world smaller")});
    }
}

std::int64_t countCorners(const rcContourSet& outlines) {
    std::int64_t corners = 0;
    for (const rcContour& outline : std::span(outlines.conts, std::size_t(outlines.nconts))) {
        corners += outline.nverts < 3 ? 0 : outline.nverts;
    }
    return corners;
}

/// Recast sees only surfaces, so it finds a floor inside each tall solid. That one is switched off.
void flagWalkablePolygons(rcPolyMesh& mesh, const VoxelFrame& frame, const NavmeshLayout& layout) {
    const Obstacles obstacles(layout.obstacles, {.boundary = Boundary::Open}, 0);
    for (int polygon = 0; polygon < mesh.npolys; ++polygon) {
        Vec3 sum(0);
        int count = 0;
        for (const unsigned short vertex :
             std::span(mesh.polys + std::ptrdiff_t(2) * polygon * mesh.nvp, mesh.nvp)) {
            if (vertex != RC_MESH_NULL_IDX) {
                const unsigned short* voxel = mesh.verts + std::ptrdiff_t(3) * vertex;
                sum += Vec3(voxel[0], voxel[1], voxel[2]);
                ++count;
            }
        }
        const Vec3 waist = frame.origin +
                           sum / double(count) * Vec3(frame.width, frame.height, frame.width) +
                           Vec3(0, layout.rules.agentHeight / 2, 0);
        mesh.flags[polygon] = obstacles.contain(waist, 0) ? 0 : 1;
    }
}

std::unique_ptr<dtNavMesh> detourMeshOf(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail,
                                        const NavmeshRules& rules) {
    dtNavMeshCreateParams parameters{.verts = mesh.verts,
                                     .vertCount = mesh.nverts,
                                     .polys = mesh.polys,
                                     .polyFlags = mesh.flags,
                                     .polyAreas = mesh.areas,
                                     .polyCount = mesh.npolys,
                                     .nvp = mesh.nvp,
                                     .detailMeshes = detail.meshes,
                                     .detailVerts = detail.verts,
                                     .detailVertsCount = detail.nverts,
                                     .detailTris = detail.tris,
                                     .detailTriCount = detail.ntris,
                                     .walkableHeight = float(rules.agentHeight),
                                     .walkableRadius = float(rules.agentRadius),
                                     .walkableClimb = float(rules.maxClimb),
                                     .cs = mesh.cs,
                                     .ch = mesh.ch,
                                     .buildBvTree = true};
    std::ranges::copy(mesh.bmin, parameters.bmin);
    std::ranges::copy(mesh.bmax, parameters.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    requireBuilt(dtCreateNavMeshData(&parameters, &data, &size));
    auto result = std::make_unique<dtNavMesh>();
    requireBuilt(dtStatusSucceed(result->init(data, size, DT_TILE_FREE_DATA)));
    return result;
}

/// Copies the walkable polygons' triangles and edges into the navmesh.
void addShapes(const dtMeshTile& tile, const Vec3& origin, Navmesh& navmesh) {
    std::vector<glm::vec3> corners;
    for (int index = 0; index < tile.header->polyCount; ++index) {
        const dtPoly& polygon = tile.polys[index];
        const dtPolyDetail& detail = tile.detailMeshes[index];
        if (polygon.flags == 0) {
            continue;
        }
        ++navmesh.polygonCount;
        const auto vertexAt = [&](unsigned vertex) {
            return origin +
                   toVec3(vertex < polygon.vertCount
                              ? tile.verts + std::ptrdiff_t(3) * polygon.verts[vertex]
                              : tile.detailVerts + std::ptrdiff_t(3) * (detail.vertBase + vertex -
                                                                        polygon.vertCount));
        };
        for (unsigned number = 0; number < detail.triCount; ++number) {
            const unsigned char* triangle =
                tile.detailTris + std::ptrdiff_t(4) * (detail.triBase + number);
            for (int side = 0; side < 3; ++side) {
                const Vec3 from = vertexAt(triangle[side]);
                const Vec3 to = vertexAt(triangle[(side + 1) % 3]);
                corners.emplace_back(from);
                for (unsigned edge = 0; edge < polygon.vertCount; ++edge) {
                    const Vec2 begin = toPlan(vertexAt(edge), 3);
                    const Vec2 along = toPlan(vertexAt((edge + 1) % polygon.vertCount), 3) - begin;
                    const auto isOnEdge = [&](const Vec3& point) {
                        return std::abs(glm::dot(toPlan(point, 3) - begin, rightOf(along))) <
                               0.01 * navmesh.cellSize * glm::length(along);
                    };
                    // An inner edge is added by the later of its two polygons.
                    if (polygon.neis[edge] <= index && isOnEdge(from) && isOnEdge(to)) {
                        (polygon.neis[edge] == 0 ? navmesh.rimEdges : navmesh.innerEdges)
                            .push_back({from, to});
                        break;
                    }
                }
            }
        }
    }
    navmesh.surface = welded(corners);
    for (std::size_t index = 0; index < navmesh.surface.triangles.size(); ++index) {
        navmesh.area += glm::length(areaVector(navmesh.surface.triangle(index)));
    }
}

} // namespace

bool canBuildNavmeshes() {
    return true;
}

Navmesh buildNavmesh(const NavmeshLayout& layout, const Progress& progress) {
    Navmesh navmesh{.cellSize = cellSizeOf(layout), .agentRadius = layout.rules.agentRadius};
    const std::optional<Box> extent = extentOf(layout);
    if (!extent) {
        return navmesh;
    }
    VoxelField field(layout, *extent, navmesh, progress);
    // Merging regions takes quadratic time, so a hopeless level is refused before that.
    requireAtMost(limits::navmeshHoles, countHoles(field.floors()), "holes round obstacles");
    const VoxelFrame& frame = field.frame();
    rcContext context(false);
    const auto stage = [&](double share, bool succeeded) {
        requireBuilt(succeeded);
        progress.report(share);
    };
    stage(0.5, rcBuildDistanceField(&context, field.floors()));
    stage(0.7, rcBuildRegions(&context, field.floors(), 0, leastIslandCells, leastRegionCells));
    requireBuilt(splitIntricateRegions(field.floors()));
    rcContourSet outlines;
    stage(0.8,
          rcBuildContours(&context, field.floors(), outlineErrorCells, longestEdgeCells, outlines));
    requireAtMost(limits::navmeshCorners, countCorners(outlines), "corners");
    rcPolyMesh mesh;
    stage(0.9, rcBuildPolyMesh(&context, outlines, DT_VERTS_PER_POLYGON, mesh));
    if (mesh.npolys == 0) {
        return navmesh;
    }
    const DetailMesh detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    stage(1, rcBuildPolyMeshDetail(&context, mesh, field.floors(),
                                   heightSampleCells * float(frame.width),
                                   heightErrorVoxels * float(frame.height), *detail));
    // Recast raises the detail mesh by one voxel, which would make agents hover.
    for (std::ptrdiff_t vertex = 0; vertex < detail->nverts; ++vertex) {
        detail->verts[3 * vertex + 1] -= float(frame.height);
    }
    flagWalkablePolygons(mesh, frame, layout);
    std::unique_ptr<dtNavMesh> detour = detourMeshOf(mesh, *detail, layout.rules);
    addShapes(*std::as_const(*detour).getTile(0), frame.origin, navmesh);
    if (navmesh.polygonCount > 0) {
        navmesh.ground = std::make_shared<NavmeshGround>(std::move(detour), frame.origin,
                                                         layout.rules.agentRadius);
    }
    return navmesh;
}

} // namespace shoal
