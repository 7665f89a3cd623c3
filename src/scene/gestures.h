#pragma once

// The gestures that several types of object share, and the rules for gestures that hold.

#include "scene/event.h"

namespace shoal {

/// Holds one body of the event's object at the position `to`.
struct Grab {
    std::int64_t id = 0;
    Vec3 to{0};
};

/// Releases a grabbed body, or ends another gesture that holds.
struct Release {
    std::int64_t id = 0;
    /// The body's new velocity. Without one, it keeps the velocity at which it was being dragged.
    std::optional<Vec3> velocity;
};

/// Cuts every thread or spring that crosses the segment from `from` to `to`, as seen along
/// `direction`.
struct Cut {
    Vec3 from{0};
    Vec3 to{0};
    Vec3 direction{0, 0, -1};
    /// If set, the cut is seen in perspective from this point, and `direction` is ignored.
    std::optional<Vec3> eye;

    bool crosses(const Vec3& a, const Vec3& b) const;
};

/// Steers an object whose motion is of the kind `player`, until a Release.
struct Steer {
    /// In the world's coordinates. Its length does not matter.
    Vec3 direction{0};
    /// If set, the object goes to this point and stops there, and `direction` is ignored.
    std::optional<Vec3> to;
};

const GestureSchema& cutGesture();
/// Writes the positions or the velocities of an object's bodies, or both. Each is a flat list with
/// three numbers for each body, in the order of their ids.
const GestureSchema& setBodiesGesture();
const GestureSchema& steerGesture();
const GestureSchema& grabGesture();
const GestureSchema& releaseGesture();

/// Returns the event for any gesture. `parameters` is a record that fits the gesture's schema.
Event gestureEvent(std::string object, const GestureSchema& gesture, Value parameters);
Event gestureEvent(std::string object, const Cut& cut);
Event gestureEvent(std::string object, const Grab& grab);
Event gestureEvent(std::string object, const Release& release);
Event gestureEvent(std::string object, const Steer& steer);
/// These read a gesture's parameters from an event with the matching verb.
Cut cutOf(const Event& event);
Steer steerOf(const Event& event);
Grab grabOf(const Event& event);
Release releaseOf(const Event& event);

/// Returns the id that a Release must have to end the event, or nothing if the event does not hold.
std::optional<std::int64_t> heldBy(const Event& event, const Schema& schema);
/// Returns whether the later gesture makes the earlier one redundant when both are in one frame.
bool supersedes(const Event& later, const Event& earlier, const Schema& schema);
/// Returns the Release events for everything that is still held after these gestures.
std::vector<Event> releasesAfter(std::span<const Event> gestures, const Schema& schema);

} // namespace shoal
