#pragma once

#include "navigation/ground.h"
#include "physics/particles.h"

namespace shoal {

/// How the agents of one crowd walk.
struct WalkingRules {
    enum class OnArrival { Stop, Leave };

    double radius = 0.25;
    /// In metres. With 0 it is in a person's proportion to the radius.
    double height = 0;
    /// The speed on open ground, in m/s. 1.34 is the mean that Weidmann gives for pedestrians.
    double speed = 1.34;
    /// The seconds that an agent stays behind the one ahead. With 0 it is chosen.
    double timeGap = 0;
    OnArrival onArrival = OnArrival::Stop;

    BodySize body() const { return {radius, height > 0 ? height : 7.2 * radius}; }
    /// The model's times are those of a person. For smaller or faster agents, they are multiplied
    /// by this, so that a crowd looks alike at any scale.
    double timeScale() const {
        const double size = radius / 0.25;
        return std::min(size * 1.34 / speed, std::max(size, 1.0));
    }
    double followingSeconds() const { return timeGap > 0 ? timeGap : 1.1 * timeScale(); }
    /// Returns how near to its goal an agent must come to leave, in metres.
    double leavingRange() const { return std::min(1.0, 8 * radius); }
};

/// A goal, and the way to it.
struct Destination {
    Vec3 goal{0};
    /// It is null if there is nowhere to stand.
    std::shared_ptr<const Way> way;
    /// Goals in one place have the same key, in all crowds.
    std::uint32_t key = 0;
    /// Whether the way ends near enough to the goal to count as getting there.
    bool isOnGround = false;
    /// For a waypoint, the index of the next one.
    std::optional<std::uint32_t> next;
    /// Whether an agent that gets here has arrived. Of waypoints, that holds for the last one.
    bool isFinal = true;
};

/// What an agent remembers, besides its position and its velocity. It has no padding, so its bytes
/// can be hashed.
struct Walker {
    enum class Status : std::uint16_t {
        Walking,
        /// It stands at its goal, or in the pack round it.
        Resting,
        /// It has no goal, or no way there.
        Lost,
        /// It has left the scene, and is removed after this step.
        Gone,
    };

    Status status = Status::Lost;
    std::uint16_t hasArrived = 0;
    /// The index of its Destination.
    std::uint32_t destination = 0;
    std::uint32_t polygon = 0;
    /// Its speed, as a share of its crowd's.
    float pace = 1;

    /// An agent looks round a few times a second, and acts on what it saw until the next time.
    float secondsToLook = 0;
    /// The direction in which it wants to go, in the plan, and the speed that it allows itself.
    glm::vec2 heading{0};
    float allowedSpeed = 0;
    /// The acceleration with which it avoids others, in m/s².
    glm::vec2 avoidance{0};
    float wayLeft = 0;

    /// The least way that it has had left, and the seconds since that last improved.
    float leastWayLeft = std::numeric_limits<float>::max();
    float stalledSeconds = 0;

    /// Only drawing uses the direction that it faces, which is about 1 long, and the metres that it
    /// has walked.
    glm::vec2 facing{1, 0};
    float walked = 0;
};

/// One crowd, as a step reads it. Its walkers are in the order of its bodies.
struct CrowdState {
    const ParticleBatch* bodies;
    std::span<const Walker> walkers;
    WalkingRules rules;
    const Ground* ground;
    std::span<const Destination> destinations;
};

} // namespace shoal
