#pragma once

#include "navigation/ground.h"

#include <DetourNavMesh.h>

class dtNavMeshQuery;

namespace shoal {

inline Vec3 toVec3(const float* coordinates) {
    return {coordinates[0], coordinates[1], coordinates[2]};
}

/// A point on the edge between two polygons. Ways are searched from waypoint to waypoint.
struct EdgePoint {
    Vec3 position;
    std::array<std::uint32_t, 2> polygons;
    /// In the plan, across the edge and into the second polygon.
    Vec2 across;
};

/// The ground of a navigation mesh, which is queried with Detour. The mesh already keeps an agent's
/// radius from walls, so here an agent is a point.
class NavmeshGround final : public Ground {
public:
    /// The mesh has one tile, and its coordinates are relative to `origin`.
    NavmeshGround(std::unique_ptr<dtNavMesh> mesh, const Vec3& origin, double agentRadius);

    Box bounds() const override { return m_bounds; }
    std::vector<Foothold> footholdsAt(Vec2 place) const override;
    std::optional<Foothold> nearestFoothold(const Vec3& point) const override;
    void addWalls(const Foothold& foothold, double reach, NearWalls& walls) const override;
    Foothold moved(const Foothold& from, Vec2 to) const override;
    double costAt(const Foothold& /*foothold*/) const override { return 1; }
    std::shared_ptr<const Way> wayTo(const Vec3& goal, const Progress& progress) const override;
    std::int64_t searchNodes() const override;

    double agentRadius() const { return m_agentRadius; }
    std::span<const EdgePoint> points() const { return m_points; }
    /// Returns the indices of the points on a polygon's edges.
    std::span<const std::uint32_t> pointsOf(std::uint32_t polygon) const {
        return m_polygons[polygon].points;
    }
    /// Whether a straight walk from a place stays on the mesh, and ends on the target's floor.
    bool sees(const Foothold& from, const EdgePoint& target) const;

private:
    /// An edge of a polygon, in the plan.
    struct Side {
        Vec2 begin;
        /// Both are of length 1. The normal points into the polygon.
        Vec2 along;
        Vec2 normal;
        double length;
    };
    struct Polygon {
        std::vector<Side> sides;
        /// The sides of the mesh's rim that touch one of its corners.
        std::vector<Side> rim;
        std::vector<std::uint32_t> points;
        /// Its height, if it is level.
        std::optional<double> height;

        bool contains(Vec2 place) const;
    };

    void readPolygons();
    void addPointsOn(const Vec3& begin, const Vec3& end, const EdgePoint& pattern);
    /// Returns this thread's query object, attached to the mesh.
    const dtNavMeshQuery& query() const;
    glm::vec3 toLocal(Vec2 place, double height) const {
        return fromPlan(place, height, 3) - m_origin;
    }
    Foothold onPolygon(std::uint32_t polygon, Vec2 place, double nearHeight) const;

    std::unique_ptr<dtNavMesh> m_mesh;
    Vec3 m_origin;
    double m_agentRadius;
    /// Detour refers to a polygon by this plus its index.
    dtPolyRef m_firstReference;
    Box m_bounds;
    std::vector<Polygon> m_polygons;
    std::vector<EdgePoint> m_points;
};

} // namespace shoal
