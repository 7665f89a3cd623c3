#include "objects/motion.h"

#include "core/math.h"
#include "core/text.h"
#include "sim/outlines.h"

#include <numbers>

namespace shoal {
namespace {

/// Gives a motion that has just been switched on, or changed in kind, a path beside its object.
Value withPathNearby(const KeyEdit& edit) {
    constexpr double shareOfWorld = 0.15;
    const Value& motion = edit.after["motion"];
    const bool shuttles = motion["kind"] == Value("shuttle");
    const char* key = shuttles ? "to" : "center";
    const bool isNew = !edit.before["motion"].is(Value::Kind::Record) ||
                       edit.before["motion"]["kind"] != motion["kind"];
    if (!motion.is(Value::Kind::Record) || !isNew || motion.find(key)) {
        return edit.after;
    }
    const Box bounds = worldTable().read(edit.world).bounds;
    const Vec3 start = toVector(edit.after["position"]);
    const double exact = shareOfWorld * bounds.size().x;
    const double reach = roundedTo(exact, math::powerOfTen(math::orderOfMagnitude(exact)));
    const Vec3 inwards(start.x > bounds.center().x ? -reach : reach, 0, 0);
    return edit.after.with(
        "motion",
        motion.with(key, toValue(roundedTo(start + inwards * (shuttles ? 2.0 : 1), 1e-9))));
}

} // namespace

Vec3 Motion::positionAfter(double seconds, const Vec3& start, int dimensions) const {
    const double phase = std::fmod(seconds / period, 1.0);
    if (kind == Kind::Shuttle) {
        return start + (to - start) * (1 - std::abs(1 - 2 * phase));
    }
    // By Rodrigues' rotation formula, only the component perpendicular to the axis rotates.
    const Vec3 unitAxis =
        dimensions == 2 ? Vec3(0, 0, axis.z < 0 ? -1 : 1) : direction(axis, {0, 1, 0});
    const Vec3 radial = start - center - unitAxis * glm::dot(start - center, unitAxis);
    const double angle = 2 * std::numbers::pi * phase;
    return start + radial * (math::cos(angle) - 1) +
           glm::cross(unitAxis, radial) * math::sin(angle);
}

Vec3 worldPositionAfter(double seconds, const std::optional<Motion>& motion,
                        const Context& context) {
    if (!motion) {
        return context.self.placement.origin;
    }
    const Placement& group = context.self.parentPlacement;
    const Vec3 start = group.toLocal(context.self.placement.origin);
    return context.world.flattened(
        group.toWorld(motion->positionAfter(seconds, start, context.world.dimensions)));
}

void limitToStraightPath(const std::optional<Motion>& motion, double age, double seconds,
                         Influences& influences) {
    constexpr double chordsPerOrbit = 128;
    if (!motion) {
        return;
    }
    double straight = seconds / stepCount(seconds, motion->period / chordsPerOrbit);
    if (motion->kind == Motion::Kind::Shuttle) {
        // A reversal within `margin` of the beginning counts as already made.
        const double half = motion->period / 2;
        const double margin = std::min(shortestIntervalSeconds / 2, half / 1000);
        straight = (std::floor((age + margin) / half) + 1) * half - age;
    }
    influences.straightSeconds = std::min(influences.straightSeconds, straight);
}

std::string motionWarning(const std::optional<Motion>& motion) {
    constexpr double shortestPeriod = 0.0003;
    static_assert(shortestPeriod > 16 * shortestIntervalSeconds);
    return motion && motion->period < shortestPeriod
               ? concat("its motion is too fast for bodies to follow. Try a period of ",
                        shortestPeriod, " s or more")
               : "";
}

void describeMotion(const std::optional<Motion>& motion, const Vec3& place, const Context& context,
                    Picture& picture) {
    if (!motion) {
        return;
    }
    constexpr int segments = 48;
    const bool orbits = motion->kind == Motion::Kind::Orbit;
    const double seconds = motion->period / segments / (orbits ? 1 : 2);
    for (int i = 0; i < segments; i += 2) {
        picture.lines.push_back({worldPositionAfter(i * seconds, motion, context),
                                 worldPositionAfter((i + 1) * seconds, motion, context),
                                 context.selected ? 2.5F : 1.5F,
                                 context.self.color.faded(context.selected ? 1 : 0.55)});
    }
    if (context.selected) {
        const Vec3 back = context.self.placement.origin - place;
        for (Handle& handle : picture.handles) {
            // A handle for a point of the group, such as the end of a ray, does not ride along.
            const bool rides = handle.key != "end";
            handle.place += rides ? back : Vec3(0);
            handle.origin += rides ? back : Vec3(0);
        }
        if (picture.extent && back != Vec3(0)) {
            outlineBox(*picture.extent, {back}, {1, context.self.color.faded(0.5)}, picture.lines);
        }
        const Vec3& point = orbits ? motion->center : motion->to;
        const Placement& group = context.self.parentPlacement;
        picture.handles.push_back({.kind = Handle::Kind::Free,
                                   .key = orbits ? "motion.center" : "motion.to",
                                   .value = toValue(point),
                                   .place = context.world.flattened(group.toWorld(point)),
                                   .axes = group.axes});
    }
}

Property motionProperty() {
    return {.key = "motion",
            .label = "Motion",
            .help = "Moves it along a set path that starts at its position.",
            .completeEdit = withPathNearby};
}

Codec<std::optional<Motion>> motionCodec() {
    const Condition orbits{"kind", {"orbit"}};
    return optionalCodec(
        PropertyTable<Motion>()
            .add(&Motion::kind,
                 {.key = "kind",
                  .label = "Kind",
                  .help = "Round a centre, or to and fro at a steady speed."},
                 choiceCodec<Motion::Kind>({{Motion::Kind::Orbit, "orbit", "Orbit"},
                                            {Motion::Kind::Shuttle, "shuttle", "Shuttle"}}))
            .add(&Motion::center, {.key = "center",
                                   .label = "Centre",
                                   .unit = "m",
                                   .help = "A point on the orbit's axis.",
                                   .when = orbits,
                                   .follows = Follows::Place})
            .add(&Motion::axis, {.key = "axis",
                                 .label = "Axis",
                                 .help = "The turn is right-handed about it.",
                                 .when = orbits})
            .add(&Motion::to, {.key = "to",
                               .label = "To",
                               .unit = "m",
                               .help = "Where it is after half a period.",
                               .when = {"kind", {"shuttle"}},
                               .follows = Follows::Place})
            .add(&Motion::period, {.key = "period",
                                   .label = "Period",
                                   .unit = "s",
                                   .range = {1e-6, limits::magnitude},
                                   .help = "The time of one round."})
            .codec());
}

} // namespace shoal
