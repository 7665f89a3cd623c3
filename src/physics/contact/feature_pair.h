#pragma once

#include "physics/contact/contact_nodes.h"

namespace shoal {

/// Two features that could touch: a vertex and any other feature, or two edges. Without a second
/// feature, it is an edge or a triangle and the obstacle that is nearest to a point on it.
struct FeaturePair {
    Feature first;
    Feature second;
    /// The distance at which they touch, in metres.
    double thickness = 0;

    /// The rest is their geometry, as `measure` last found it. The weights are those of the nearest
    /// points, and the normal points from the second to the first. It is zero if there is none.
    Vec3 firstWeights{1, 0, 0};
    Vec3 secondWeights{1, 0, 0};
    Vec3 normal{0};
    double distance = 0;
    /// Whether they meet in a way that no other pair covers. Edges do only between their ends.
    bool isProper = true;
    /// The velocity of the obstacle.
    Vec3 surfaceVelocity{0};

    bool isWithObstacle() const { return second.count == 0; }
    double gap() const { return distance - thickness; }

    /// Finds the nearest points, for the positions at `time`. Those on an obstacle are found by
    /// alternating projection from the last ones, and only within `range` of touching.
    void measure(const ContactNodes& nodes, double time, double range);

private:
    void measureAgainstObstacle(const ContactNodes& nodes, double time, double range);
};

} // namespace shoal
