#pragma once

#include "flock/boid_grid.h"
#include "sim/behaviour.h"

namespace shoal {

/// What other objects may know of an object whose bodies steer themselves, such as a flock.
/// `Behaviour::agents` returns it.
class AgentGroup {
public:
    virtual ~AgentGroup() = default;

    virtual const BoidSight& sight() const = 0;
    /// Returns the name of the object that the agents follow, which is empty if there is none.
    virtual const std::string& leader() const = 0;
    /// Returns whether the agents started inside a level, which they then stay in.
    virtual bool staysInLevel() const = 0;
    /// Returns how many agents have reached the current goal. The context may be any object's.
    virtual std::size_t arrivedCount(const Context& context) const = 0;
    /// Returns a random place at which an agent could start. The context may be any object's.
    virtual Vec3 startingPlace(const ParticleBatch& agents, const Surroundings& surroundings,
                               const Context& context, Random& random) const = 0;
};

/// Returns the boids of every flock in the world.
std::vector<FlockBoids> flocksOf(const WorldState& state);

/// Returns the grid that all flocks share. During `Behaviour::steerAgents`, it holds the boids as
/// they were before any flock moved.
const BoidGrid& boidGridOf(const Context& context);

/// A flock that follows some object.
struct Follower {
    const ParticleBatch* boids;
    /// The number of boids that have reached the current goal.
    std::size_t arrived;
    bool staysInLevel;
};

/// Returns the flocks that follow the context's object and have at least one boid.
std::vector<Follower> followersOf(const Context& context);

} // namespace shoal
