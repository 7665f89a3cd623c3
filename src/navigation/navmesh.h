#pragma once

#include "navigation/ground.h"
#include "physics/obstacles.h"

namespace shoal {

/// The agent for which a navigation mesh is built. Lengths are in metres.
struct NavmeshRules {
    double agentRadius = 0.25;
    double agentHeight = 1.8;
    /// In degrees.
    double maxSlope = 45;
    double maxClimb = 0.3;
    /// With 0, it is chosen from the agent and the level.
    double cellSize = 0;

    bool operator==(const NavmeshRules&) const = default;
};

/// All that a navigation mesh is built from.
struct NavmeshLayout {
    NavmeshRules rules;
    /// If the world has walls, this is their box. Its bottom is a floor.
    std::optional<Box> walls;
    std::vector<Obstacle> obstacles;

    bool operator==(const NavmeshLayout&) const = default;
};

/// Why a surface that faces up is not walkable.
enum class Hindrance { Steep, Low, Narrow };

/// The places where an agent can stand, as convex polygons.
struct Navmesh {
    /// It is null if nothing is walkable.
    std::shared_ptr<const Ground> ground;
    /// The polygons' triangles, which follow the height of the floor.
    TriangleMesh surface;
    /// The polygons' edges, in pieces that follow the floor too. Rim edges have no neighbour.
    std::vector<std::array<glm::vec3, 2>> rimEdges;
    std::vector<std::array<glm::vec3, 2>> innerEdges;
    /// For each Hindrance, the corners of triangles that cover where it applies.
    std::array<std::vector<glm::vec3>, 3> hindered;
    std::size_t polygonCount = 0;
    /// In square metres.
    double area = 0;
    /// The cell size that was used.
    double cellSize = 0;
    double agentRadius = 0;

    std::size_t bytes() const {
        std::size_t corners =
            2 * (rimEdges.size() + innerEdges.size()) + 8 * surface.vertices.size();
        for (const std::vector<glm::vec3>& each : hindered) {
            corners += each.size();
        }
        return corners * sizeof(glm::vec3);
    }
};

/// Returns the box round all that a navigation mesh would cover, if there is anything.
std::optional<Box> extentOf(const NavmeshLayout& layout);
/// Returns the size of the cells in which the layout is sampled. Throws Error if there would be
/// more than limits::navmeshCells.
double cellSizeOf(const NavmeshLayout& layout);
/// Returns about how many cells that makes in the plan.
double cellCountOf(const NavmeshLayout& layout);
/// Returns a hash of all that the result depends on, which equal shapes share.
std::uint64_t fingerprintOf(const NavmeshLayout& layout);

/// Whether Shoal was built with Recast. If not, `buildNavmesh` throws an Error that says so.
bool canBuildNavmeshes();
/// Builds a navigation mesh with Recast. Throws Error if the layout is too large.
Navmesh buildNavmesh(const NavmeshLayout& layout, const Progress& progress);

} // namespace shoal
