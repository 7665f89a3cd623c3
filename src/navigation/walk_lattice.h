#pragma once

#include "navigation/ground.h"
#include "search/grid.h"

#include <functional>

namespace shoal {

/// Places a square lattice in the plan. Each node is in the middle of its square.
struct LatticeFrame {
    /// The outer corner of the first square.
    Vec2 origin{0};
    /// The direction of a row, of length 1.
    Vec2 axis{1, 0};
    /// In metres.
    double spacing = 1;
    int columns = 1;
    int rows = 1;

    std::int64_t count() const { return std::int64_t(columns) * rows; }
    bool contains(Cell node) const {
        return node.x >= 0 && node.y >= 0 && node.x < columns && node.y < rows;
    }
    std::size_t indexOf(Cell node) const { return std::size_t(node.y) * columns + node.x; }

    /// These convert between the plan and metres along the lattice's axes.
    Vec2 toLocal(Vec2 place) const {
        return {glm::dot(place - origin, axis), glm::dot(place - origin, rightOf(axis))};
    }
    Vec2 turned(Vec2 local) const { return axis * local.x + rightOf(axis) * local.y; }
    Vec2 toPlace(Vec2 local) const { return origin + turned(local); }
    Vec2 placeOf(Cell node) const { return toPlace((Vec2(node.x, node.y) + 0.5) * spacing); }
};

struct LatticeNode {
    /// It is `wallTerrain` where an agent cannot stand.
    Terrain terrain : 4;
    /// Whether an agent can go to the node before it in its row, and in its column.
    bool linksLeft : 1;
    bool linksUp : 1;
    /// Whether an agent there would brush against a wall.
    bool hugsWall : 1;
    /// Whether a thin wall could stand between the node and an agent in its square.
    bool mayBeHidden : 1;
};

/// The cost of walking to one goal from each node of a lattice. It solves the eikonal equation
/// |∇T| = cost by the fast marching method (Sethian, 1996), so its ways run at any angle, and bend
/// at the edge of mud as light does.
class DistanceField {
public:
    /// Tells whether a node's place can be seen from some point.
    using Sight = std::function<bool(Vec2 node)>;

    /// The nodes must outlive the field.
    DistanceField(const LatticeFrame& frame, std::span<const LatticeNode> nodes, Vec2 goal,
                  const Sight& isSeenFromGoal, const Progress& progress);

    const LatticeFrame& frame() const { return m_frame; }
    /// The heading's `wayLeft` is the cost, in metres of open ground.
    std::optional<Heading> headingAt(Vec2 place, const Sight& isSeen) const;
    std::size_t bytes() const { return m_costs.size() * sizeof(float); }

private:
    std::vector<Cell> seedsOf(Vec2 goal, const Sight& isSeenFromGoal) const;
    void march(Vec2 goal, const std::vector<Cell>& seeds, const Progress& progress);
    /// Returns the cost at the next node in a direction, or infinity if no link leads there.
    float costBeside(Cell node, Cell step) const;
    /// Returns the direction of steepest descent, along the lattice's axes.
    Vec2 descentAt(Cell node) const;
    std::optional<Cell> nearestNode(Vec2 at, const Sight& isSeen) const;

    LatticeFrame m_frame;
    std::span<const LatticeNode> m_nodes;
    Vec2 m_goal;
    std::vector<float> m_costs;
};

} // namespace shoal
