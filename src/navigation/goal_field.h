#pragma once

#include "navigation/guide.h"
#include "navigation/roadmap.h"

namespace shoal {

/// The shortest paths from all of a roadmap's nodes to one goal, found by one Dijkstra search
/// outwards from the goal. The goal is an extra node, numbered after the roadmap's own.
class GoalField final : public Guide {
public:
    /// If there is no goal, no node has a path.
    GoalField(std::shared_ptr<const Roadmap> roadmap, const std::optional<Vec3>& goal,
              const Progress& progress);

    const std::shared_ptr<const Roadmap>& roadmap() const { return m_roadmap; }
    const std::optional<Vec3>& goal() const { return m_goal; }
    std::uint32_t goalNode() const { return std::uint32_t(m_roadmap->nodes().size()); }
    /// Returns the nodes that have an edge to the goal.
    std::span<const std::uint32_t> goalEdges() const { return m_goalEdges; }

    const Vec3& placeOf(std::uint32_t node) const {
        return node == goalNode() ? *m_goal : m_roadmap->nodes()[node];
    }
    bool reaches(std::uint32_t node) const { return std::isfinite(m_distances[node]); }
    /// These return the path length and the next node, for a node that reaches the goal.
    double distanceOf(std::uint32_t node) const { return m_distances[node]; }
    std::uint32_t nextOf(std::uint32_t node) const { return m_next[node]; }
    /// Returns the number of nodes that reach the goal, not counting the goal itself.
    std::size_t reachingCount() const { return m_reaching; }

    /// Points straight at the goal if that is near and visible. Otherwise it blends the directions
    /// from the nearest visible nodes, each of which points at the next node on its path.
    std::optional<Bearing> bearingAt(const Vec3& point, double radius) const override;

    std::size_t bytes() const {
        return m_roadmap->bytes() + m_next.size() * (sizeof(double) + sizeof(std::uint32_t));
    }

private:
    void connectGoal();
    void search(const Progress& progress);
    bool sees(const Vec3& point, std::uint32_t node, double margin) const;
    std::optional<Bearing> blend(const Vec3& point, double margin,
                                 std::span<const std::pair<double, std::uint32_t>> near) const;

    std::shared_ptr<const Roadmap> m_roadmap;
    std::optional<Vec3> m_goal;
    /// The clearance that edges to the goal need. It is reduced for a goal close to an obstacle,
    /// and is negative for a goal inside one.
    double m_goalMargin = 0;
    std::vector<std::uint32_t> m_goalEdges;
    std::vector<double> m_distances;
    std::vector<std::uint32_t> m_next;
    std::size_t m_reaching = 0;
};

} // namespace shoal
