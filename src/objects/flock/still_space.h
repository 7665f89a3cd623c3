#pragma once

#include "physics/obstacles.h"
#include "roadmap/free_space.h"

namespace shoal {

/// The obstacles that have no motion, as a roadmap sees them.
class StillSpace final : public FreeSpace {
public:
    StillSpace(const Obstacles& all, const Environment& environment)
        : m_obstacles(stillAmong(all), environment, 0) {}

    bool isEmpty() const { return m_obstacles.empty(); }
    /// Whether it would be the same if it were made of these.
    bool matches(const Obstacles& all) const { return m_obstacles.all() == stillAmong(all); }

    double clearanceAt(const Vec3& center, double radius, double range) const override {
        const double slack = clearanceOfFree(center, radius, range);
        return slack >= 0 && m_obstacles.contain(center, 0) ? -1 : slack;
    }

    double clearanceOfFree(const Vec3& center, double radius, double range) const override {
        return m_obstacles.clearanceAt(center, radius, range, 0);
    }

    bool clears(const Vec3& from, const Vec3& to, double radius) const override {
        return m_obstacles.clear(from, to, radius);
    }

private:
    static std::vector<Obstacle> stillAmong(const Obstacles& all) {
        std::vector<Obstacle> still = all.all();
        std::erase_if(still, [](const Obstacle& obstacle) { return obstacle.hasMotion; });
        return still;
    }

    Obstacles m_obstacles;
};

} // namespace shoal
