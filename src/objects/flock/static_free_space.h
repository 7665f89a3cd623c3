#pragma once

#include "navigation/free_space.h"
#include "physics/obstacles.h"

namespace shoal {

/// The free space among the static obstacles, in which a roadmap is built. Obstacles that have a
/// motion are ignored.
class StaticFreeSpace final : public FreeSpace {
public:
    StaticFreeSpace(const Obstacles& all, const Environment& environment)
        : m_obstacles(staticAmong(all), environment, 0) {}

    bool isEmpty() const { return m_obstacles.empty(); }
    /// Returns whether `all` has the same static obstacles as this space.
    bool matches(const Obstacles& all) const { return m_obstacles.all() == staticAmong(all); }

    double clearanceAt(const Vec3& center, double radius, double range) const override {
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
};

} // namespace shoal
