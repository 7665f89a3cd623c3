#pragma once

#include "core/text.h"
#include "support/scenes.h"

namespace shoal::test {

/// Returns a box between two corners, as an object of a scene with a comma after it.
inline std::string block(const Vec3& low, const Vec3& high) {
    return concat("{'type': 'obstacle', 'position': ", toText((low + high) / 2.0),
                  ", 'size': ", toText(high - low), "},");
}

/// Steps until all of the object "crowd" has arrived, and returns the time. Throws Error if that
/// takes more than `limit` seconds.
inline double secondsUntilArrived(World& world, double limit) {
    while (metricOf(world, "crowd", "arrived") < 1) {
        if (world.state().time() > limit) {
            throw Error(
                {.cause = concat("only ", *metricOf(world, "crowd", "arrived"), " have arrived")});
        }
        world.step();
    }
    return world.state().time();
}

/// Returns the deepest overlap of any two bodies, as a share of the distance at which they touch.
inline double deepestAgentOverlap(const World& world) {
    std::vector<std::pair<Vec3, double>> agents;
    double deepest = 0;
    for (const ParticleBatch& batch : world.state().particles.batches()) {
        for (const Particle& agent : batch.particles) {
            for (const auto& [place, radius] : agents) {
                deepest = std::max(deepest, 1 - glm::distance(place, agent.position) /
                                                    (radius + batch.material.radius));
            }
            agents.emplace_back(agent.position, batch.material.radius);
        }
    }
    return deepest;
}

} // namespace shoal::test
