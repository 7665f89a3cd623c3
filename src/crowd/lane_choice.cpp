#include "crowd/lane_choice.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The turns that are tried are 13°, 28°, 48° and 76°, to the right and then to the left.
constexpr std::size_t turnCount = 8;
constexpr std::array<float, turnCount> turnCosines{0.974F, 0.974F, 0.883F, 0.883F,
                                                   0.669F, 0.669F, 0.242F, 0.242F};
constexpr std::array<float, turnCount> turnSines{0.225F, -0.225F, 0.469F, -0.469F,
                                                 0.743F, -0.743F, 0.970F, -0.970F};
/// An agent that can go this share of its top speed looks for no other lane.
constexpr float contentShare = 0.95F;
/// Keeping to the last direction is worth this share of a lane's gain.
constexpr float habitShare = 0.3F;

float speedBehind(const Blocker& blocker, float cosine, float sine, float topSpeed) {
    const float ahead = blocker.ahead * cosine + blocker.aside * sine;
    const float aside = blocker.aside * cosine - blocker.ahead * sine;
    const float overlap = blocker.touching * blocker.touching - aside * aside;
    // Without branches or a negative root, the compiler can take all the turns at once.
    const float free = ahead - std::sqrt(std::abs(overlap));
    const float speed = std::max(free * blocker.rate, blocker.leastSpeed);
    return speed + (std::min(ahead, overlap) > 0 ? 0 : topSpeed);
}

Lane laneAlong(glm::vec2 turn, std::span<const Blocker> blockers, float topSpeed) {
    Lane lane{turn, topSpeed};
    for (const Blocker& blocker : blockers) {
        if (const float speed = speedBehind(blocker, turn.x, turn.y, topSpeed);
            speed < lane.speed) {
            lane = {turn, speed, &blocker};
        }
    }
    return lane;
}

} // namespace

Lane chooseLane(std::span<const Blocker> blockers, std::span<const Wall> walls, float topSpeed,
                glm::vec2 lastTurn) {
    const Lane straight = laneAlong({1, 0}, blockers, topSpeed);
    if (straight.speed >= contentShare * topSpeed) {
        return straight;
    }
    std::array<float, turnCount> speeds{};
    speeds.fill(topSpeed);
    for (const Blocker& blocker : blockers) {
        for (std::size_t i = 0; i < turnCount; ++i) {
            speeds[i] =
                std::min(speeds[i], speedBehind(blocker, turnCosines[i], turnSines[i], topSpeed));
        }
    }
    const auto gainOf = [&](glm::vec2 turn, float speed) {
        for (const Wall& wall : walls) {
            if (const float into = -glm::dot(turn, wall.normal); into > 0) {
                speed = std::min(speed, std::max(wall.gap, 0.0F) * straight.leader->rate / into);
            }
        }
        return speed * turn.x * (1 + habitShare * glm::dot(turn, lastTurn));
    };
    glm::vec2 best(1, 0);
    float bestGain = straight.speed * (1 + habitShare * lastTurn.x);
    for (std::size_t i = 0; i < turnCount; ++i) {
        const glm::vec2 turn(turnCosines[i], turnSines[i]);
        if (const float gain = gainOf(turn, speeds[i]); gain > bestGain) {
            bestGain = gain;
            best = turn;
        }
    }
    return best.y == 0 ? straight : laneAlong(best, blockers, topSpeed);
}

} // namespace shoal
