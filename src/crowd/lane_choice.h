#pragma once

#include "navigation/ground.h"

namespace shoal {

/// Someone whom an agent does not walk into: one ahead of it in its queue, or one who stands.
struct Blocker {
    /// Where they are, in metres along the agent's route and to the right of it.
    float ahead;
    float aside;
    /// The distance at which the two touch.
    float touching;
    /// The agent's speed is at most this rate times the free distance, or else `leastSpeed`.
    float rate;
    float leastSpeed;
    std::uint32_t slot;
};

struct Lane {
    /// Its cosine and its sine from the route, to the right.
    glm::vec2 turn{1, 0};
    float speed = 0;
    /// The blocker that sets the speed, if any does.
    const Blocker* leader = nullptr;
};

/// Returns the direction in which an agent gains on its goal fastest, while it keeps its time gap.
/// This is what spreads a crowd over the width of a door or a bend, as in the heuristics of
/// Moussaïd, Helbing and Theraulaz (2011). `lastTurn` is its previous choice, which it prefers a
/// little. The walls' normals are in the route's axes.
Lane chooseLane(std::span<const Blocker> blockers, std::span<const Wall> walls, float topSpeed,
                glm::vec2 lastTurn);

} // namespace shoal
