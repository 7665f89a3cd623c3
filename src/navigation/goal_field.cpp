#include "navigation/goal_field.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace shoal {
namespace {

constexpr std::size_t blendedNodes = 6;
/// The number of nodes to try if none of the nearest ones is visible.
constexpr std::size_t maxNodesTried = 48;
/// Visibility is tested with this fraction of a body's radius, so that a body that touches a
/// surface can still see along it.
constexpr double sightRadiusFraction = 0.9;
constexpr double spacingsToNearGoal = 4;

} // namespace

GoalField::GoalField(std::shared_ptr<const Roadmap> roadmap, const std::optional<Vec3>& goal,
                     const Progress& progress)
    : m_roadmap(std::move(roadmap)), m_goal(goal),
      m_distances(goalNode() + 1, std::numeric_limits<double>::infinity()),
      m_next(goalNode() + 1, goalNode()) {
    if (m_goal) {
        connectGoal();
        search(progress);
    }
}

void GoalField::connectGoal() {
    const double clearance = m_roadmap->clearance();
    const double freeRadius = m_roadmap->space().clearanceAt(*m_goal, 0, 2 * clearance);
    if (freeRadius < 0) {
        m_goalMargin = -1;
        return;
    }
    m_goalMargin = std::min(clearance, freeRadius * (1 - 1e-6));
    std::vector<std::pair<double, std::uint32_t>> near;
    for (const std::size_t minCount : {std::size_t{0}, maxNodesTried}) {
        if (m_goalEdges.empty()) {
            m_roadmap->findNodes(*m_goal, m_roadmap->connectionRadius(), minCount, near);
            for (const auto& [squared, node] : near) {
                if (sees(placeOf(node), goalNode(), clearance)) {
                    m_goalEdges.push_back(node);
                }
            }
        }
    }
}

void GoalField::search(const Progress& progress) {
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const std::span<const Vec3> nodes = m_roadmap->nodes();
    m_distances[goalNode()] = 0;
    frontier.emplace(0, goalNode());
    while (!frontier.empty()) {
        const auto [distance, node] = frontier.top();
        frontier.pop();
        if (distance > m_distances[node]) {
            continue;
        }
        progress.checkCancelled();
        m_reaching += node == goalNode() ? 0 : 1;
        const Vec3 place = placeOf(node);
        for (const std::uint32_t other :
             node == goalNode() ? goalEdges() : m_roadmap->neighboursOf(node)) {
            if (const double through = distance + glm::distance(place, nodes[other]);
                through < m_distances[other]) {
                m_distances[other] = through;
                m_next[other] = node;
                frontier.emplace(through, other);
            }
        }
    }
}

bool GoalField::sees(const Vec3& point, std::uint32_t node, double margin) const {
    // The line of sight stops just short of the goal, because the goal may lie on a surface.
    return node == goalNode() ? m_goalMargin >= 0 &&
                                    m_roadmap->space().clears(point, glm::mix(*m_goal, point, 1e-6),
                                                              std::min(margin, m_goalMargin))
                              : m_roadmap->space().clears(point, placeOf(node), margin);
}

std::optional<Bearing> GoalField::bearingAt(const Vec3& point, double radius) const {
    if (!m_goal) {
        return std::nullopt;
    }
    const double margin = sightRadiusFraction * std::min(radius, m_roadmap->clearance());
    const double straight = glm::distance(point, *m_goal);
    if ((straight <= spacingsToNearGoal * m_roadmap->spacing() || m_reaching == 0) &&
        sees(point, goalNode(), margin)) {
        return Bearing{direction(*m_goal - point), straight};
    }
    thread_local std::vector<std::pair<double, std::uint32_t>> near;
    for (const std::size_t minCount : {blendedNodes, maxNodesTried}) {
        if (m_reaching > 0) {
            m_roadmap->findNodes(point, 1.3 * m_roadmap->spacing(), minCount, near);
            if (const std::optional<Bearing> bearing = blend(point, margin, near)) {
                return bearing;
            }
        }
    }
    return std::nullopt;
}

/// Each visible node proposes a direction: towards the next node on its path or, if that is hidden,
/// towards itself. Proposals are weighted by 1 / d², and by their agreement with the one that has
/// the shortest path. Otherwise the nodes before a doorway would pull back a body that has passed
/// it.
std::optional<Bearing>
GoalField::blend(const Vec3& point, double margin,
                 std::span<const std::pair<double, std::uint32_t>> near) const {
    struct Proposal {
        Bearing bearing;
        double weight;
    };
    std::array<Proposal, blendedNodes> proposals{};
    std::size_t count = 0;
    std::size_t seen = 0;
    const double nearestSquared = 1e-4 * m_roadmap->spacing() * m_roadmap->spacing();
    // A line needs no collision test if the obstacle-free spheres around its two ends cover it.
    double freeRadius = 0;
    for (const auto& [squared, node] : near) {
        freeRadius =
            std::max(freeRadius, m_roadmap->obstacleDistanceAt(node) - margin - std::sqrt(squared));
    }
    const auto isInSight = [&](std::uint32_t node) {
        return (node != goalNode() && freeRadius + m_roadmap->obstacleDistanceAt(node) - margin >
                                          glm::distance(point, placeOf(node))) ||
               sees(point, node, margin);
    };
    // Exit early for an enclosed body, so as not to test all the nodes that have no path anyway.
    if (!near.empty() && !reaches(near.front().second) &&
        std::ranges::none_of(near, [&](const auto& each) {
            return reaches(each.second) && isInSight(each.second);
        })) {
        return std::nullopt;
    }
    for (const auto& [squared, node] : near) {
        if (seen == blendedNodes && count > 0) {
            break;
        }
        if (!isInSight(node)) {
            continue;
        }
        seen = std::min(seen + 1, blendedNodes);
        if (reaches(node)) {
            const std::uint32_t aim = isInSight(m_next[node]) ? m_next[node] : node;
            const Vec3 way = placeOf(aim) - point;
            proposals[count++] = {{direction(way), glm::length(way) + m_distances[aim]},
                                  1 / (squared + nearestSquared)};
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    const std::span<const Proposal> made(proposals.data(), count);
    const Bearing& best = std::ranges::min_element(made, {}, [](const Proposal& proposal) {
                              return proposal.bearing.remaining;
                          })->bearing;
    Vec3 sum(0);
    for (const auto& [bearing, weight] : made) {
        sum += bearing.direction *
               (weight * std::max(glm::dot(bearing.direction, best.direction), 0.0));
    }
    return Bearing{direction(sum), best.remaining};
}

} // namespace shoal
