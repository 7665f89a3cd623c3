#include "navigation/recast/navmesh_way.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

namespace shoal {

NavmeshWay::NavmeshWay(std::shared_ptr<const NavmeshGround> ground, const Foothold& end,
                       const Progress& progress)
    : m_ground(std::move(ground)), m_end(end),
      m_goal{fromPlan(end.place, end.height, 3), {end.polygon, end.polygon}, Vec2(0)},
      m_steps(m_ground->points().size() + 1, {std::numeric_limits<float>::infinity(), 0}) {
    search(progress);
}

void NavmeshWay::search(const Progress& progress) {
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    m_steps[goalIndex()] = {0, goalIndex()};
    frontier.emplace(0, goalIndex());
    std::vector<bool> isClosed(m_steps.size());
    while (!frontier.empty()) {
        const std::uint32_t closed = frontier.top().second;
        frontier.pop();
        if (isClosed[closed]) {
            continue;
        }
        isClosed[closed] = true;
        progress.checkCancelled();
        for (const std::uint32_t polygon : pointAt(closed).polygons) {
            for (const std::uint32_t next : m_ground->pointsOf(polygon)) {
                const EdgePoint& point = pointAt(next);
                for (const std::uint32_t aim : {m_steps[closed].aim, closed}) {
                    const Vec3 way = pointAt(aim).position - point.position;
                    const float wayLeft = m_steps[aim].wayLeft + float(glm::length(way));
                    if (isClosed[next] || wayLeft >= m_steps[next].wayLeft) {
                        break;
                    }
                    const Foothold start{
                        toPlan(point.position, 3), point.position.y,
                        point.polygons[glm::dot(toPlan(way, 3), point.across) > 0 ? 1 : 0]};
                    if (aim == closed || m_ground->sees(start, pointAt(aim))) {
                        m_steps[next] = {wayLeft, aim};
                        frontier.emplace(wayLeft, next);
                        break;
                    }
                }
            }
        }
    }
}

/// The candidates are the points of the agent's polygon, which it always sees, and the two aims
/// that follow each. It heads for the best one that it sees.
std::optional<Heading> NavmeshWay::headingAt(const Foothold& foothold) const {
    constexpr int mostRays = 5;
    const Vec3 here = fromPlan(foothold.place, foothold.height, 3);
    using Aim = std::pair<double, std::uint32_t>;
    const auto candidate = [&](std::uint32_t index) {
        return Aim(glm::distance(here, pointAt(index).position) + m_steps[index].wayLeft, index);
    };
    const auto headingFor = [&](const Aim& chosen) {
        return Heading{planDirection(toPlan(pointAt(chosen.second).position, 3) - foothold.place),
                       chosen.first};
    };
    if (foothold.polygon == m_end.polygon) {
        return headingFor(candidate(goalIndex()));
    }
    thread_local std::vector<Aim> further;
    further.clear();
    Aim best(std::numeric_limits<double>::infinity(), 0);
    for (const std::uint32_t index : m_ground->pointsOf(foothold.polygon)) {
        if (std::isinf(m_steps[index].wayLeft)) {
            continue;
        }
        const std::uint32_t aim = m_steps[index].aim;
        const bool isReached = glm::distance(foothold.place, toPlan(pointAt(index).position, 3)) <
                               m_ground->agentRadius() / 2;
        best = std::min(best, candidate(isReached ? aim : index));
        for (const std::uint32_t later : {aim, m_steps[aim].aim}) {
            if (std::ranges::count(further, later, &Aim::second) == 0) {
                further.push_back(candidate(later));
            }
        }
    }
    if (std::isinf(best.first)) {
        return std::nullopt;
    }
    std::ranges::sort(further);
    for (int rays = 0; const Aim& each : further) {
        if (each.first >= best.first || ++rays > mostRays) {
            break;
        }
        best = m_ground->sees(foothold, pointAt(each.second)) ? each : best;
    }
    return headingFor(best);
}

} // namespace shoal
