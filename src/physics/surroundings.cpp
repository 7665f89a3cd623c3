#include "physics/surroundings.h"

#include <algorithm>
#include <limits>

namespace shoal {
namespace {

/// The share of its radius by which a body may sink in and still count as outside.
constexpr double forgivenDepth = 1e-3;

} // namespace

Surroundings::Surroundings(const Environment& environment, Influences influences, double begin,
                           double seconds)
    : m_environment(environment),
      m_walls(Box::around(Vec3(0), std::numeric_limits<double>::infinity())),
      m_forces(std::move(influences.forces)),
      m_obstacles(std::move(influences.obstacles), environment, seconds), m_begin(begin),
      m_seconds(seconds) {
    for (int axis = 0; axis < environment.dimensions && environment.boundary == Boundary::Walls;
         ++axis) {
        m_walls.min[axis] = environment.bounds.min[axis];
        m_walls.max[axis] = environment.bounds.max[axis];
    }
}

ValidRange Surroundings::findContactPlanes(const Vec3& center, double radius, double travel,
                                           double time, double seconds,
                                           std::vector<ContactPlane>& touches) const {
    touches.clear();
    const ValidRange horizon =
        m_obstacles.addContactPlanes(center, radius, travel, time, seconds, touches);
    for (int axis = 0; axis < 3; ++axis) {
        const auto addWall = [&](double inwards, double gap) {
            if (gap <= travel && m_walls.max[axis] - m_walls.min[axis] > 2 * radius) {
                Vec3 normal(0);
                normal[axis] = inwards;
                touches.push_back({normal, gap, Vec3(0), true});
            }
        };
        addWall(1, center[axis] - (m_walls.min[axis] + radius));
        addWall(-1, m_walls.max[axis] - radius - center[axis]);
    }
    return horizon;
}

bool Surroundings::overlapsObstacle(const Vec3& center, double radius, double time) const {
    if (m_obstacles.empty()) {
        return false;
    }
    std::vector<ContactPlane> touches;
    m_obstacles.addContactPlanes(center, radius, 0, time, 0, touches);
    return std::ranges::any_of(
               touches,
               [&](const ContactPlane& touch) { return touch.gap < -forgivenDepth * radius; }) ||
           m_obstacles.contain(center, time);
}

Vec3 Surroundings::outsideObstacles(const Vec3& center, double radius, double time) const {
    if (!overlapsObstacle(center, radius, time)) {
        return center;
    }
    // Straight out of what it has sunk into, which is the shortest way if that is not too deep.
    constexpr int pushes = 8;
    std::vector<ContactPlane> touches;
    const auto pushedOut = [&](Vec3 place) {
        for (int push = 0; push < pushes; ++push) {
            touches.clear();
            m_obstacles.addContactPlanes(place, radius, 0, time, 0, touches);
            const auto deepest = std::ranges::min_element(touches, {}, &ContactPlane::gap);
            if (deepest == touches.end() || deepest->gap >= 0) {
                break;
            }
            place = m_environment.keptInside(place - deepest->normal * deepest->gap, radius);
        }
        return place;
    };
    if (const Vec3 place = pushedOut(center); !overlapsObstacle(place, radius, time)) {
        return place;
    }

    // Otherwise, ever further in 26 directions, upwards first; then back towards the surface.
    constexpr int rounds = 40;
    constexpr int halvings = 16;
    double distance = radius;
    for (int round = 0; round < rounds; ++round, distance *= 1.5) {
        for (int way = 1; way < (m_environment.dimensions == 2 ? 9 : 27); ++way) {
            const auto sign = [](int digit) { return digit == 2 ? -1 : digit; };
            const Vec3 heading = direction(Vec3(sign(way / 3 % 3), sign(way % 3), sign(way / 9)));
            Vec3 free = m_environment.keptInside(center + heading * distance, radius);
            if (overlapsObstacle(free, radius, time)) {
                continue;
            }
            Vec3 blocked = center;
            for (int halving = 0; halving < halvings; ++halving) {
                const Vec3 middle = (free + blocked) / 2.0;
                (overlapsObstacle(middle, radius, time) ? blocked : free) = middle;
            }
            return free;
        }
    }
    return center;
}

} // namespace shoal
