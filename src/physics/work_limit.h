#pragma once

#include <string_view>

namespace shoal {

/// A situation that would take unbounded work to follow exactly. A solver that meets one does its
/// best, and notes it on the batch, so that the run can warn about the object by name.
enum class WorkLimit {
    /// There is no room for a body, or for a group of them, between walls and obstacles.
    Crushed,
    /// A body bounces more often in one step than can be followed.
    Bounces,
    /// A body orbits a source of force more often in one step than can be followed.
    TightOrbit,
    /// Springs vibrate more often in one step than can be followed.
    Vibration,
    /// The forces of stiff springs could not be balanced.
    Unbalanced,
    /// A cloth needs more sub-steps than it is given.
    ClothSubsteps,
};

struct LimitNote {
    WorkLimit kind;
    /// When it was first reached, in seconds from frame 0.
    double time;
};

/// Returns what happened and what would help, as a clause and a sentence for a warning.
std::string_view explanationOf(WorkLimit limit);

} // namespace shoal
