#include "sim/replay.h"

#include "core/stopwatch.h"

#include <algorithm>
#include <utility>

namespace shoal {

Replay::Replay(const Catalog& catalog, CheckpointPolicy policy)
    : m_catalog(&catalog), m_policy(policy), m_world({}, catalog) {}

void Replay::setBudget(std::size_t bytes) {
    m_policy.budgetBytes = bytes;
    if (m_checkpoints) {
        m_checkpoints->setBudget(bytes);
    }
}

void Replay::editsReplaced(FrameIndex frame, bool hadEvents) {
    if (m_world.frame() > frame || (m_world.frame() == frame && hadEvents)) {
        m_worldIsValid = false;
    }
    m_eventsApplied = m_eventsApplied && m_world.frame() < frame;
}

void Replay::gestureAdded(FrameIndex frame, const Event& gesture, bool addedReleases) {
    if (m_world.frame() > frame || (m_world.frame() == frame && addedReleases)) {
        m_worldIsValid = false;
    }
    if (m_worldIsValid && m_eventsApplied && m_world.frame() == frame) {
        m_world.apply(gesture);
    }
}

void Replay::truncateAfter(FrameIndex frame) {
    if (m_checkpoints) {
        m_checkpoints->dropAfter(frame);
    }
    if (m_editCheckpoint && m_editCheckpoint->frame > frame) {
        m_editCheckpoint.reset();
    }
    m_lastFrame = std::min(m_lastFrame, frame);
}

void Replay::invalidateFrom(FrameIndex frame) {
    if (frame == 0) {
        m_checkpoints.reset();
    } else if (m_checkpoints) {
        m_checkpoints->dropAfter(frame);
    }
    m_editCheckpoint.reset();
    m_worldIsValid = false;
}

void Replay::reset() {
    m_world.restore({});
    m_checkpoints.reset();
    m_editCheckpoint.reset();
    m_worldIsValid = true;
    m_eventsApplied = false;
    m_lastFrame = 0;
    m_stepSeconds = 0;
}

bool Replay::advanceTo(FrameIndex target, const EventLog& log, const Progress& progress,
                       double seconds, const std::function<void()>& onFrame) {
    if (!m_checkpoints) {
        m_world.restore(World(log.startScene(), *m_catalog, progress).state());
        m_checkpoints.emplace(m_world.state(), m_policy);
        m_worldIsValid = true;
        m_eventsApplied = false;
        onFrame();
    }
    restoreIfNeeded(target);
    applyFrameEvents(target, log, progress);
    for (double spent = 0; m_world.frame() < target && spent < seconds; spent += m_stepSeconds) {
        step(progress);
        onFrame();
        applyFrameEvents(target, log, progress);
    }
    return m_world.frame() == target;
}

/// Restores a checkpoint if the World is invalid or past the target, or if that skips some steps.
void Replay::restoreIfNeeded(FrameIndex target) {
    if (m_worldIsValid && m_world.frame() <= target && target <= m_world.frame() + 1) {
        return;
    }
    // The replay starts early enough to rebuild the trails, which checkpoints do not hold.
    const WorldState* from = &m_checkpoints->atOrBefore(target - m_world.historyFrames());
    if (m_editCheckpoint && m_editCheckpoint->frame == target && m_world.frame() == target) {
        from = &*m_editCheckpoint;
    }
    if (!m_worldIsValid || m_world.frame() > target || m_world.frame() < from->frame) {
        m_world.restore(*from);
        m_worldIsValid = true;
        m_eventsApplied = false;
    }
}

void Replay::step(const Progress& progress) {
    const Stopwatch stopwatch;
    progress.checkCancelled();
    m_worldIsValid = false; // It stays false if the step throws.
    m_world.step(progress, m_costs);
    m_worldIsValid = true;
    m_eventsApplied = false;
    m_stepSeconds = stopwatch.seconds();
    m_lastFrame = std::max(m_lastFrame, m_world.frame());
    m_checkpoints->offer(m_world.state(), m_stepSeconds);
    if (m_costs) {
        m_costs->seconds += m_stepSeconds;
        ++m_costs->steps;
    }
}

/// Applies the scripted events, the edits and the gestures of the World's frame, in that order.
void Replay::applyFrameEvents(FrameIndex target, const EventLog& log, const Progress& progress) {
    if (std::exchange(m_eventsApplied, true)) {
        return;
    }
    m_worldIsValid = false; // It stays false if an event throws.
    m_world.applyDueEvents(progress);
    const std::span<const Event> edits = log.editsAt(m_world.frame());
    if (!edits.empty() && m_world.frame() == target) {
        m_editCheckpoint = m_world.state();
    }
    for (const Event& edit : edits) {
        m_world.apply(log.addressedToRun(edit, m_world.frame()), progress);
    }
    for (const Event& gesture : log.gesturesAt(m_world.frame())) {
        m_world.apply(log.addressedToRun(gesture, m_world.frame()), progress);
    }
    m_worldIsValid = true;
}

} // namespace shoal
