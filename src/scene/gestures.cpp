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

const PropertyTable<Cut>& cutTable() {
    static const auto table = PropertyTable<Cut>()
                                  .add(&Cut::from, {.key = "from"})
                                  .add(&Cut::to, {.key = "to"})
                                  .add(&Cut::direction, {.key = "direction"})
                                  .add(&Cut::eye, {.key = "eye"}, optionalCodec<Vec3>());
    return table;
}

const PropertyTable<Steer>& steerTable() {
    static const auto table = PropertyTable<Steer>()
                                  .add(&Steer::direction, {.key = "direction"})
                                  .add(&Steer::to, {.key = "to"}, optionalCodec<Vec3>());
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

const GestureSchema& setBodiesGesture() {
    const auto numbers = [](const char* key, const char* help) {
        return Property{.key = key,
                        .help = help,
                        .shape = listCodec(codecOf<double>()).shape,
                        .fallback = Value::list()};
    };
    static const GestureSchema gesture{
        .verb = "set_bodies",
        .parameters = {numbers("positions", "The x, y and z of each body in turn, in metres."),
                       numbers("velocities", "The same for their velocities, in m/s.")}};
    return gesture;
}

const GestureSchema& cutGesture() {
    static const GestureSchema gesture{
        .verb = "cut", .parameters = cutTable().properties(), .required = {"from", "to"}};
    return gesture;
}

const GestureSchema& steerGesture() {
    static const GestureSchema gesture{
        .verb = "steer", .parameters = steerTable().properties(), .holds = true};
    return gesture;
}

const GestureSchema& grabGesture() {
    static const GestureSchema gesture{
        .verb = "grab", .parameters = grabTable().properties(), .required = {"to"}, .holds = true};
    return gesture;
}

const GestureSchema& releaseGesture() {
    static const GestureSchema gesture{.verb = "release",
                                       .parameters = releaseTable().properties()};
    return gesture;
}

Event gestureEvent(std::string object, const GestureSchema& gesture, Value parameters) {
    return {.kind = Event::Kind::Gesture,
            .object = std::move(object),
            .value = std::move(parameters),
            .verb = gesture.verb};
}

Event gestureEvent(std::string object, const Cut& cut) {
    return gestureEvent(std::move(object), cutGesture(),
                        cutTable().write(cut).without(cut.eye ? "direction" : "eye"));
}

Event gestureEvent(std::string object, const Grab& grab) {
    return gestureEvent(std::move(object), grabGesture(), grabTable().write(grab));
}

Event gestureEvent(std::string object, const Release& release) {
    const Value keys = releaseTable().write(release);
    return gestureEvent(std::move(object), releaseGesture(),
                        release.velocity ? keys : keys.without("velocity"));
}

Event gestureEvent(std::string object, const Steer& steer) {
    return gestureEvent(std::move(object), steerGesture(),
                        steerTable().write(steer).without(steer.to ? "direction" : "to"));
}

Steer steerOf(const Event& event) {
    return steerTable().read(event.value);
}

Cut cutOf(const Event& event) {
    return cutTable().read(event.value);
}

Grab grabOf(const Event& event) {
    return grabTable().read(event.value);
}

Release releaseOf(const Event& event) {
    return releaseTable().read(event.value);
}

std::optional<std::int64_t> heldBy(const Event& event, const Schema& schema) {
    const GestureSchema* gesture = schema.findGesture(event.verb);
    if (!gesture || !gesture->holds) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(event.value["id"].number());
}

bool supersedes(const Event& later, const Event& earlier, const Schema& schema) {
    return earlier.verb == later.verb && earlier.object == later.object && heldBy(later, schema) &&
           heldBy(earlier, schema) == heldBy(later, schema);
}

std::vector<Event> releasesAfter(std::span<const Event> gestures, const Schema& schema) {
    std::set<std::pair<std::string, std::int64_t>> held;
    for (const Event& event : gestures) {
        if (const std::optional<std::int64_t> id = heldBy(event, schema)) {
            held.emplace(event.object, *id);
        } else if (event.verb == releaseGesture().verb) {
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
