#include "navigation/walk_lattice.h"

#include "search/bucket_queue.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoal {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();
/// A place that brushes against a wall costs this much more, so that ways keep a little off walls.
constexpr float wallSurcharge = 1.3F;
constexpr std::array<Cell, 4> latticeSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

Cell cellOf(Vec2 at) {
    return {int(std::floor(at.x)), int(std::floor(at.y))};
}

/// The nodes that a march has reached, but whose costs are not final yet.
class Front {
public:
    explicit Front(const LatticeFrame& frame)
        : m_unitsPerMetre(double(unitsPerSpacing) / frame.spacing),
          m_isOffered(std::size_t(frame.count())) {}

    bool empty() const { return m_count == 0; }

    void offer(std::size_t index, float cost) {
        const Cell packed{int(index % side), int(index / side)};
        m_queue.push(packed, Cost(std::min(cost * m_unitsPerMetre + 0.5, 0x1p62)), 0);
        m_count += m_isOffered[index] ? 0 : 1;
        m_isOffered[index] = true;
    }

    /// Removes the node with the lowest offer, and returns its index and that cost. Offers for the
    /// nodes that have a final cost are ignored.
    std::pair<std::uint32_t, float> takeCheapest(std::span<const float> finalCosts) {
        const auto indexOf = [](Cell packed) { return std::uint32_t(packed.y * side + packed.x); };
        const auto isFinal = [&](Cell packed) { return finalCosts[indexOf(packed)] != unreached; };
        const auto cost = float(m_queue.lowest(isFinal) / m_unitsPerMetre);
        --m_count;
        return {indexOf(m_queue.pop(isFinal)), cost};
    }

private:
    /// The queue holds cells of a maze, and costs in fixed point. A lattice may be longer than a
    /// maze but has no more nodes, so a node's index is folded into rows of this length.
    static constexpr int side = limits::gridSide;
    static constexpr Cost unitsPerSpacing = Cost{1} << 20;

    double m_unitsPerMetre;
    BucketQueue m_queue{1, 0, unitsPerSpacing* BucketQueue::stepsForMoves};
    std::vector<bool> m_isOffered;
    std::size_t m_count = 0;
};

} // namespace

DistanceField::DistanceField(const LatticeFrame& frame, std::span<const LatticeNode> nodes,
                             Vec2 goal, const Sight& isSeenFromGoal, const Progress& progress)
    : m_frame(frame), m_nodes(nodes), m_goal(goal), m_costs(nodes.size(), unreached) {
    march(goal, seedsOf(goal, isSeenFromGoal), progress);
}

/// The march starts from exact distances round the goal. If the goal is outside the lattice, it
/// starts from the sides that face it.
std::vector<Cell> DistanceField::seedsOf(Vec2 goal, const Sight& isSeenFromGoal) const {
    constexpr int reach = 2;
    const Cell center = cellOf(glm::clamp(m_frame.toLocal(goal) / m_frame.spacing, -1e9, 1e9));
    std::vector<Cell> seeds;
    const auto consider = [&](Cell node, bool isNextToGoal) {
        if (m_frame.contains(node) && m_nodes[m_frame.indexOf(node)].terrain != wallTerrain &&
            (isNextToGoal || isSeenFromGoal(m_frame.placeOf(node)))) {
            seeds.push_back(node);
        }
    };
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            consider(center + Cell{x, y}, false);
        }
    }
    for (int y = 0; y < m_frame.rows && (center.x < 0 || center.x >= m_frame.columns); ++y) {
        consider({center.x < 0 ? 0 : m_frame.columns - 1, y}, true);
    }
    for (int x = 0; x < m_frame.columns && (center.y < 0 || center.y >= m_frame.rows); ++x) {
        consider({x, center.y < 0 ? 0 : m_frame.rows - 1}, true);
    }
    consider(center, seeds.empty());
    return seeds;
}

inline float DistanceField::costBeside(Cell node, Cell step) const {
    const Cell other = node + step;
    if (!m_frame.contains(other)) {
        return unreached;
    }
    const LatticeNode later = m_nodes[m_frame.indexOf(step.x + step.y > 0 ? other : node)];
    return (step.x != 0 ? later.linksLeft : later.linksUp) ? m_costs[m_frame.indexOf(other)]
                                                           : unreached;
}

