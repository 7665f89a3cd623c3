#pragma once

#include "physics/forces.h"
#include "scene/event.h"

namespace shoal {

/// Holds one body of the event's object at the position `to`.
struct Grab {
    std::int64_t id = 0;
    Vec3 to{0};
};

/// Releases a grabbed body, or ends a Lure.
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

Event gestureEvent(std::string object, const Cut& cut);
Event gestureEvent(std::string object, const Grab& grab);
Event gestureEvent(std::string object, const Lure& lure);
Event gestureEvent(std::string object, const Release& release);
Event newGoalEvent(std::string object);
/// These read a gesture's parameters from an event of the matching kind.
Cut cutOf(const Event& event);
Grab grabOf(const Event& event);
Lure lureOf(const Event& event);
Release releaseOf(const Event& event);

/// Returns the properties of a gesture's parameters, not including `object`.
Properties gestureProperties(Event::Kind kind);
bool isRequiredInGesture(const Property& property);

/// Returns whether the later gesture makes the earlier one redundant when both are in one frame.
bool supersedes(const Event& later, const Event& earlier);
/// Returns the Release events for everything that is still held after these gestures.
std::vector<Event> releasesAfter(std::span<const Event> gestures);

} // namespace shoal
