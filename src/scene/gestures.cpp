#include "scene/gestures.h"

#include <limits>
#include <set>

namespace shoal {
namespace {

Property idProperty() {
    return {.key = "id", .range = {0, std::numeric_limits<std::uint32_t>::max()}};
}

const PropertyTable<Grab>& grabTable() {
    static const auto table =
        PropertyTable<Grab>().add(&Grab::id, idProperty()).add(&Grab::to, {.key = "to"});
    return table;
}

const PropertyTable<Release>& releaseTable() {
    static const auto table =
        PropertyTable<Release>()
            .add(&Release::id, idProperty())
            .add(&Release::velocity, {.key = "velocity"}, optionalCodec<Vec3>());
    return table;
}

const PropertyTable<Lure>& lureTable() {
    static const auto table = PropertyTable<Lure>()
                                  .add(&Lure::to, {.key = "to"})
                                  .add(&Lure::strength, {.key = "strength", .range = {-1000, 1000}})
                                  .add(&Lure::range, {.key = "range", .range = Range::positive()});
    return table;
}

/// Returns the id that a Release must have to end this grab or lure. Other events hold nothing.
std::optional<std::int64_t> heldBy(const Event& event) {
    return event.kind == Event::Kind::Grab   ? std::optional(grabOf(event).id)
           : event.kind == Event::Kind::Lure ? std::optional(Release().id)
                                             : std::nullopt;
}

const PropertyTable<Cut>& cutTable() {
    static const auto table = PropertyTable<Cut>()
                                  .add(&Cut::from, {.key = "from"})
                                  .add(&Cut::to, {.key = "to"})
                                  .add(&Cut::direction, {.key = "direction"})
                                  .add(&Cut::eye, {.key = "eye"}, optionalCodec<Vec3>());
    return table;
}

} // namespace

/// The lines of sight through the cut's two ends span a plane. The link from `a` to `b` is cut if
/// it crosses that plane between those lines.
bool Cut::crosses(const Vec3& a, const Vec3& b) const {
    const Vec3 firstSight = eye ? from - *eye : direction;
    const Vec3 lastSight = eye ? to - *eye : direction;
    const Vec3 normal = glm::cross(to - from, firstSight);
    const double sideA = glm::dot(a - from, normal);
    const double sideB = glm::dot(b - from, normal);
    if ((sideA > 0) == (sideB > 0)) {
        return false;
    }
    const Vec3 point = a + (b - a) * (sideA / (sideA - sideB));
    const double rounding = 1e-9 * lengthSquared(normal);
    return glm::dot(glm::cross(point - from, firstSight), normal) >= -rounding &&
           glm::dot(glm::cross(point - to, lastSight), normal) <= rounding;
}

Event gestureEvent(std::string object, const Cut& cut) {
    return {Event::Kind::Cut,
            std::move(object),
            {},
            cutTable().write(cut).without(cut.eye ? "direction" : "eye")};
}

Cut cutOf(const Event& event) {
    return cutTable().read(event.value);
}

Event gestureEvent(std::string object, const Grab& grab) {
    return {Event::Kind::Grab, std::move(object), {}, grabTable().write(grab)};
}

Event gestureEvent(std::string object, const Release& release) {
    const Value keys = releaseTable().write(release);
    return {Event::Kind::Release,
            std::move(object),
            {},
            release.velocity ? keys : keys.without("velocity")};
}

Grab grabOf(const Event& event) {
    return grabTable().read(event.value);
}

Release releaseOf(const Event& event) {
    return releaseTable().read(event.value);
}

Event gestureEvent(std::string object, const Lure& lure) {
    return {Event::Kind::Lure, std::move(object), {}, lureTable().write(lure)};
}

Lure lureOf(const Event& event) {
    return lureTable().read(event.value);
}

Event newGoalEvent(std::string object) {
    return {Event::Kind::NewGoal, std::move(object), {}, Value::record()};
}

Properties gestureProperties(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::Cut:
        return cutTable().properties();
    case Event::Kind::Grab:
        return grabTable().properties();
    case Event::Kind::Lure:
        return lureTable().properties();
    case Event::Kind::Release:
        return releaseTable().properties();
    default:
        return {};
    }
}

bool isRequiredInGesture(const Property& property) {
    return property.key == "from" || property.key == "to";
}

bool supersedes(const Event& later, const Event& earlier) {
    return earlier.kind == later.kind && earlier.object == later.object && heldBy(later) &&
           heldBy(earlier) == heldBy(later);
}

std::vector<Event> releasesAfter(std::span<const Event> gestures) {
    std::set<std::pair<std::string, std::int64_t>> held;
    for (const Event& event : gestures) {
        if (const std::optional<std::int64_t> id = heldBy(event)) {
            held.emplace(event.object, *id);
        } else if (event.kind == Event::Kind::Release) {
            held.erase({event.object, releaseOf(event).id});
        }
    }
    std::vector<Event> releases;
    releases.reserve(held.size());
    for (const auto& [object, id] : held) {
        releases.push_back(gestureEvent(object, Release{id}));
    }
    return releases;
}

} // namespace shoal
