#include "physics/obstacles.h"

#include "geometry/mesh_collider.h"

#include <algorithm>

namespace shoal {
namespace {

constexpr std::size_t maxObstaclesWithoutIndex = 48;
/// Only this many of the nearest planes can hide others.
constexpr std::size_t maxScreens = 6;
/// A point this far above a plane, as a share of the body's radius, may still be flush with it.
constexpr double flushGap = 0.01;
/// The share of a body's radius by which the plane of a turning obstacle may be wrong.
constexpr double turningError = 0.01;

} // namespace

Obstacles::Obstacles(std::vector<Obstacle> obstacles, const Environment& environment,
                     double seconds)
    : m_obstacles(std::move(obstacles)), m_environment(environment),
      m_longestTravel(environment.shortestPeriod() / 2) {
    for (Obstacle& obstacle : m_obstacles) {
        const Box own = obstacle.collider->bounds();
        const Box scaled{own.min * obstacle.scale, own.max * obstacle.scale};
        const Vec3 center = obstacle.placement.toWorld(scaled.center());
        obstacle.placement.origin += environment.wrapped(center) - center;
        Box box = obstacle.placement.toWorld(scaled);
        const double reach = glm::length(glm::max(glm::abs(scaled.min), glm::abs(scaled.max)));
        const double rimSpeed = glm::length(obstacle.spin) * reach;
        if (rimSpeed > 0) {
            const Box sphere = Box::around(obstacle.placement.origin, reach);
            box = {glm::max(box.min - rimSpeed * seconds, sphere.min),
                   glm::min(box.max + rimSpeed * seconds, sphere.max)};
        }
        m_speeds.push_back(glm::length(obstacle.velocity) + rimSpeed);
        const Vec3 shift = obstacle.velocity * seconds;
        m_boxes.push_back({environment.flattened(box.min + glm::min(shift, 0.0)),
                           environment.flattened(box.max + glm::max(shift, 0.0))});
        m_sizes.push_back(std::max(glm::length(environment.flattened(box.size())),
                                   std::numeric_limits<double>::min()));
        m_fastestSpeed = std::max(m_fastestSpeed, m_speeds.back());
        m_extent = m_boxes.size() == 1 ? m_boxes.back() : m_extent.merged(m_boxes.back());
        if (obstacle.level) {
            m_levels.push_back(m_boxes.size() - 1);
            m_levelBounds = m_levelBounds.value_or(box).merged(box);
        }
    }
    if (m_boxes.size() > maxObstaclesWithoutIndex) {
        m_index.emplace();
        for (const Box& box : m_boxes) {
            m_index->spheres().push_back({box.center(), glm::length(box.size()) / 2});
        }
        m_index->refresh({.dimensions = environment.dimensions, .boundary = Boundary::Open});
    }
}

template <class Visit>
void Obstacles::forEachInCell(const Box& wanted, const Vec3& shift, Visit visit) const {
    const Box local{wanted.min - shift, wanted.max - shift};
    if (!m_extent.meets(local)) {
        return;
    }
    const auto consider = [&](std::size_t index) {
        if (m_boxes[index].meets(local)) {
            visit(Image{index, shift});
        }
    };
    if (!m_index) {
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            consider(index);
        }
        return;
    }
    for (const spatial::Hit& hit : m_index->find(
             spatial::Intersects<3>{local.center(), spatial::Shape<3>::box(local.size())})) {
        consider(hit.slot);
    }
}

template <class Visit>
void Obstacles::forEachNear(const Box& wanted, Visit visit) const {
    if (m_boxes.empty()) {
        return;
    }
    if (m_environment.boundary != Boundary::Wrap) {
        forEachInCell(wanted, Vec3(0), visit);
        return;
    }
    // A body may be outside the bounds until the interval ends, so its own cell is found first.
    const Vec3 cell = wanted.center() - m_environment.wrapped(wanted.center());
    m_environment.forEachPeriodicShift(
        [&](const Vec3& shift) { forEachInCell(wanted, cell + shift, visit); });
}

Vec3 Obstacles::toLocal(const Image& image, const Vec3& point, double time) const {
    const Obstacle& obstacle = m_obstacles[image.index];
    return (point - image.shift - obstacle.velocity * time - obstacle.placement.origin) *
           obstacle.placementAt(time).axes / obstacle.scale;
}

