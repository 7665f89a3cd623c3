#include "navigation/ground.h"

#include <algorithm>
#include <limits>

namespace shoal {

void NearWalls::add(Vec2 normal, double gap) {
    constexpr float parallelCosine = 0.995F;
    const Wall added{normal, float(gap)};
    const auto walls = std::span(m_walls).first(m_count);
    auto rival = std::ranges::find_if(walls, [&](const Wall& wall) {
        return glm::dot(wall.normal, added.normal) > parallelCosine;
    });
    if (rival == walls.end() && m_count < m_walls.size()) {
        m_walls[m_count++] = added;
        return;
    }
    rival = rival == walls.end() ? std::ranges::max_element(walls, {}, &Wall::gap) : rival;
    *rival = added.gap < rival->gap ? added : *rival;
}

double NearWalls::leastGap() const {
    return m_count == 0 ? std::numeric_limits<double>::infinity()
                        : std::ranges::min(all(), {}, &Wall::gap).gap;
}

} // namespace shoal
