#include "objects/motion.h"

#include <numbers>

namespace shoal {

Vec3 Motion::positionAfter(double seconds, const Vec3& start, int dimensions) const {
    const double turns = std::fmod(seconds / period, 1.0);
    if (kind == Kind::Shuttle) {
        return start + (to - start) * (1 - std::abs(1 - 2 * turns));
    }
    // Rodrigues: the part along the axis stays, and the rest turns.
    const Vec3 pole =
        dimensions == 2 ? Vec3(0, 0, axis.z < 0 ? -1 : 1) : direction(axis, {0, 1, 0});
    const Vec3 arm = start - center - pole * glm::dot(start - center, pole);
    const double angle = 2 * std::numbers::pi * turns;
    return start + arm * (std::cos(angle) - 1) + glm::cross(pole, arm) * std::sin(angle);
}

Property motionProperty() {
    return {.key = "motion",
            .label = "Motion",
            .help = "Moves it along a set path that starts at its position."};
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
                                   .when = orbits})
            .add(&Motion::axis, {.key = "axis",
                                 .label = "Axis",
                                 .help = "The turn is right-handed about it.",
                                 .when = orbits})
            .add(&Motion::to, {.key = "to",
                               .label = "To",
                               .unit = "m",
                               .help = "Where it is after half a period.",
                               .when = {"kind", {"shuttle"}}})
            .add(&Motion::period, {.key = "period",
                                   .label = "Period",
                                   .unit = "s",
                                   .range = {1e-6, limits::magnitude},
                                   .help = "The time of one round."})
            .codec());
}

} // namespace shoal
