#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// The fastest bending vibration turns by at most this many radians between two of its kicks.
inline constexpr double maxBendingStride = 1;

/// How finely a cloth is stepped, and how stiff that lets its threads be. Neither depends on the
/// frame rate.
struct ClothResolution {
    /// The longest sub-step h, in seconds.
    double substep;
    /// The stiffness that a thread really has, in N/m. One pass a sub-step cannot make it stiffer
    /// than m / h², where m is the mass of a node.
    double stiffness;
    /// The same for its diagonals, and the bending rigidity that the sub-step can follow, in N·m.
    double shearStiffness;
    double bendStiffness;
    /// The steady acceleration that the cloth is made to bear, in m/s².
    double load;
    /// Whether the cloth would have taken more sub-steps than it may.
    bool isLimited;

    /// Returns the stiffness k for which the sum of k × stretch² / 2 is the threads' energy. A pass
    /// leaves every second thread of a chain too long and the others too short, by a share of
    /// `stiffness` × h² / m.
    double energyStiffness(double nodeMass) const {
        const double unevenness = stiffness * substep * substep / nodeMass;
        return stiffness / (1 + unevenness * unevenness);
    }
};

ClothResolution resolutionOf(const ParticleBatch& cloth, const Surroundings& surroundings);

/// Returns the elastic energy of a cloth's diagonals and of its bending, in joules.
double fabricEnergyOf(const ParticleBatch& cloth, const Surroundings& surroundings);

/// Returns the field that acts on each node of a cloth. It must not outlive the surroundings.
AccelerationField fieldOnCloth(const ParticleBatch& cloth, const Surroundings& surroundings);

} // namespace shoal
