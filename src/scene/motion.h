#pragma once

#include "scene/property_table.h"

namespace shoal {

inline constexpr std::string_view motionKey = "motion";

/// A prescribed motion that starts at an object's position. Its points and its axis are in the
/// coordinates of the object's group.
struct Motion {
    /// An orbit circles `axis` through `center`. A shuttle moves to `to` and back at a constant
    /// speed. A spin turns about `axis` on the spot. A path goes through `points`. A player goes
    /// where gestures steer it.
    enum class Kind { Orbit, Shuttle, Spin, Path, Player };

    Kind kind = Kind::Orbit;
    Vec3 center{0};
    Vec3 axis{0, 1, 0};
    Vec3 to{0};
    /// The duration of one cycle, in seconds.
    double period = 8;
    std::vector<Vec3> points;
    double speed = 2;
    double wait = 0;
    bool loop = true;

    bool isPeriodic() const { return kind != Kind::Path && kind != Kind::Player; }

    /// Returns the placement `seconds` after leaving `start`. In 2D every turn is about the z axis,
    /// and runs clockwise if `axis.z` is negative.
    Placement placementAfter(double seconds, const Placement& start, int dimensions) const;

    /// Returns for how long the motion is as good as straight and steady, from `age` seconds after
    /// leaving `start`. A turn is divided so that equal parts of it make up `seconds`.
    double straightSeconds(double age, double seconds, const Vec3& start, int dimensions) const;
};

/// A full turn is followed in at least this many straight pieces.
inline constexpr double chordsPerTurn = 128;

/// Declares the key `motion`.
Property motionProperty();
/// Reads a valid value of that key.
std::optional<Motion> motionOf(const Value& value);

} // namespace shoal
