#pragma once

#include "scene/property_table.h"
#include "sim/behaviour.h"

namespace shoal {

/// A set path that starts at an object's position. Its points are in the coordinates of the
/// object's group.
struct Motion {
    enum class Kind { Orbit, Shuttle };

    Kind kind = Kind::Orbit;
    Vec3 center{0};
    Vec3 axis{0, 1, 0};
    Vec3 to{0};
    double period = 8;

    /// In a flat world every orbit is about z, backwards if the axis points down it.
    Vec3 positionAfter(double seconds, const Vec3& start, int dimensions) const;
};

/// Where an object is, `seconds` after its start.
Vec3 placeAfter(double seconds, const std::optional<Motion>& motion, const Context& context);

/// The physics takes a moving object to go in a straight line for each interval. This ends the
/// interval of `seconds`, which begins when the motion is `age` seconds old, where the path turns.
void limitToStraightPath(const std::optional<Motion>& motion, double age, double seconds,
                         Influences& influences);

/// Returns a warning if the motion is too fast for the shortest interval, and otherwise nothing.
std::string warningAbout(const std::optional<Motion>& motion);

/// The route as a dashed line, and handles for its points.
void describeMotion(const std::optional<Motion>& motion, const Context& context, Picture& picture);

/// The key `motion`, for any type that can have one.
Property motionProperty();
Codec<std::optional<Motion>> motionCodec();

} // namespace shoal
