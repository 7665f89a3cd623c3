#pragma once

#include "core/vectors.h"

#include <optional>

namespace shoal {

/// The direction and the distance from some point to a goal.
struct Bearing {
    /// A unit vector, or zero at the goal itself.
    Vec3 direction;
    /// The remaining path length in metres. It is infinite if the direction only leads back
    /// to where a path might open.
    double remaining;
};

/// Gives the direction to one goal from any point. Implementations are immutable and thread-safe.
class Guide {
public:
    virtual ~Guide() = default;

    /// Returns the bearing for a body of this radius, or nothing if no path is known from the
    /// point.
    virtual std::optional<Bearing> bearingAt(const Vec3& point, double radius) const = 0;
};

} // namespace shoal
