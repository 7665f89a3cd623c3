#include "sim/event_log.h"

#include "scene/diff.h"
#include "scene/gestures.h"
#include "scene/references.h"
#include "scene/validation.h"

#include <algorithm>
#include <utility>

namespace shoal {
namespace {

std::span<const Event> eventsAt(const EventsByFrame& log, FrameIndex frame) {
    const auto found = log.find(frame);
    return found == log.end() ? std::span<const Event>() : found->second;
}

/// Removes the frames that the mark covers from the log, and returns them.
EventsByFrame extractMark(EventsByFrame& log, const EventMark& mark) {
    EventsByFrame extracted(log.lower_bound(mark.first), log.upper_bound(mark.last));
    log.erase(log.lower_bound(mark.first), log.upper_bound(mark.last));
    return extracted;
}

/// Returns the scene with the edits applied. Edits that no longer apply are erased from `edits`.
Scene applyAndPruneEdits(Scene scene, const Schema& schema, EventsByFrame& edits) {
    for (auto& [frame, events] : edits) {
        std::erase_if(events, [&](const Event& event) {
            try {
                applyEvent(scene, schema, event);
                return false;
            } catch (const Error&) {
                return true;
            }
        });
    }
    return scene;
}

/// Returns the keys that hold from the start and differ between `present` and `wanted`, unless an
/// edit in the log has changed them already.
std::vector<std::string> startingKeysAmong(Properties properties, const Value& start,
                                           const Value& present, const Value& wanted) {
    std::vector<std::string> keys;
    for (const Property& property : properties) {
        const std::string& key = property.key;
        if (property.holdsFromStart && present[key] != wanted[key] && present[key] == start[key]) {
            keys.push_back(key);
        }
    }
    if (std::ranges::count(keys, animateKey) > 0) {
        for (const Value* record : {&present, &wanted}) {
            for (const Value& animation : (*record)[animateKey].items()) {
                const std::string& path = animation["key"].text();
                keys.push_back(path.substr(0, path.find_first_of(".[")));
            }
        }
    }
    return keys;
}

} // namespace

EventLog::EventLog(Scene scene, const Schema& schema)
    : m_schema(&schema), m_startScene(scene), m_document(std::move(scene)) {}

std::span<const Event> EventLog::editsAt(FrameIndex frame) const {
    return eventsAt(m_edits, frame);
}

std::span<const Event> EventLog::gesturesAt(FrameIndex frame) const {
    return eventsAt(m_gestures, frame);
}

Event EventLog::addressedToRun(Event event, FrameIndex frame) const {
    for (const Value& scripted : m_startScene.events.items()) {
        if (scripted["key"].text() == "name" && frameOf(scripted) <= frame &&
            scripted["object"].text() == event.object &&
            m_startScene.find(scripted["value"].text()) == nullptr) {
            event.object = scripted["value"].text();
        }
    }
    return event;
}

bool EventLog::hasEditsAfter(FrameIndex frame) const {
    return m_edits.upper_bound(frame) != m_edits.end();
}

bool EventLog::hasGesturesAfter(FrameIndex frame) const {
    return m_gestures.upper_bound(frame) != m_gestures.end();
}

bool EventLog::hasRenamesOrRemovals() const {
    return std::ranges::any_of(m_edits, [](const auto& frameAndEvents) {
        return std::ranges::any_of(frameAndEvents.second, [](const Event& event) {
            return event.kind == Event::Kind::Remove || event.key == "name";
        });
    });
}

void EventLog::restart(Scene scene) {
    *this = EventLog(std::move(scene), *m_schema);
}

void EventLog::setScript(Value script) {
    m_startScene.events = std::move(script);
    m_editBase.reset();
}

bool EventLog::adoptStartingKeys(const Scene& document) {
    bool hasAdopted = false;
    const auto adopt = [&](ObjectId id, const Value& wanted) {
        if (wanted == m_document.keysOf(id) || (id != ObjectId::World && !m_startScene.find(id))) {
            return;
        }
        const std::vector<std::string> keys =
            startingKeysAmong(m_schema->propertiesOf(m_document, id), m_startScene.keysOf(id),
                              m_document.keysOf(id), wanted);
        const auto withKeys = [&](Value record) {
            for (const std::string& key : keys) {
                record = wanted.find(key) ? record.with(key, wanted[key]) : record.without(key);
            }
            return record;
        };
        if (keys.empty()) {
            return;
        }
        Scene start = m_startScene;
        start.keysOf(id) = withKeys(start.keysOf(id));
        if (!hasErrors(checkKeys(start, *m_schema, id))) {
            m_startScene = std::move(start);
            m_document.keysOf(id) = withKeys(m_document.keysOf(id));
            m_editBase.reset();
            hasAdopted = true;
        }
    };
    adopt(ObjectId::World, document.world);
    // Objects that have changed places are not compared. That takes an edit of another kind.
    for (std::size_t i = 0; i < std::min(document.objects.size(), m_document.objects.size()); ++i) {
        if (const SceneObject& object = document.objects[i];
            object.id == m_document.objects[i].id && object.keys != m_document.objects[i].keys) {
            adopt(object.id, object.keys);
        }
    }
    return hasAdopted;
}

bool EventLog::recordEdit(FrameIndex frame, Scene document) {
    const Scene previous = std::exchange(m_document, std::move(document));
    const auto replaced = m_edits.lower_bound(frame);
    const bool replacesEdits = replaced != m_edits.end();
    if (!m_editBase || m_editBase->frame != frame) {
        m_editBase = EditBase{frame, replacesEdits ? m_startScene : previous};
        for (auto edit = m_edits.begin(); replacesEdits && edit != replaced; ++edit) {
            for (const Event& event : edit->second) {
                applyEvent(m_editBase->scene, *m_schema, event);
            }
        }
    }
    std::vector<Event> events = diff(m_editBase->scene, m_document, *m_schema);
    m_edits.erase(replaced, m_edits.end());
    if (events.empty()) {
        return replacesEdits;
    }
    m_edits[frame] = std::move(events);
    return true;
}

void EventLog::recordGesture(FrameIndex frame, Event gesture) {
    std::vector<Event>& events = m_gestures[frame];
    std::erase_if(events,
                  [&](const Event& earlier) { return supersedes(gesture, earlier, *m_schema); });
    events.push_back(std::move(gesture));
}

bool EventLog::dropGesturesAfter(FrameIndex frame) {
    if (!hasGesturesAfter(frame)) {
        return false;
    }
    m_gestures.erase(m_gestures.upper_bound(frame), m_gestures.end());
    std::vector<Event> past;
    for (const auto& [pastFrame, events] : m_gestures) {
        past.insert(past.end(), events.begin(), events.end());
    }
    const std::vector<Event> releases = releasesAfter(past, *m_schema);
    for (const Event& release : releases) {
        m_gestures[frame].push_back(release);
    }
    return !releases.empty();
}

std::vector<EventMark> EventLog::marks() const {
    std::vector<EventMark> marks;
    appendScriptMarks(m_startScene.events, marks);
    appendKeyframeMarks(m_document, marks);
    appendDragMarks(m_edits, EventMark::Source::Edit, *m_schema, marks);
    appendDragMarks(m_gestures, EventMark::Source::Gesture, *m_schema, marks);
    return marks;
}

FrameIndex EventLog::move(const EventMark& mark, FrameIndex first) {
    const bool isEdit = mark.source == EventMark::Source::Edit;
    EventsByFrame& log = isEdit ? m_edits : m_gestures;
    const EventsByFrame moved = extractMark(log, mark);
    first = std::max<FrameIndex>(first, isEdit ? 1 : 0);
    if (const auto later = log.upper_bound(mark.last); isEdit) {
        first = later == log.end() ? first
                                   : std::min(first, later->first - 1 - (mark.last - mark.first));
        first = later == log.begin() ? first : std::max(first, std::prev(later)->first + 1);
    }
    for (const auto& [frame, events] : moved) {
        std::ranges::copy(events, std::back_inserter(log[frame - mark.first + first]));
    }
    m_editBase.reset();
    return std::min(first, mark.first);
}

void EventLog::remove(const EventMark& mark) {
    if (mark.source == EventMark::Source::Edit) {
        const Scene before = applyAndPruneEdits(m_startScene, *m_schema, m_edits);
        extractMark(m_edits, mark);
        const Scene after = applyAndPruneEdits(m_startScene, *m_schema, m_edits);
        for (const Event& event : diff(before, after, *m_schema)) {
            applyEvent(m_document, *m_schema, event);
        }
    } else {
        extractMark(m_gestures, mark);
    }
    m_editBase.reset();
}

Scene EventLog::recording() const {
    const Schema& schema = *m_schema;
    Scene document = m_startScene;
    Value script = checkEvents(m_startScene, schema).usable;
    Value::Items records;
    for (const auto& [frame, events] : m_edits) {
        for (const Event& event : events) {
            records.push_back(writeEvent(addressedToRun(event, frame), frame));
            const ObjectId id = applyEvent(document, schema, event);
            // Later scripted events must use a renamed object's new name, as they do in the World.
            if (event.key == "name" && id != ObjectId::World) {
                const auto later = std::ranges::upper_bound(script.items(), frame, {}, frameOf);
                script = withEventsChanged(script, std::size_t(later - script.items().begin()),
                                           document, schema, event.object, event.value.text());
            }
        }
    }
    for (const auto& [frame, events] : m_gestures) {
        for (const Event& event : events) {
            records.push_back(writeEvent(addressedToRun(event, frame), frame));
        }
    }
    records.insert(records.begin(), script.items().begin(), script.items().end());
    Scene scene = m_startScene;
    scene.description = m_document.description;
    scene.events = inFrameOrder(std::move(records));
    // Events for objects that an edit removed had no effect, and would be errors in a file.
    records = checkEvents(scene, schema).usable.items();
    // Scripted events with a mistake had no effect either, but they are the user's to mend.
    const Value usable = checkEvents(m_startScene, schema).usable;
    auto next = usable.items().begin();
    for (const Value& event : m_startScene.events.items()) {
        next != usable.items().end() && *next == event ? void(++next) : records.push_back(event);
    }
    scene.events = inFrameOrder(std::move(records));
    return scene;
}

} // namespace shoal
