#include "physics/obstacles.h"

#include <algorithm>

namespace shoal {
namespace {

constexpr std::size_t mostWithoutIndex = 48;

Vec3 localPoint(const Obstacle& obstacle, const Vec3& point, double time) {
    return obstacle.placement.toLocal(point - obstacle.velocity * time) / obstacle.scale;
}

} // namespace

Obstacles::Obstacles(std::vector<Obstacle> obstacles, const Environment& environment,
                     double seconds)
    : m_obstacles(std::move(obstacles)), m_flat(environment.dimensions == 2) {
    for (const Obstacle& obstacle : m_obstacles) {
        const Box own = obstacle.collider->bounds();
        const Box box =
            obstacle.placement.toWorld(Box{own.min * obstacle.scale, own.max * obstacle.scale});
        const Vec3 shift = obstacle.velocity * seconds;
        m_boxes.push_back({environment.flattened(box.min + glm::min(shift, 0.0)),
                           environment.flattened(box.max + glm::max(shift, 0.0))});
        m_extent = m_boxes.size() == 1 ? m_boxes.back() : m_extent.merged(m_boxes.back());
    }
    if (m_boxes.size() > mostWithoutIndex) {
        m_index.emplace();
        for (const Box& box : m_boxes) {
            m_index->spheres().push_back({box.center(), glm::length(box.size()) / 2});
        }
        m_index->refresh({.dimensions = environment.dimensions, .boundary = Boundary::Open});
    }
}

template <class Visit>
void Obstacles::forEachNear(const Box& wanted, Visit visit) const {
    if (m_boxes.empty() || !m_extent.meets(wanted)) {
        return;
    }
    const auto consider = [&](std::size_t index) {
        if (m_boxes[index].meets(wanted)) {
            visit(m_obstacles[index]);
        }
    };
    if (!m_index) {
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            consider(index);
        }
        return;
    }
    for (const spatial::Hit& hit : m_index->find(
             spatial::Intersects<3>{wanted.center(), spatial::Shape<3>::box(wanted.size())})) {
        consider(hit.slot);
    }
}

bool Obstacles::areStill() const {
    return std::ranges::all_of(
        m_obstacles, [](const Obstacle& obstacle) { return obstacle.velocity == Vec3(0); });
}

bool Obstacles::mayBeNear(const Vec3& point, double reach) const {
    bool any = false;
    forEachNear(Box::around(point, reach), [&any](const Obstacle& /*obstacle*/) { any = true; });
    return any;
}

ValidRange Obstacles::addContactPlanes(const Vec3& center, double radius, double travel,
                                       double time, double seconds,
                                       std::vector<ContactPlane>& touches) const {
    ValidRange horizon{travel};
    thread_local std::vector<SeparatingPlane> separatingPlanes;
    forEachNear(Box::around(center, radius + travel), [&](const Obstacle& obstacle) {
        const double speed = glm::length(obstacle.velocity);
        const double range = (radius + travel + speed * seconds) / obstacle.scale;
        separatingPlanes.clear();
        const double covered = obstacle.collider->separatingPlanes(
            localPoint(obstacle, center, time), radius / obstacle.scale, range, separatingPlanes);
        if (covered < range) {
            horizon = {std::min(horizon.distance, covered * obstacle.scale - radius),
                       std::max(horizon.speed, speed)};
        }
        for (const SeparatingPlane& plane : separatingPlanes) {
            Vec3 normal = obstacle.placement.axes * plane.normal;
            normal.z = m_flat ? 0 : normal.z;
            touches.push_back(
                {normal, plane.distance * obstacle.scale - radius, obstacle.velocity, false});
        }
    });
    return horizon;
}

double Obstacles::clearanceAt(const Vec3& center, double radius, double range, double time) const {
    thread_local std::vector<ContactPlane> touches;
    touches.clear();
    double slack = addContactPlanes(center, radius, range, time, 0, touches).distance;
    for (const ContactPlane& touch : touches) {
        slack = std::min(slack, touch.gap);
    }
    return slack;
}

bool Obstacles::clear(const Vec3& from, const Vec3& to, double radius) const {
    bool isClear = true;
    forEachNear({glm::min(from, to) - radius, glm::max(from, to) + radius},
                [&](const Obstacle& obstacle) {
                    isClear = isClear && obstacle.collider->clears(localPoint(obstacle, from, 0),
                                                                   localPoint(obstacle, to, 0),
                                                                   radius / obstacle.scale);
                });
    return isClear;
}

bool Obstacles::contain(const Vec3& point, double time) const {
    bool inside = false;
    forEachNear({point, point}, [&](const Obstacle& obstacle) {
        inside = inside ||
                 (obstacle.solid && obstacle.collider->contains(localPoint(obstacle, point, time)));
    });
    return inside;
}

} // namespace shoal
