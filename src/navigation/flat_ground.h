#pragma once

#include "navigation/maze_guide.h"
#include "navigation/obstacle_walls.h"
#include "navigation/walk_lattice.h"

#include <mutex>

namespace shoal {

/// All that a FlatGround is made from.
struct FlatLayout {
    Environment environment;
    BodySize body;
    /// The obstacles that stand still, except for the maze's own walls.
    std::vector<Obstacle> obstacles;
    /// Its start and its goal are ignored.
    std::optional<MazeCourse> maze;

    bool operator==(const FlatLayout&) const = default;
};

/// Level ground among obstacles: a maze's cells, or else the world's floor, or the plane of a 2D
/// world. The edge of a wrapped world is a wall.
class FlatGround final : public Ground {
public:
    /// Throws Error if the maze is tilted.
    explicit FlatGround(FlatLayout layout);

    const FlatLayout& layout() const { return m_layout; }

    Box bounds() const override;
    std::vector<Foothold> footholdsAt(Vec2 place) const override;
    std::optional<Foothold> nearestFoothold(const Vec3& point) const override;
    void addWalls(const Foothold& foothold, double reach, NearWalls& walls) const override;
    Foothold moved(const Foothold& from, Vec2 to) const override { return {to, from.height}; }
    double costAt(const Foothold& foothold) const override { return terrainAt(foothold.place); }
    std::shared_ptr<const Way> wayTo(const Vec3& goal, const Progress& progress) const override;
    std::int64_t searchNodes() const override;

    /// Whether a body with that share of the radius can go straight between two places, over ground
    /// of one cost.
    bool sees(Vec2 from, Vec2 to, double radiusShare) const;

private:
    Vec2 toLocal(Vec2 place) const { return m_lattice.toLocal(place); }
    Cell cellAt(Vec2 local) const;
    /// Outside a maze and in its walls, the result is 1.
    Terrain terrainAt(Vec2 place) const;
    bool isInMazeWall(Vec2 place) const;
    void addMazeWalls(Vec2 local, double reach, NearWalls& walls) const;
    bool findWalls(Vec2 place, double reach, NearWalls& walls) const;
    bool isFree(Vec2 place) const;
    std::optional<Vec2> freePlaceNear(Vec2 place, double range) const;
    void chooseLattice();
    std::vector<LatticeNode> surveyLattice(const Progress& progress) const;

    FlatLayout m_layout;
    Obstacles m_obstacles;
    ObstacleWalls m_walls;
    double m_height = 0;
    /// The size of the ground along the lattice's axes, in metres.
    Vec2 m_size{0};
    /// Whether agents must stay within that size.
    bool m_isFenced = true;
    LatticeFrame m_lattice;
    /// The lattice is surveyed when the first way is asked for.
    mutable std::mutex m_surveying;
    mutable std::vector<LatticeNode> m_nodes;
};

} // namespace shoal
