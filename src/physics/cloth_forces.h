#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// The forces from outside on the nodes of a cloth.
class ClothForces {
public:
    ClothForces() = default;
    /// The cloth and the surroundings must outlive this.
    ClothForces(const ParticleBatch& cloth, const Surroundings& surroundings);

    /// The field without the pressure of the air.
    const AccelerationField& field() const { return m_field; }

    /// Returns for how long the forces on the nodes may be held constant, in seconds.
    double longestStep(std::span<const MotionState> nodes, double time) const;

    /// Returns each node's forcing, to be held for the `seconds` that follow `time`. A medium's
    /// pressure on a triangle is ½ × 1.2 × density × |u| (u·n) along its normal n, where u is the
    /// flow less the node's velocity.
    std::vector<Forcing> forcingsOn(std::span<const MotionState> nodes, double time,
                                    double seconds) const;

private:
    const ParticleBatch* m_cloth = nullptr;
    AccelerationField m_field;
};

} // namespace shoal
