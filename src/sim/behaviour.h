#pragma once

#include "core/hash.h"
#include "core/progress.h"
#include "core/random.h"
#include "flock/boid_grid.h"
#include "physics/surroundings.h"
#include "scene/event.h"
#include "scene/world_settings.h"
#include "sim/body_index.h"
#include "sim/frame.h"

#include <unordered_map>

namespace shoal {

/// Numbers an object within one run, in the order of creation.
using Serial = std::uint32_t;

/// Work that an object keeps between frames. It is never copied or hashed. It may be dropped at any
/// time, or be left from another frame or an earlier run, so its owner checks it before each use.
struct Cache {
    virtual ~Cache() = default;
};

using Caches = std::unordered_map<Serial, std::unique_ptr<Cache>>;

/// An object as the run knows it, with what its groups pass down already applied.
struct Instance {
    Serial serial = 0;
    /// The name that it was created with, which seeds its random stream.
    std::string firstName;
    /// Valid, by the type's table.
    Value keys;
    Placement placement;
    /// Where its group stands.
    Placement parentPlacement;
    Color color;
    bool visible = true;
};

struct WorldState;

/// What an object may see of the world.
struct Context {
    const Instance& self;
    const WorldSettings& world;
    FrameIndex frame;
    const ParticleStore& particles;
    const WorldState& state;
    const Progress& progress;
    Caches& caches;
    BodyIndex& bodyIndex;
    BoidGrid& boidGrid;
    /// The forces and obstacles as they are at this frame.
    std::function<const Surroundings&()> surroundings;
    /// Whether `describe` is to give handles.
    bool selected = false;
    /// Whether `describe` is to show what its queries of `bodies()` visit.
    bool traced = false;
    /// The body of its own that `describe` is to explain.
    std::optional<std::uint32_t> watchedBody;

    double time() const { return double(frame) / world.frameRate; }
    const BodyIndex& bodies() const { return bodyIndex.of(particles, world); }
    /// During `steerAgents`, all boids as they were before any flock moved.
    const BoidGrid& boids() const { return boidGrid.of(particles, world); }
    /// The object's own stream, from its beginning.
    Random random() const { return Random(static_cast<std::uint64_t>(world.seed), self.firstName); }

    /// The object's cache, which is made if there is none of this type.
    template <class T>
    T& cache() const {
        std::unique_ptr<Cache>& slot = caches[self.serial];
        if (!dynamic_cast<T*>(slot.get())) {
            slot = std::make_unique<T>();
        }
        return static_cast<T&>(*slot);
    }
};

/// Whether stepping on would show anything new.
enum class Activity {
    /// Nothing is happening, and nothing is awaited.
    Idle,
    /// It has come to its answer.
    Answered,
    Moving,
    /// It is on its way to an answer.
    Searching,
};

/// What an object of some type does in a run. Its members are State: a checkpoint copies them.
class Behaviour {
public:
    virtual ~Behaviour() = default;
    virtual std::unique_ptr<Behaviour> clone() const = 0;

    /// Called once, on a new Behaviour. An Error leaves the object switched off, and is reported.
    virtual void start(const Context& context, ParticleStore& particles) = 0;
    /// Called after a key that does not restart the object has changed. The same goes for an Error.
    virtual void update(const Context& context, ParticleStore& particles, std::string_view key) = 0;

    /// For a gesture that its type lists.
    virtual void handleInput(const Context& /*context*/, ParticleStore& /*particles*/,
                             const Event& /*gesture*/) {}

    /// Adds the forces and obstacles that it is, over a part of a step or at an instant.
    virtual void influence(const Context& /*context*/, Interval /*interval*/,
                           Influences& /*influences*/) const {}
    /// Moves the object's own agents through one interval of a step. An Error switches the object
    /// off, and is reported.
    virtual void steerAgents(const Context& /*context*/, const Surroundings& /*surroundings*/,
                             ParticleStore& /*particles*/) {}
    /// Adds the particles that are born in one interval of a step, before the bodies move through
    /// it. An Error switches the object off, and is reported.
    virtual void spawn(const Context& /*context*/, const Surroundings& /*surroundings*/,
                       ParticleStore& /*particles*/) {}

    /// The two halves of the step from `context.frame` to the next, before and after the particles
    /// move. Long work calls `context.progress`. The same goes for an Error.
    virtual void beginStep(const Context& /*context*/) {}
    virtual void endStep(const Context& /*context*/) {}

    virtual void describe(const Context& context, Picture& picture) const = 0;
    /// What keeps it from doing what the user wants at this frame, and what would help.
    virtual std::string warning(const Context& /*context*/) const { return {}; }
    /// One value for each of its type's metrics.
    virtual std::vector<std::optional<double>> measure(const Context& context) const = 0;
    /// What it has worked out, for `shoal-cli inspect`. Without any, its metrics are shown.
    virtual Value inspect(const Context& /*context*/) const { return {}; }
    virtual Activity activity(const Context& context) const = 0;

    /// Adds its State, but for its particles, which the store adds.
    virtual void hash(Hasher& hasher) const = 0;
    /// What a copy may keep alive.
    virtual std::size_t bytes() const = 0;
    /// How many frames of stepping refill the caches that only stepping can, such as a trail.
    virtual FrameIndex framesRemembered() const { return 0; }
};

} // namespace shoal