bool Obstacles::areStill() const {
    return std::ranges::none_of(m_obstacles, &Obstacle::hasMotion);
}

bool Obstacles::mayMeet(const Box& box) const {
    const Vec3 size = box.size();
    bool any = std::max({size.x, size.y, size.z}) > 2 * m_longestTravel && !empty();
    forEachNear(box, [&any](const Image& /*image*/) { any = true; });
    return any;
}

bool Obstacles::mayBeNear(const Vec3& point, double reach) const {
    return mayMeet(Box::around(point, reach));
}

/// Turns a collider's plane into the world's coordinates, for the body that asked for it.
inline ContactPlane Obstacles::placed(const SeparatingPlane& plane, const Image& image,
                                      const Placement& placement, const Vec3& center,
                                      double radius) const {
    const Obstacle& obstacle = m_obstacles[image.index];
    const Vec3 normal = m_environment.flattened(placement.axes * plane.normal);
    const double distance = plane.distance * obstacle.scale;
    return {normal,
            distance - radius,
            obstacle.velocityAt(center - normal * distance - image.shift - placement.origin),
            m_sizes[image.index],
            false,
            obstacle.owner};
}

/// Adds the planes of one image, except for its parts behind one of the `screens`, and narrows
/// `range` if the collider does not list all of them.
void Obstacles::addPlanesOf(const Image& image, const ContactQuery& query,
                            std::span<const ContactPlane> screens,
                            std::vector<ContactPlane>& planes, ValidRange& range) const {
    const Obstacle& obstacle = m_obstacles[image.index];
    const Placement placement = obstacle.placementAt(query.time);
    thread_local std::vector<SeparatingPlane> found;
    found.clear();
    for (const ContactPlane& screen : screens) {
        found.push_back(
            {screen.normal * placement.axes, (screen.gap + query.radius) / obstacle.scale});
    }
    const double speed = m_speeds[image.index];
    const double wanted = (query.radius + query.travel + speed * query.seconds) / obstacle.scale;
    const double covered = obstacle.collider->separatingPlanes(
        toLocal(image, query.center, query.time), query.radius / obstacle.scale, wanted, found);
    if (covered < wanted) {
        range = {std::min(range.distance, covered * obstacle.scale - query.radius),
                 std::max(range.speed, speed)};
    }
    for (const SeparatingPlane& plane : std::span(found).subspan(screens.size())) {
        planes.push_back(placed(plane, image, placement, query.center, query.radius));
    }
    // A plane does not turn with its obstacle, so it errs by about the angle times the way that the
    // body goes. It is trusted until that error matters, or for half of the gap.
    const double way = query.travel + speed * query.seconds;
    const double error = glm::length(obstacle.spin) * query.seconds * way;
    if (error > turningError * query.radius && found.size() > screens.size()) {
        const double gap = found[screens.size()].distance * obstacle.scale - query.radius;
        const double trusted = way * std::sqrt(turningError * query.radius / error);
        range = {std::min(range.distance, std::max(gap / 2, trusted)),
                 std::max(range.speed, speed)};
    }
}

ValidRange Obstacles::addContactPlanes(const Vec3& center, double radius, double travel,
                                       double time, double seconds,
                                       std::vector<ContactPlane>& planes) const {
    const ContactQuery query{center, radius, std::min(travel, m_longestTravel), time, seconds};
    ValidRange range{empty() ? travel : query.travel};
    forEachNear(Box::around(center, radius + query.travel),
                [&](const Image& image) { addPlanesOf(image, query, {}, planes, range); });
    return range;
}

