#pragma once

#include "scene/scene.h"
#include "scene/schema.h"
#include "sim/event_marks.h"

#include <optional>
#include <span>

namespace shoal {

/// The inputs of a run: the scene that it started from, and the edits and gestures that the user
/// made along the way. An edit changes the document. A gesture, such as grabbing a body, acts only
/// on the run. Within a frame, edits come before gestures.
class EventLog {
public:
    /// The schema must outlive the log.
    EventLog(Scene scene, const Schema& schema);

    const Scene& startScene() const { return m_startScene; }
    /// Returns the scene as the user has edited it so far.
    const Scene& document() const { return m_document; }

    std::span<const Event> editsAt(FrameIndex frame) const;
    std::span<const Event> gesturesAt(FrameIndex frame) const;
    /// Returns an edit or a gesture with its object named as it is in the run at that frame. The
    /// scene's own events may have renamed it there.
    Event addressedToRun(Event event, FrameIndex frame) const;
    bool hasEditsAfter(FrameIndex frame) const;
    bool hasGesturesAfter(FrameIndex frame) const;
    /// Returns whether any edit renames or removes an object.
    bool hasRenamesOrRemovals() const;

    /// Forgets all edits and gestures, and makes `scene` both the start and the document.
    void restart(Scene scene);
    /// Replaces the scripted events of the starting scene.
    void setScript(Value script);
    /// Copies those keys of `document` that have changed and hold from the start to the starting
    /// scene and the present document. With an animation go the keys that it animates. What the
    /// starting scene has no place for is left to `recordEdit`. Returns whether anything was
    /// copied.
    bool adoptStartingKeys(const Scene& document);
    /// Makes `document` the document. The edits of `frame` and of all later frames are replaced by
    /// one set of edits at `frame` that leads to it. Returns false if there were none to replace
    /// and none are needed.
    bool recordEdit(FrameIndex frame, Scene document);
    /// Appends a gesture to `frame`, and drops the gestures there that it makes redundant.
    void recordGesture(FrameIndex frame, Event gesture);
    /// Drops the gestures after `frame`. If there were any, whatever is still held is released at
    /// `frame`. Returns whether a release was added.
    bool dropGesturesAfter(FrameIndex frame);

    std::vector<EventMark> marks() const;
    /// Moves the edits or gestures of a mark so that they begin as near to `first` as they can. An
    /// edit cannot pass another edit, because it may depend on it. Returns the earliest frame whose
    /// events changed.
    FrameIndex move(const EventMark& mark, FrameIndex first);
    /// Deletes the edits or gestures of a mark. Deleted edits are also undone in the document.
    void remove(const EventMark& mark);

    /// Returns a scene whose scripted events reproduce the run.
    Scene recording() const;

private:
    /// The document as it was before the edits of one frame.
    struct EditBase {
        FrameIndex frame;
        Scene scene;
    };

    const Schema* m_schema;
    Scene m_startScene;
    Scene m_document;
    EventsByFrame m_edits;
    EventsByFrame m_gestures;
    /// Cached for the frame that was edited last, since a drag edits one frame many times.
    std::optional<EditBase> m_editBase;
};

} // namespace shoal
