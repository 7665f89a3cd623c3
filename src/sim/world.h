#pragma once

#include "physics/stepper.h"
#include "sim/catalog.h"
#include "sim/world_state.h"

namespace shoal {

struct Measurement {
    std::string object;
    std::string metric;
    /// Nothing while there is no value, such as a length before a path is found.
    std::optional<double> value;

    std::string name() const { return object + "." + metric; }
};

/// Where the time of steps went.
struct StepCosts : StepperTimes {
    /// The whole of those steps, in seconds of the clock.
    double seconds = 0;
    std::int64_t steps = 0;
};

struct DescribeOptions {
    bool showIndex = false;
    /// These objects give their handles and, with the index shown, what their queries visit.
    std::vector<ObjectId> selected;
    bool showForces = false;
    /// A body of one of the selected objects.
    std::optional<std::pair<ObjectId, std::uint32_t>> watched;
    /// Whether the selected objects give the facts of their bodies.
    bool listsBodies = false;
};

/// A run in progress. It changes only by `step` and `apply`.
///
/// Whatever takes a Progress may throw Cancelled. After a cancelled step or event, only
/// `restore` makes the World usable again.
class World {
public:
    /// Objects with errors are left switched off, and events with errors are skipped. Throws Error
    /// if the world's own keys are wrong. The catalog must outlive the World.
    World(const Scene& scene, const Catalog& catalog, const Progress& progress = {});

    FrameIndex frame() const { return m_state.frame; }
    double time() const { return double(m_state.frame) / m_state.settings.frameRate; }

    /// Applies the scene's events of this frame, then goes on to the next. Throws Diverged, which
    /// leaves the World as a cancellation does.
    void step(const Progress& progress = {}, StepCosts* costs = nullptr);
    /// Applies the scene's events of this frame ahead of the step. A second call does nothing.
    void applyDueEvents(const Progress& progress = {});
    /// An event that does not fit, such as one for an object that is gone, does nothing.
    void apply(const Event& event, const Progress& progress = {});

    const WorldState& state() const { return m_state; }
    void restore(WorldState state);
    /// The forces and obstacles as they stand. Valid until the World changes.
    const Surroundings& presentSurroundings() const;
    /// Changes no result.
    void dropCaches();

    std::shared_ptr<const Frame> describe(const Progress& progress = {},
                                          const DescribeOptions& options = {}) const;
    /// See Behaviour::inspect. Throws Error if no such object takes part.
    Value inspect(const std::string& name) const;
    /// Why objects whose keys are valid could not start all the same.
    Problems problems() const;
    /// See Behaviour::warning.
    Problems warnings() const;
    /// The world's metrics, then those of each object that takes part.
    std::vector<Measurement> measure(const Progress& progress = {}) const;
    /// The liveliest of its objects. Events still to come count as Moving.
    Activity activity(const Progress& progress = {}) const;
    std::uint64_t hash() const;
    /// See Behaviour::framesRemembered.
    FrameIndex framesRemembered() const;

private:
    Context contextOf(const Entity& entity, const Progress& progress) const {
        return {entity.instance, m_state.settings,
                m_state.frame,   m_state.particles,
                m_state,         progress,
                m_caches,        m_bodyIndex,
                m_boidGrid,      [this]() -> const Surroundings& { return presentSurroundings(); }};
    }
    Influences influencesOver(double begin, double seconds) const;
    Surroundings nextInterval(double begin, double seconds) const;
    void moveThrough(const Surroundings& surroundings, const Progress& progress, StepCosts* costs);
    std::string warningOf(const Entity& entity, const Context& context) const;

    void moveParticles(const Progress& progress, StepCosts* costs);
    void describeBodies(const Context& context, bool lists, Picture& picture) const;
    std::vector<Measurement> measure(const Entity& entity, const Progress& progress) const;
    template <class Call>
    void forEachBehaviour(const Progress& progress, StepCosts* costs, Call call);
    void noteBodiesMoved();

    Entity* entityOf(ObjectId id);
    void create(std::span<const SceneObject> objects, const Progress& progress);
    void follow(const Event& event, ObjectId id, const Progress& progress);
    void refresh(Entity& entity, const SceneObject& object, std::string_view key,
                 const Progress& progress);
    void start(Entity& entity, const Progress& progress);
    void fail(Entity& entity, const Error& error);
    void keyChanged(ObjectId id, const std::string& key, const Progress& progress);
    void dropRemoved();
    void resolveReferences(const Progress& progress);

    const Catalog* m_catalog;
    WorldState m_state;
    mutable Caches m_caches;
    mutable BodyIndex m_bodyIndex;
    mutable BoidGrid m_boidGrid;
    mutable std::optional<Surroundings> m_surroundings;
    Stepper m_stepper;
    /// Whether the event that is being applied has changed an obstacle.
    bool m_obstaclesChanged = false;
};

/// Every metric that a run of the scene can have, those of objects that events add included.
std::vector<Measurement> metricsOf(const Scene& scene, const Catalog& catalog);

} // namespace shoal
