#pragma once

#include "physics/mesh_nodes.h"

/// Measures of how stiff a spring mesh is, which decide how it is integrated.
namespace shoal {

/// Upper bounds on how fast a mesh's springs act, by Gershgorin's theorem.
struct SpringRates {
    /// Of its fastest vibration, or of its fastest muscle, in radians a second.
    double vibration = 0;
    /// The rate at which its strongest dampers stop their nodes, in 1/s.
    double damping = 0;

    double fastest() const { return std::max(vibration, damping); }
};

SpringRates ratesOf(const ParticleBatch& mesh);

/// An explicit sub-step h must keep h × the fastest rate below this.
inline constexpr double maxExplicitStride = 0.25;

/// Returns whether a vibration that is too fast for implicit steps holds a notable share of the
/// mesh's energy.
bool vibratesFast(const MeshNodes& nodes);

struct SpringMethod {
    bool isImplicit;
    /// Whether explicit steps could take over from implicit ones, to follow a vibration.
    bool canFollowVibration;
};

/// Returns how a mesh should begin the interval. It notes a vibration that cannot be followed, and
/// looks for none unless it `mayVibrate`.
SpringMethod chooseMethod(const MeshNodes& nodes, bool mayVibrate = true);

} // namespace shoal
