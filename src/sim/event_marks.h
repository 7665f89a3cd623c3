#pragma once

// Groups a run's events into the marks that the editor shows on its time slider.

#include "scene/event.h"

#include <map>
#include <string>
#include <vector>

namespace shoal {

using EventsByFrame = std::map<FrameIndex, std::vector<Event>>;

/// A group of events that the user moves or deletes as one: the scripted events of one frame, or
/// the edits or gestures of one continuous drag. The firing of a trigger is only shown, and a
/// keyframe is edited in the scene.
struct EventMark {
    enum class Source { Scene, Edit, Gesture, Trigger, Keyframe };

    Source source;
    /// The frames of the first and the last event.
    FrameIndex first;
    FrameIndex last;
    /// A short description of the first event.
    std::string text;
    /// Only a keyframe has these: its object, and the key that it animates.
    ObjectId object = ObjectId::World;
    std::string key;

    bool operator==(const EventMark&) const = default;
};

/// Appends one mark for each frame that has events in `script`, which is a scene's `events`.
void appendScriptMarks(const Value& script, std::vector<EventMark>& marks);
/// Appends one mark for each keyframe of the scene, at the frame nearest to its time.
void appendKeyframeMarks(const Scene& scene, std::vector<EventMark>& marks);
/// Appends one mark for each continuous drag among the events.
void appendDragMarks(const EventsByFrame& log, EventMark::Source source, const Schema& schema,
                     std::vector<EventMark>& marks);

} // namespace shoal
