#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

/// How stiff a spring mesh is, and so whether it is integrated explicitly or implicitly.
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
inline constexpr double maxExplicitStride = 0.3;

/// Decides how a mesh is integrated in one interval. Explicit steps follow every vibration, but a
/// stiff mesh needs very many. Implicit steps cost the same at any stiffness, but damp out whatever
/// is too fast for them. So a stiff mesh is implicit unless such a vibration holds a share of its
/// energy. If that is too fast even for explicit steps, the mesh gets a note of the work limit.
bool needsImplicitSteps(ParticleBatch& mesh, const Surroundings& surroundings);

} // namespace shoal
