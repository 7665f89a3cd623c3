#include "sim/timeline.h"

#include "core/text.h"
#include "scene/key_path.h"
#include "scene/world_settings.h"

#include <algorithm>

namespace shoal {
namespace {

/// Each of the two metric logs gets the memory budget divided by this. Checkpoints get the rest.
constexpr std::size_t metricBudgetDivisor = 16;
/// Later firings of triggers get no mark.
constexpr std::size_t maxFiringMarks = 2000;

/// Returns whether a key of the world changed that the whole run depends on.
bool restartsRun(const Scene& before, const Scene& after) {
    const Properties properties = worldTable().properties();
    return std::ranges::any_of(properties, [&](const Property& property) {
        const KeyPath path(property.key);
        return property.restarts &&
               valueAt(before.world, properties, path) != valueAt(after.world, properties, path);
    });
}

} // namespace

Timeline::Timeline(Scene scene, const Catalog& catalog, CheckpointPolicy policy)
    : m_log(std::move(scene), catalog.schema()), m_replay(catalog, policy) {
    setBudget(policy.budgetBytes);
}

void Timeline::setBudget(std::size_t bytes) {
    const std::size_t perLog = bytes / metricBudgetDivisor;
    m_recorder.setBudgetPerLog(perLog);
    m_replay.setBudget(bytes - 2 * perLog);
}

void Timeline::seek(FrameIndex frame) {
    m_frame = std::max<FrameIndex>(frame, 0);
}

bool Timeline::catchUp(const Progress& progress, double seconds) {
    return m_replay.advanceTo(m_frame, m_log, progress, seconds, [&] { noteFrame(progress); });
}

void Timeline::noteFrame(const Progress& progress) {
    m_recorder.sample(world(), stepSeconds(), progress);
    if (const std::vector<std::string>& fired = world().state().fired; fired.empty()) {
        m_firings.erase(world().frame());
    } else if (m_firings.size() < maxFiringMarks) {
        m_firings[world().frame()] = fired;
    }
}

std::vector<EventMark> Timeline::marks() const {
    std::vector<EventMark> marks = m_log.marks();
    for (const auto& [frame, names] : m_firings) {
        marks.push_back({EventMark::Source::Trigger, frame, frame,
                         concat(names.front(), names.size() > 1 ? " and others fired" : " fired")});
    }
    return marks;
}

void Timeline::dropResultsAfter(FrameIndex frame) {
    m_recorder.dropAfter(frame);
    m_firings.erase(m_firings.upper_bound(frame), m_firings.end());
}

void Timeline::settle() {
    m_frame = std::min(m_frame, world().frame());
}

void Timeline::reset() {
    m_frame = 0;
    m_log.restart(m_log.document());
    m_replay.reset();
    dropResultsAfter(0);
}

void Timeline::edit(Scene document) {
    const Scene& previous = m_log.document();
    const bool scriptChanged =
        previous.events != document.events && previous.objects == document.objects;
    // After a rename or a removal, the document's script no longer matches the starting scene.
    if (m_frame == 0 || restartsRun(previous, document) ||
        (scriptChanged && m_log.hasRenamesOrRemovals())) {
        m_log.restart(std::move(document));
        reset();
        return;
    }
    if (scriptChanged) {
        m_log.setScript(document.events);
        invalidateFrom(0);
    }
    if (m_log.adoptStartingKeys(document)) {
        invalidateFrom(0);
    }
    recordEdit(std::move(document));
}

void Timeline::gesture(Event event) {
    if (m_log.hasEditsAfter(m_frame)) {
        recordEdit(m_log.document());
    }
    const bool addedReleases = m_log.dropGesturesAfter(m_frame);
    dropFutureResults();
    m_replay.gestureAdded(m_frame, event, addedReleases);
    m_log.recordGesture(m_frame, std::move(event));
}

void Timeline::track(std::vector<ObjectBody> bodies) {
    if (m_recorder.track(std::move(bodies))) {
        m_replay.invalidateFrom(0);
    }
}

void Timeline::move(const EventMark& mark, FrameIndex first) {
    invalidateFrom(m_log.move(mark, first));
}

Scene Timeline::remove(const EventMark& mark) {
    m_log.remove(mark);
    invalidateFrom(mark.first);
    return m_log.document();
}

void Timeline::recordEdit(Scene document) {
    const bool hadEvents = !m_log.editsAt(m_frame).empty() || !m_log.gesturesAt(m_frame).empty();
    if (m_log.recordEdit(m_frame, std::move(document))) {
        m_log.dropGesturesAfter(m_frame);
        m_replay.editsReplaced(m_frame, hadEvents);
        dropFutureResults();
    }
}

/// Drops the checkpoints and metrics of the frames after the playhead.
void Timeline::dropFutureResults() {
    m_replay.truncateAfter(m_frame);
    dropResultsAfter(m_frame);
}

/// Drops the results that depend on the events of `frame`. The events of later frames stay.
void Timeline::invalidateFrom(FrameIndex frame) {
    m_replay.invalidateFrom(frame);
    dropResultsAfter(frame);
}

} // namespace shoal
