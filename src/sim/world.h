#pragma once

#include "sim/catalog.h"
#include "sim/world_state.h"

namespace shoal {

struct Measurement {
    std::string object;
    std::string metric;
    /// Nothing while there is no value, such as a length before a path is found.
    std::optional<double> value;
};

/// A run in progress. It changes only by `step` and `apply`.
///
/// Whatever takes a Progress may throw Cancelled. After a cancelled `step` the World is between two
/// frames, and only `restore` makes it usable again.
class World {
public:
    /// Objects with errors are left switched off, and events with errors are skipped. Throws Error
    /// if the world's own keys are wrong. The catalog must outlive the World.
    World(const Scene& scene, const Catalog& catalog);

    FrameIndex frame() const { return m_state.frame; }
    double time() const { return double(m_state.frame) / m_state.settings.frameRate; }

    /// Applies the scene's events of this frame, then goes on to the next.
    void step(const Progress& progress = {});
    /// Applies the scene's events of this frame ahead of the step. A second call does nothing.
    void applyDueEvents();
    /// An event that does not fit, such as one for an object that is gone, does nothing.
    void apply(const Event& event);

    const WorldState& state() const { return m_state; }
    void restore(WorldState state) { m_state = std::move(state); }
    /// Changes no result.
    void dropCaches() { m_caches.clear(); }

    std::shared_ptr<const Frame> describe(const Progress& progress = {}) const;
    /// The world's metrics, then those of each object that takes part.
    std::vector<Measurement> measure(const Progress& progress = {}) const;
    /// The liveliest of its objects. Events still to come count as Moving.
    Activity activity(const Progress& progress = {}) const;
    std::uint64_t hash() const;
    /// See Behaviour::framesRemembered.
    FrameIndex framesRemembered() const;

private:
    Context contextOf(const Entity& entity, const Progress& progress) const {
        return {entity.instance,   m_state.settings, m_state.frame,
                m_state.particles, progress,         m_caches};
    }

    Entity* entityOf(ObjectId id);
    void create(const SceneObject& object);
    void refresh(Entity& entity, const SceneObject& object, std::string_view key);
    void keyChanged(ObjectId id, const std::string& key);
    void dropRemoved();
    void relink();

    const Catalog* m_catalog;
    WorldState m_state;
    mutable Caches m_caches;
};

/// Every metric that a run of the scene can have, those of objects that events add included.
std::vector<Measurement> metricsOf(const Scene& scene, const Catalog& catalog);

} // namespace shoal
