#pragma once

#include "navigation/free_space.h"
#include "physics/obstacles.h"

namespace shoal {

/// The free space among the static obstacles, in which a roadmap is built. Obstacles that have a
/// motion are ignored.
class StaticFreeSpace final : public FreeSpace {
public:
    /// With `isInLevel`, only the inside of the levels among the obstacles is free.
    StaticFreeSpace(const Obstacles& all, const Environment& environment, bool isInLevel = false)
        : m_obstacles(staticAmong(all), environment, 0),
          m_isInLevel(isInLevel && m_obstacles.levelBounds()) {}

    /// Returns the part of a box that may be free.
    Box narrowed(const Box& box) const {
        const Box level = m_isInLevel ? *m_obstacles.levelBounds() : box;
        return {glm::clamp(level.min, box.min, box.max), glm::clamp(level.max, box.min, box.max)};
    }

    bool isOutsideLevel(const Vec3& point) const {
        return m_isInLevel && !m_obstacles.levelFloorBelow(point);
    }
    bool isEmpty() const { return m_obstacles.empty(); }
    /// Returns whether the same arguments made this space.
    bool matches(const Obstacles& all, bool isInLevel) const {
        return m_obstacles.all() == staticAmong(all) &&
               m_isInLevel == (isInLevel && m_obstacles.levelBounds());
    }

    double clearanceAt(const Vec3& center, double radius, double range) const override {
        if (isOutsideLevel(center)) {
            return -1;
        }
        const double clearance = clearanceOfFree(center, radius, range);
        return clearance >= 0 && m_obstacles.contain(center, 0) ? -1 : clearance;
    }

    double clearanceOfFree(const Vec3& center, double radius, double range) const override {
        return m_obstacles.clearanceAt(center, radius, range, 0);
    }

    bool clears(const Vec3& from, const Vec3& to, double radius) const override {
        return m_obstacles.clear(from, to, radius);
    }

private:
    static std::vector<Obstacle> staticAmong(const Obstacles& all) {
        std::vector<Obstacle> obstacles = all.all();
        std::erase_if(obstacles, [](const Obstacle& obstacle) { return obstacle.hasMotion; });
        return obstacles;
    }

    Obstacles m_obstacles;
    bool m_isInLevel;
};

} // namespace shoal
