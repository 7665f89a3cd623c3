#pragma once

#include "sim/catalog.h"
#include "sim/frame_description.h"
#include "sim/frame_step.h"
#include "sim/measurement.h"

namespace shoal {

/// A run in progress. It owns the state and the caches, and only `step` and `apply` change what the
/// run will do.
///
/// Every method that takes a Progress may throw Cancelled. After a cancelled step or event, the
/// World is unusable until `restore` is called.
class World {
public:
    /// Objects with errors are left switched off, and events with errors are skipped. Throws Error
    /// if the world's own keys are wrong. The catalog must outlive the World.
    World(const Scene& scene, const Catalog& catalog, const Progress& progress = {});

    FrameIndex frame() const { return m_state.frame; }
    /// Returns the time in seconds since frame 0.
    double time() const { return view().time(); }

    /// Applies the scene's events for this frame, and advances to the next frame. Throws Diverged
    /// if bodies blow up or a formula has no value, after which the World is unusable until
    /// `restore` is called.
    void step(const Progress& progress = {}, StepCosts* costs = nullptr,
              ImpactLog* impacts = nullptr);
    /// Applies the scene's events for this frame without stepping. A second call does nothing.
    void applyDueEvents(const Progress& progress = {});
    /// Applies an event. One that does not fit, such as an event for a removed object, is ignored.
    void apply(const Event& event, const Progress& progress = {});

    const WorldState& state() const { return m_state; }
    void restore(WorldState state);
    /// Returns the forces and obstacles at this frame. They are valid until the World changes.
    const Surroundings& presentSurroundings() const { return view().presentSurroundings(); }
    /// Frees all derived data, which changes no result.
    void dropCaches();

    std::shared_ptr<const Frame> describe(const Progress& progress = {},
                                          const DescribeOptions& options = {}) const;
    /// See `inspectObject`.
    Value inspect(const std::string& name) const;
    /// Returns the errors that switched off objects with valid keys, such as a missing mesh file.
    /// The failure of a formula at this frame is among them.
    Problems problems() const;
    /// Returns the warnings of all running objects. See `warningOf`.
    Problems warnings() const;
    /// Returns the world's metrics, followed by those of each running object.
    std::vector<Measurement> measure(const Progress& progress = {}) const;
    /// Returns the greatest Activity among the objects. Pending events count as Moving.
    Activity activity(const Progress& progress = {}) const;
    std::uint64_t hash() const { return m_state.hash(); }
    /// Returns the greatest `Behaviour::historyFrames` among the objects.
    FrameIndex historyFrames() const;

private:
    WorldView view() const { return {m_state, m_caches}; }
    void fireTriggers(const Progress& progress);
    void requireFormulaValues() const;

    const Catalog* m_catalog;
    WorldState m_state;
    mutable WorldCaches m_caches;
    Stepper m_stepper;
};

/// Lists every metric that a run of the scene can have, including those of objects that events add.
std::vector<Measurement> metricsOf(const Scene& scene, const Catalog& catalog);

} // namespace shoal
