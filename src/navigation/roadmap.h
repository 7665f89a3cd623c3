#pragma once

#include "core/progress.h"
#include "core/random.h"
#include "navigation/free_space.h"
#include "navigation/node_grid.h"

#include <memory>
#include <optional>

namespace shoal {

/// The parameters from which a Roadmap is built.
struct RoadmapRules {
    int nodes = 1000;
    /// The number of random candidates from which each node is chosen.
    int candidates = 5;
    /// The maximum length of an edge in metres. With 0, it is chosen from the density of the nodes.
    double connectionRadius = 0;
    /// The distance in metres that nodes and edges keep from obstacles.
    double clearance = 0.2;

    bool operator==(const RoadmapRules&) const = default;
};

/// An immutable probabilistic roadmap. Its nodes are spread evenly through the free space by
/// Mitchell's best-candidate sampling, and edges join nearby nodes that can see each other.
class Roadmap {
public:
    /// Builds a roadmap within `box`, which has no depth in 2D. It has fewer nodes than requested
    /// if free space is too hard to find. Throws Error if it would exceed limits::roadmapEdges.
    Roadmap(const RoadmapRules& rules, const Box& box, std::shared_ptr<const FreeSpace> space,
            Random random, const Progress& progress);

    int wantedNodes() const { return m_wantedNodes; }
    std::span<const Vec3> nodes() const { return m_nodes.points(); }
    std::span<const std::uint32_t> neighboursOf(std::uint32_t node) const {
        return std::span(m_neighbours).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }
    std::size_t edgeCount() const { return m_neighbours.size() / 2; }
    /// Returns the id of the node's connected component.
    std::uint32_t componentOf(std::uint32_t node) const { return m_components[node]; }
    std::uint32_t largestComponent() const { return m_largestComponent; }

    /// Returns a lower bound on the distance from the node to the nearest obstacle.
    double obstacleDistanceAt(std::uint32_t node) const { return m_slack[node] + m_clearance; }
    const FreeSpace& space() const { return *m_space; }
    double clearance() const { return m_clearance; }
    double connectionRadius() const { return m_radius; }
    /// Returns the mean spacing of the nodes: the side of the cube (or square) of free space per
    /// node.
    double spacing() const { return m_spacing; }

    /// Fills `found` with (squared distance, node) pairs, nearest first. It includes all nodes
    /// within `radius`, and searches further if necessary to find at least `minCount`.
    void findNodes(const Vec3& point, double radius, std::size_t minCount,
                   std::vector<std::pair<double, std::uint32_t>>& found) const;
    /// Returns the nearest node that a sphere could reach in a straight line. Only a limited number
    /// of nearby nodes are tried.
    std::optional<std::uint32_t> nodeSeenFrom(const Vec3& point, double radius) const;

    std::size_t bytes() const;

private:
    void sample(const RoadmapRules& rules, Random& random, const Progress& progress);
    void connect(const Progress& progress);
    void findComponents();

    std::shared_ptr<const FreeSpace> m_space;
    int m_wantedNodes;
    double m_clearance;
    double m_spacing = 1;
    double m_radius = 1;
    NodeGrid m_nodes;
    /// For each node, its distance from the obstacles beyond the required clearance.
    std::vector<double> m_slack;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_neighbours;
    std::vector<std::uint32_t> m_components;
    std::uint32_t m_largestComponent = 0;
};

} // namespace shoal