ValidRange Obstacles::addExposedPlanes(const ContactQuery& wanted,
                                       std::vector<ContactPlane>& planes) const {
    if (empty()) {
        return {wanted.travel};
    }
    /// An image, and the place of its planes in `candidates`.
    struct Nearby {
        double gap;
        std::size_t first;
        std::size_t count;
        Image image;
    };
    thread_local std::vector<Nearby> nearby;
    thread_local std::vector<ContactPlane> candidates;
    thread_local std::vector<ContactPlane> screens;
    nearby.clear();
    candidates.clear();
    ContactQuery query = wanted;
    query.travel = std::min(query.travel, m_longestTravel);
    ValidRange range{query.travel};
    forEachNear(Box::around(query.center, query.radius + query.travel), [&](const Image& image) {
        const std::size_t first = candidates.size();
        addPlanesOf(image, query, {}, candidates, range);
        if (candidates.size() > first) { // A collider lists its nearest plane first.
            nearby.push_back({candidates[first].gap, first, candidates.size() - first, image});
        }
    });
    std::ranges::sort(nearby, {},
                      [](const Nearby& each) { return std::pair(each.gap, each.first); });
    for (const Nearby& each : nearby) {
        const auto own = std::span(candidates).subspan(each.first, each.count);
        screens.clear();
        for (const ContactPlane& screen : planes) {
            // Nothing can be wholly behind a screen unless its nearest point is.
            const auto hidesPointOf = [&](const ContactPlane& plane) {
                return (plane.gap + query.radius) * glm::dot(plane.normal, screen.normal) >=
                       screen.gap + query.radius * (1 - flushGap);
            };
            if (screens.size() < maxScreens && screen.velocity == own.front().velocity &&
                std::ranges::any_of(own, hidesPointOf)) {
                screens.push_back(screen);
            }
        }
        if (screens.empty()) {
            planes.insert(planes.end(), own.begin(), own.end());
        } else {
            addPlanesOf(each.image, query, screens, planes, range);
        }
    }
    return range;
}

ContactPlane Obstacles::nearestPlane(const Vec3& center, double radius, double range,
                                     double time) const {
    ContactPlane nearest{Vec3(0), empty() ? range : std::min(range, m_longestTravel), Vec3(0)};
    forEachNear(Box::around(center, radius + nearest.gap), [&](const Image& image) {
        const Obstacle& obstacle = m_obstacles[image.index];
        const double wanted = (radius + std::max(nearest.gap, 0.0)) / obstacle.scale;
        const SeparatingPlane plane = obstacle.collider->firstPlane(
            toLocal(image, center, time), radius / obstacle.scale, wanted);
        if (plane.distance < wanted && plane.distance * obstacle.scale - radius < nearest.gap) {
            nearest = placed(plane, image, obstacle.placementAt(time), center, radius);
        }
    });
    return nearest;
}

bool Obstacles::clear(const Vec3& from, const Vec3& to, double radius) const {
    bool isClear = true;
    forEachNear({glm::min(from, to) - radius, glm::max(from, to) + radius},
                [&](const Image& image) {
                    const Obstacle& obstacle = m_obstacles[image.index];
                    isClear = isClear && obstacle.collider->clears(toLocal(image, from, 0),
                                                                   toLocal(image, to, 0),
                                                                   radius / obstacle.scale);
                });
    return isClear;
}

std::optional<double> Obstacles::levelFloorBelow(const Vec3& point) const {
    MeshCollider::FaceHit first{std::numeric_limits<double>::infinity(), false};
    for (const std::size_t index : m_levels) {
        const Obstacle& obstacle = m_obstacles[index];
        const auto hit = obstacle.level->firstHit(toLocal({index, Vec3(0)}, point, 0),
                                                  Vec3(0, -1, 0) * obstacle.placement.axes);
        if (hit && hit->distance * obstacle.scale < first.distance) {
            first = {hit->distance * obstacle.scale, hit->isFront};
        }
    }
    return first.isFront ? std::optional(point.y - first.distance) : std::nullopt;
}

std::optional<MotionState> Obstacles::carried(const Vec3& center, double radius, double range,
                                              double seconds) const {
    std::optional<MotionState> state;
    std::vector<ContactPlane> planes;
    forEachNear(Box::around(center, radius + range), [&](const Image& image) {
        ValidRange valid{range};
        planes.clear();
        addPlanesOf(image, {center, radius, range}, {}, planes, valid);
        if (planes.empty() || planes.front().gap > range) {
            return;
        }
        range = std::max(planes.front().gap, 0.0);
        const Obstacle& obstacle = m_obstacles[image.index];
        const Vec3 before = center - image.shift - obstacle.placement.origin;
        const Vec3 after = rotationBy(obstacle.spin * seconds) * before;
        state = {center + (after - before) + obstacle.velocity * seconds,
                 obstacle.velocityAt(after)};
    });
    return state;
}

bool Obstacles::contain(const Vec3& point, double time) const {
    bool inside = false;
    forEachNear({point, point}, [&](const Image& image) {
        const Obstacle& obstacle = m_obstacles[image.index];
        inside =
            inside || (obstacle.solid && obstacle.collider->contains(toLocal(image, point, time)));
    });
    return inside;
}

} // namespace shoal
