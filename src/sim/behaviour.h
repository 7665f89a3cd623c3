#pragma once

#include "core/hash.h"
#include "core/progress.h"
#include "core/random.h"
#include "scene/event.h"
#include "scene/world_settings.h"
#include "sim/caches.h"
#include "sim/frame.h"

#include <functional>

namespace shoal {

/// An object's keys in a run, with the placement and visibility of its groups already applied.
struct Instance {
    Serial serial = 0;
    /// The name that the object was created with. It seeds the object's random stream, so that a
    /// rename changes no result.
    std::string firstName;
    /// The object's keys. A Behaviour only sees keys that have passed validation. Those that are
    /// animated have their values for this frame.
    Value keys;
    /// The object's position and rotation in world coordinates, at this frame. For other times, see
    /// moving_objects.h.
    Placement placement;
    /// The placement of the object's group, or the identity if it has none.
    Placement parentPlacement;
    /// Whether a motion or an animation moves it, or a group that contains it.
    bool moves = false;
    Color color;
    bool visible = true;
};

struct WorldState;

/// An object's read-only view of the world, which is valid during one call of its Behaviour.
struct Context {
    const Instance& self;
    const WorldSettings& world;
    FrameIndex frame;
    const ParticleStore& particles;
    const WorldState& state;
    const Progress& progress;
    WorldCaches& caches;
    /// Returns the forces and obstacles as they are at this frame.
    std::function<const Surroundings&()> surroundings;
    /// Whether the user has selected the object. If so, `describe` should add its handles.
    bool selected = false;
    /// Whether `describe` should draw the parts of the index that its queries of `bodies()` visit.
    bool traced = false;
    /// The id of one of the object's bodies, for which `describe` should draw extra detail.
    std::optional<std::uint32_t> watchedBody;

    /// Returns the time in seconds since frame 0.
    double time() const { return double(frame) / world.frameRate; }
    /// Returns the spatial index over all bodies of the world.
    const BodyIndex& bodies() const { return caches.bodyIndex.of(particles, world); }
    /// Returns the object's own random stream. Every call starts the stream from its beginning.
    Random random() const { return Random(static_cast<std::uint64_t>(world.seed), self.firstName); }

    /// Returns the object's Cache, and creates it if the object has none of this type.
    template <class T>
    T& cache() const {
        std::unique_ptr<Cache>& slot = caches.ofObjects[self.serial];
        if (!dynamic_cast<T*>(slot.get())) {
            slot = std::make_unique<T>();
        }
        return static_cast<T&>(*slot);
    }

    /// Returns the world's SharedCache of this type, and creates it if there is none.
    template <class T>
    T& sharedCache() const {
        std::unique_ptr<SharedCache>& slot = caches.shared[typeid(T)];
        if (!slot) {
            slot = std::make_unique<T>();
        }
        return static_cast<T&>(*slot);
    }
};

/// Tells whether further steps would show anything new. The World reports the greatest value among
/// its objects.
enum class Activity {
    /// The object is at rest, and waits for nothing.
    Idle,
    /// The object has finished a search.
    Answered,
    /// The object moves, or will change at a later frame.
    Moving,
    /// The object's search is still in progress.
    Searching,
};

/// The interfaces through which objects see each other. They are defined in src/objects.
class AgentGroup;
class GuideSource;
class WalkerGroup;

/// Simulates one object in a run. Its members are state, which a checkpoint copies.
///
/// If `start`, `update` or a phase of the step throws Error, the World switches the object off and
/// reports the error. Long work should call `context.progress`.
class Behaviour {
public:
    virtual ~Behaviour() = default;
    virtual std::unique_ptr<Behaviour> clone() const = 0;

    /// Initialises a new Behaviour from its keys, and creates its first bodies.
    virtual void start(const Context& context, ParticleStore& particles) = 0;
    /// Responds to a change of a key that does not restart the object. `key` is empty if the change
    /// was elsewhere, such as in the object's group.
    virtual void update(const Context& context, ParticleStore& particles, std::string_view key) = 0;

    /// Responds to one of the gestures that the object's type declares.
    virtual void handleInput(const Context& /*context*/, ParticleStore& /*particles*/,
                             const Event& /*gesture*/) {}

    /// Adds the forces and obstacles that the object contributes during the interval.
    virtual void influence(const Context& /*context*/, Interval /*interval*/,
                           Influences& /*influences*/) const {}

    /// Begins the step from `context.frame` to the next frame, before any body moves.
    virtual void beginStep(const Context& /*context*/) {}
    /// Adds the particles that are born in one interval of a step, before the bodies move through
    /// that interval.
    virtual void spawn(const Context& /*context*/, const Surroundings& /*surroundings*/,
                       ParticleStore& /*particles*/) {}
    /// Moves the object's own agents through one interval, after the other bodies have moved.
    virtual void steerAgents(const Context& /*context*/, const Surroundings& /*surroundings*/,
                             ParticleStore& /*particles*/) {}
    /// Ends the step, after all bodies have moved. `context.frame` has not advanced yet.
    virtual void endStep(const Context& /*context*/) {}

    /// Looks at the world that a step has led to. `context.frame` has advanced, and every object is
    /// in its new place.
    virtual void observe(const Context& /*context*/) {}
    /// Returns the events, without their frames, that the object sets off at this frame. It is
    /// called once for each frame, before the frame's other events.
    virtual std::optional<Value::Items> fire(const Context& /*context*/) { return std::nullopt; }

    /// Returns what other objects can follow, or null if this object guides nothing.
    virtual const GuideSource* guide() const { return nullptr; }
    /// Returns what other objects may know of this object's agents, or null if it has none.
    virtual const AgentGroup* agents() const { return nullptr; }
    /// Returns the object's walking agents, or null if it has none.
    virtual const WalkerGroup* walkers() const { return nullptr; }

    /// Adds the shapes, handles and readings that show the object at this frame.
    virtual void describe(const Context& context, Picture& picture) const = 0;
    /// Returns a message that says why the object cannot work as intended at this frame, and what
    /// would help. The message is empty if nothing is wrong.
    virtual std::string warning(const Context& /*context*/) const { return {}; }
    /// Returns one value for each of the type's metrics, in the same order.
    virtual std::vector<std::optional<double>> measure(const Context& context) const = 0;
    /// Returns the data that `shoal-cli inspect` prints. If it is null, the metrics are printed.
    virtual Value inspect(const Context& /*context*/) const { return {}; }
    virtual Activity activity(const Context& context) const = 0;

    /// Adds the object's state to the hash. The ParticleStore hashes the object's bodies.
    virtual void hash(Hasher& hasher) const = 0;
    /// Returns the memory that a copy of this Behaviour may keep alive, in bytes.
    virtual std::size_t bytes() const = 0;
    /// Returns how many frames must be stepped to refill a cache that records the past, such as a
    /// trail.
    virtual FrameIndex historyFrames() const { return 0; }
};

} // namespace shoal
