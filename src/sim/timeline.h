#pragma once

#include "sim/event_log.h"
#include "sim/metric_recorder.h"
#include "sim/replay.h"

#include <limits>

namespace shoal {

/// A run that can be scrubbed and edited. The Timeline holds the playhead, and keeps three parts
/// consistent: an EventLog of the run's inputs, a Replay that simulates them, and a MetricRecorder.
///
/// `seek` and `edit` are cheap, because they only record what is wanted. `catchUp` does the work.
class Timeline {
public:
    /// The policy's memory budget covers both the checkpoints and the metrics.
    Timeline(Scene scene, const Catalog& catalog, CheckpointPolicy policy = {});

    /// Returns the frame of the playhead, which the World may not have reached yet.
    FrameIndex frame() const { return m_frame; }
    /// Returns the furthest frame that has been simulated.
    FrameIndex lastFrame() const { return m_replay.lastFrame(); }
    void seek(FrameIndex frame);

    /// Replaces the document. The difference becomes the edits of the current frame, merged with
    /// any edits that were made at this or a later frame. The run restarts instead if the playhead
    /// is at frame 0, or if a key changed that the whole run depends on. A key that holds from the
    /// start, such as an animation, changes the whole run and leaves the playhead where it is.
    void edit(Scene document);
    /// Adds a gesture to the current frame, after its edits. Like an edit, this drops the gestures
    /// of later frames, releasing whatever is still held, and moves their edits to this frame.
    void gesture(Event event);
    /// Restarts the run from the current document.
    void reset();

    /// Simulates towards the playhead for about `seconds` of wall-clock time, and returns whether
    /// the World is there. Throws Error if the World cannot be created. After a cancellation, the
    /// next call resumes from a checkpoint.
    bool catchUp(const Progress& progress = {},
                 double seconds = std::numeric_limits<double>::infinity());
    /// Abandons an unfinished seek, by moving the playhead back to the frame that was reached.
    void settle();

    /// Once `catchUp` has returned true, this is the current frame with its events applied.
    const World& world() const { return m_replay.world(); }
    /// Returns the wall-clock duration of the latest step.
    double stepSeconds() const { return m_replay.stepSeconds(); }
    /// Makes every step add its timings to `costs`. Pass null to stop that.
    void addCostsTo(StepCosts* costs) { m_replay.addCostsTo(costs); }
    const Checkpoints& checkpoints() const { return m_replay.checkpoints(); }

    void setBudget(std::size_t bytes);
    /// Returns the memory that counts against the budget.
    std::size_t bytes() const { return m_replay.bytes() + m_recorder.bytes(); }

    /// Returns the metrics of this run so far.
    const MetricLog& metrics() const { return m_recorder.current(); }
    /// Returns the metrics from before the last reset, or the last change to the run's past.
    const MetricLog& previousMetrics() const { return m_recorder.previous(); }
    /// Adds these bodies to the metrics. The run is simulated again to fill in their past.
    void track(std::vector<ObjectBody> bodies);

    std::vector<EventMark> marks() const;
    /// Moves a mark of edits or gestures; see EventLog::move. Scripted events are changed by
    /// editing the document instead.
    void move(const EventMark& mark, FrameIndex first);
    /// Deletes a mark of edits or gestures, and returns the document with those edits undone.
    Scene remove(const EventMark& mark);
    /// Returns whether there are edits or gestures after the playhead.
    bool hasEditsAhead() const {
        return m_log.hasEditsAfter(m_frame) || m_log.hasGesturesAfter(m_frame);
    }

    /// Returns a scene whose scripted events reproduce this run.
    Scene recording() const { return m_log.recording(); }

private:
    void recordEdit(Scene document);
    void noteFrame(const Progress& progress);
    void dropResultsAfter(FrameIndex frame);
    void dropFutureResults();
    void invalidateFrom(FrameIndex frame);

    FrameIndex m_frame = 0;
    EventLog m_log;
    Replay m_replay;
    MetricRecorder m_recorder;
    /// The names of the triggers that fired, at the frames that have been simulated.
    std::map<FrameIndex, std::vector<std::string>> m_firings;
};

} // namespace shoal
