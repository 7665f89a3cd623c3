#include "physics/surroundings.h"

#include <algorithm>
#include <limits>

namespace shoal {
namespace {

/// A body that has sunk in by no more than this share of its radius still counts as outside.
constexpr double forgivenDepth = 1e-3;

} // namespace

Surroundings::Surroundings(const Environment& environment, Influences influences, double begin,
                           double seconds)
    : m_environment(environment),
      m_walls(Box::around(Vec3(0), std::numeric_limits<double>::infinity())),
      m_forces(std::make_shared<std::vector<Force>>(std::move(influences.forces))),
      m_obstacles(
          std::make_shared<Obstacles>(std::move(influences.obstacles), environment, seconds)),
      m_hasObstacles(!m_obstacles->empty()), m_begin(begin), m_seconds(seconds),
      m_impactLog(influences.impactLog) {
    if (environment.boundary == Boundary::Walls) {
        raiseWalls();
    } else if (environment.boundary == Boundary::Wrap) {
        const auto walled = std::make_shared<Surroundings>(*this);
        walled->raiseWalls();
        m_walled = walled;
    }
}

Surroundings Surroundings::with(std::vector<Obstacle> more) const {
    more.insert(more.end(), m_obstacles->all().begin(), m_obstacles->all().end());
    return {m_environment,
            {.forces = *m_forces, .obstacles = std::move(more), .impactLog = m_impactLog},
            m_begin,
            m_seconds};
}

void Surroundings::raiseWalls() {
    m_environment.boundary = Boundary::Walls;
    for (int axis = 0; axis < m_environment.dimensions; ++axis) {
        m_walls.min[axis] = m_environment.bounds.min[axis];
        m_walls.max[axis] = m_environment.bounds.max[axis];
    }
}

ValidRange Surroundings::findContactPlanes(const ContactQuery& query,
                                           std::vector<ContactPlane>& planes) const {
    planes.clear();
    for (int axis = 0; axis < 3; ++axis) {
        const auto addWall = [&](double inwards, double gap) {
            if (gap <= query.travel && m_walls.max[axis] - m_walls.min[axis] > 2 * query.radius) {
                Vec3 normal(0);
                normal[axis] = inwards;
                planes.push_back({normal, gap, Vec3(0)});
            }
        };
        addWall(1, query.center[axis] - (m_walls.min[axis] + query.radius));
        addWall(-1, m_walls.max[axis] - query.radius - query.center[axis]);
    }
    const auto walls = std::ssize(planes);
    const ValidRange range = m_obstacles->addExposedPlanes(query, planes);
    std::ranges::rotate(planes, planes.begin() + walls);
    return range;
}

bool Surroundings::touches(const Vec3& center, double radius, double time) const {
    const double margin = forgivenDepth * radius;
    if (isClear(center, radius + margin)) {
        return false;
    }
    thread_local std::vector<ContactPlane> planes;
    findContactPlanes({center, radius, margin, time}, planes);
    return std::ranges::any_of(planes,
                               [margin](const ContactPlane& plane) { return plane.gap <= margin; });
}

bool Surroundings::overlapsObstacle(const Vec3& center, double radius, double time) const {
    if (m_obstacles->empty()) {
        return false;
    }
    std::vector<ContactPlane> planes;
    m_obstacles->addContactPlanes(center, radius, 0, time, 0, planes);
    return std::ranges::any_of(
               planes,
               [&](const ContactPlane& plane) { return plane.gap < -forgivenDepth * radius; }) ||
           m_obstacles->contain(center, time);
}

Vec3 Surroundings::outsideObstacles(const Vec3& center, double radius, double time) const {
    if (!overlapsObstacle(center, radius, time)) {
        return center;
    }
    // First the body is pushed straight out of what it has sunk into. That is the shortest way out,
    // unless it is deep inside.
    constexpr int pushes = 8;
    std::vector<ContactPlane> planes;
    const auto pushedOut = [&](Vec3 place) {
        for (int push = 0; push < pushes; ++push) {
            planes.clear();
            m_obstacles->addContactPlanes(place, radius, 0, time, 0, planes);
            const auto deepest = std::ranges::min_element(planes, {}, &ContactPlane::gap);
            if (deepest == planes.end() || deepest->gap >= 0) {
                break;
            }
            place = m_environment.keptInside(place - deepest->normal * deepest->gap, radius);
        }
        return place;
    };
    if (const Vec3 place = pushedOut(center); !overlapsObstacle(place, radius, time)) {
        return place;
    }

    // Otherwise a free place is sought ever further away in 26 directions, upwards first. Bisection
    // then brings the body back to the surface.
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