/// A node's cost enters `m_costs` only once it is final, so that only final costs are built on.
void DistanceField::march(Vec2 goal, const std::vector<Cell>& seeds, const Progress& progress) {
    constexpr std::uint32_t nodesPerCheck = 1 << 14;
    Front front(m_frame);
    for (const Cell seed : seeds) {
        front.offer(m_frame.indexOf(seed), float(glm::distance(m_frame.placeOf(seed), goal) *
                                                 m_nodes[m_frame.indexOf(seed)].terrain));
    }
    for (std::uint32_t done = 0; !front.empty();) {
        const auto [index, cost] = front.takeCheapest(m_costs);
        m_costs[index] = cost;
        if (++done % nodesPerCheck == 0) {
            progress.checkCancelled();
        }
        const Cell node{int(index % m_frame.columns), int(index / m_frame.columns)};
        for (const Cell step : latticeSteps) {
            const Cell next = node + step;
            if (!m_frame.contains(next) || m_costs[m_frame.indexOf(next)] != unreached ||
                costBeside(next, step * -1) == unreached) {
                continue;
            }
            const LatticeNode kind = m_nodes[m_frame.indexOf(next)];
            const float own =
                float(m_frame.spacing) * float(kind.terrain) * (kind.hugsWall ? wallSurcharge : 1);
            const float across =
                std::min(costBeside(next, {step.y, step.x}), costBeside(next, {-step.y, -step.x}));
            const float difference = std::abs(cost - across);
            front.offer(m_frame.indexOf(next),
                        difference < own
                            ? (cost + across + std::sqrt(2 * own * own - difference * difference)) /
                                  2
                            : cost + own);
        }
    }
}

Vec2 DistanceField::descentAt(Cell node) const {
    const float own = m_costs[m_frame.indexOf(node)];
    const auto along = [&](Cell step) {
        const float back = std::max(own - costBeside(node, step * -1), 0.0F);
        const float forth = std::max(own - costBeside(node, step), 0.0F);
        return forth >= back ? forth : -back;
    };
    return planDirection(
        {along({1, 0}), along({0, 1})},
        planDirection(m_frame.toLocal(m_goal) - m_frame.toLocal(m_frame.placeOf(node))));
}

/// Returns the nearest node at which an agent can stand. `at` is in units of the spacing.
std::optional<Cell> DistanceField::nearestNode(Vec2 at, const Sight& isSeen) const {
    const Cell own = cellOf(at);
    const LatticeNode ownKind = m_nodes[m_frame.indexOf(own)];
    if (ownKind.terrain != wallTerrain && !ownKind.mayBeHidden) {
        return own;
    }
    std::optional<Cell> nearest;
    std::pair best(true, std::numeric_limits<double>::infinity());
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            const Cell node = own + Cell{x, y};
            if (!m_frame.contains(node) || m_nodes[m_frame.indexOf(node)].terrain == wallTerrain) {
                continue;
            }
            const std::pair rank(m_nodes[m_frame.indexOf(node)].mayBeHidden &&
                                     !isSeen(m_frame.placeOf(node)),
                                 glm::distance(at, Vec2(node.x, node.y) + 0.5));
            if (rank < best) {
                best = rank;
                nearest = node;
            }
        }
    }
    return nearest;
}

/// The nearest node's direction is blended with those of its two neighbours on the agent's side,
/// unless they disagree with it. They do so where two ways part.
std::optional<Heading> DistanceField::headingAt(Vec2 place, const Sight& isSeen) const {
    constexpr double leastAgreement = 0.3;
    const Vec2 free = m_frame.toLocal(place) / m_frame.spacing;
    const Vec2 at = glm::clamp(free, Vec2(0), Vec2(m_frame.columns, m_frame.rows) - 1e-6);
    const std::optional<Cell> node = nearestNode(at, isSeen);
    if (!node || m_costs[m_frame.indexOf(*node)] == unreached) {
        return std::nullopt;
    }
    const Vec2 offset = free - (Vec2(node->x, node->y) + 0.5);
    const double cost = m_costs[m_frame.indexOf(*node)];
    if (at != free) {
        return Heading{m_frame.turned(planDirection(descentAt(*node) - offset)),
                       cost + glm::length(offset) * m_frame.spacing};
    }
    const Vec2 own = descentAt(*node);
    const Vec2 shares = glm::min(glm::abs(offset), 0.5);
    Vec2 sum = own * (1.01 - shares.x - shares.y);
    for (const auto& [step, share] : {std::pair(Cell{offset.x < 0 ? -1 : 1, 0}, shares.x),
                                      std::pair(Cell{0, offset.y < 0 ? -1 : 1}, shares.y)}) {
        const Vec2 other = costBeside(*node, step) == unreached ? own : descentAt(*node + step);
        sum += (glm::dot(other, own) > leastAgreement ? other : own) * share;
    }
    const double gained =
        glm::dot(offset, own) * m_frame.spacing * m_nodes[m_frame.indexOf(*node)].terrain;
    return Heading{m_frame.turned(planDirection(sum)), cost - gained};
}

} // namespace shoal
