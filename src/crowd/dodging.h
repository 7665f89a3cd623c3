#pragma once

#include "navigation/obstacle_walls.h"

namespace shoal {

/// An agent's situation among moving obstacles. Velocities are in the plan.
struct DodgeQuery {
    Foothold foothold;
    Vec2 velocity;
    Vec2 wanted;
    double topSpeed;
    double radius;
    /// The time, from the beginning of the obstacles' interval, and how far to look beyond it.
    double time;
    double horizonSeconds;
};

/// Returns nothing if the wanted velocity keeps clear of the moving obstacles. Otherwise it returns
/// the best of a sample of other velocities, as in sampled velocity obstacles: each is scored by
/// how soon it would be hit, and by how much it differs from the wanted and the present velocity.
std::optional<Vec2> dodge(const DodgeQuery& query, const ObstacleWalls& moving,
                          const Ground& ground);

} // namespace shoal
