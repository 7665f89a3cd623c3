#pragma once

// Groups a run's events into the marks that the editor shows on its time slider.

#include "scene/event.h"

#include <map>
#include <string>
#include <vector>

namespace shoal {

using EventsByFrame = std::map<FrameIndex, std::vector<Event>>;

/// A group of events that the user moves or deletes as one: the scripted events of one frame, or
/// the edits or gestures of one continuous drag.
struct EventMark {
    enum class Source { Scene, Edit, Gesture };

    Source source;
    /// The frames of the first and the last event.
    FrameIndex first;
    FrameIndex last;
    /// A short description of the first event.
    std::string text;

    bool operator==(const EventMark&) const = default;
};

/// Appends one mark for each frame that has events in `script`, which is a scene's `events`.
void appendScriptMarks(const Value& script, std::vector<EventMark>& marks);
/// Appends one mark for each continuous drag among the events.
void appendDragMarks(const EventsByFrame& log, EventMark::Source source, const Schema& schema,
                     std::vector<EventMark>& marks);

} // namespace shoal
