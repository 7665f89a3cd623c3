#pragma once

#include "scene/property_table.h"
#include "sim/behaviour.h"

namespace shoal {

/// A prescribed, periodic path that starts at an object's position. Its points are in the
/// coordinates of the object's group.
struct Motion {
    /// An orbit circles `axis` through `center`. A shuttle moves to `to` and back at constant
    /// speed.
    enum class Kind { Orbit, Shuttle };

    Kind kind = Kind::Orbit;
    Vec3 center{0};
    Vec3 axis{0, 1, 0};
    Vec3 to{0};
    /// The duration of one cycle, in seconds.
    double period = 8;

    /// Returns the position `seconds` after leaving `start`. In 2D every orbit is about the z axis,
    /// and runs clockwise if `axis.z` is negative.
    Vec3 positionAfter(double seconds, const Vec3& start, int dimensions) const;
};

/// Returns the world position of the context's object, `seconds` after the object started.
Vec3 worldPositionAfter(double seconds, const std::optional<Motion>& motion,
                        const Context& context);

/// The physics assumes that an object moves in a straight line during each interval. This lowers
/// `influences.straightSeconds` to the time until a shuttle reverses, or to the duration of one
/// chord of an orbit. The proposed interval lasts `seconds`, and begins `age` seconds into the
/// motion.
void limitToStraightPath(const std::optional<Motion>& motion, double age, double seconds,
                         Influences& influences);

/// Returns a warning if the motion is too fast for the shortest interval, or an empty string.
std::string motionWarning(const std::optional<Motion>& motion);

/// Draws the path as a dashed line. A selected object also gets a handle for the orbit's centre or
/// the shuttle's far end. The handles that it has already are for an object at `place`. They are
/// moved back to its start, where its gizmo is and where they stand still to be dragged.
void describeMotion(const std::optional<Motion>& motion, const Vec3& place, const Context& context,
                    Picture& picture);

/// These declare the key `motion`, for any type that can move along a path.
Property motionProperty();
Codec<std::optional<Motion>> motionCodec();

} // namespace shoal
