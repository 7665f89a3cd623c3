#pragma once

#include "physics/colliding_body.h"
#include "spatial/body.h"

/// Impacts that cannot be taken one pair at a time. All the bodies must have been brought to the
/// time of the impact.
namespace shoal {

/// Returns the slots that the pairs name, sorted and each once.
std::vector<spatial::Slot> slotsOf(std::span<const spatial::Pair> pairs);

/// Resolves impacts that happen at the same moment, so that the result does not depend on their
/// order, and a symmetric scene stays symmetric. Pairs that share a body get the impulses that
/// would stop them all, times 1 + their smallest restitution (Smith and others, "Reflections on
/// Simultaneous Impact", 2012).
void bounceTogether(std::span<CollidingBody> bodies, std::span<const spatial::Pair> pairs,
                    const Environment& environment, const Progress& progress);

/// Where and how an inelastic collapse is resolved.
struct Collapse {
    /// The pairs that are near enough to take part.
    std::vector<spatial::Pair> pairs;
    double time;
    /// A pair or a surface with a gap may close it within this many seconds.
    double seconds;
    /// The closing speed to which the contacts are solved, in m/s.
    double tolerance;
};

/// Gives the bodies the velocities that their endless series of inelastic impacts, with each other
/// and with walls and obstacles, tends to. Returns, for each of the `slotsOf` its pairs, the speed
/// at which that body still sinks into another. That is above the tolerance only in a jam or a
/// crush.
std::vector<double> resolveCollapse(std::span<CollidingBody> bodies, const Collapse& collapse,
                                    const Surroundings& surroundings, const Progress& progress);

} // namespace shoal
