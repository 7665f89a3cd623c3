#pragma once

#include "sim/checkpoints.h"
#include "sim/event_log.h"
#include "sim/world.h"

#include <functional>
#include <optional>

namespace shoal {

/// Brings a World to any frame of the run that an EventLog describes. It restores the nearest
/// checkpoint if it has to, and steps on from there. Its owner must report every change of the log.
///
/// A cancelled step does no harm: the next `advanceTo` starts from a checkpoint again.
class Replay {
public:
    /// The catalog must outlive the Replay.
    Replay(const Catalog& catalog, CheckpointPolicy policy);

    /// Works towards `target` for about `seconds` of wall-clock time, and returns whether the World
    /// is there. Calls `onFrame` at frame 0 and after each step, before that frame's events are
    /// applied. Throws Error if the World cannot be created.
    bool advanceTo(FrameIndex target, const EventLog& log, const Progress& progress, double seconds,
                   const std::function<void()>& onFrame);

    /// Reports that the edits of `frame` were replaced. `hadEvents` says whether the frame had any
    /// edits or gestures before.
    void editsReplaced(FrameIndex frame, bool hadEvents);
    /// Reports a gesture that was appended to `frame`. If the World is at that frame, the gesture
    /// is applied to it at once. `addedReleases` says whether releases were inserted before it.
    void gestureAdded(FrameIndex frame, const Event& gesture, bool addedReleases);
    /// Reports that the run now ends at `frame`, and drops what is stored for later frames.
    void truncateAfter(FrameIndex frame);
    /// Reports that the events of `frame` or of later frames changed, so that the run must be
    /// simulated again from there. Frame 0 also covers a change of the starting scene.
    void invalidateFrom(FrameIndex frame);
    /// Forgets the whole run.
    void reset();

    const World& world() const { return m_world; }
    /// Returns the furthest frame that has been simulated.
    FrameIndex lastFrame() const { return m_lastFrame; }
    /// Returns the wall-clock duration of the latest step.
    double stepSeconds() const { return m_stepSeconds; }
    /// Makes every step add its timings to `costs`. Pass null to stop that.
    void addCostsTo(StepCosts* costs) { m_costs = costs; }

    /// Call this only after `advanceTo` has created the World.
    const Checkpoints& checkpoints() const { return *m_checkpoints; }
    void setBudget(std::size_t bytes);
    std::size_t bytes() const { return m_checkpoints ? m_checkpoints->bytes() : 0; }

private:
    void restoreIfNeeded(FrameIndex target);
    void step(const Progress& progress);
    void applyFrameEvents(FrameIndex target, const EventLog& log, const Progress& progress);

    const Catalog* m_catalog;
    CheckpointPolicy m_policy;
    World m_world;
    /// False after a cancelled step, or after a change to events that the World has applied.
    bool m_worldIsValid = true;
    /// Whether the World has been given the events of the frame that it is at.
    bool m_eventsApplied = false;
    /// Each checkpoint holds a frame before its events. There are none until the World is created.
    std::optional<Checkpoints> m_checkpoints;
    /// An extra checkpoint at the frame being edited, so that a drag does not replay any steps.
    std::optional<WorldState> m_editCheckpoint;
    FrameIndex m_lastFrame = 0;
    double m_stepSeconds = 0;
    StepCosts* m_costs = nullptr;
};

} // namespace shoal
