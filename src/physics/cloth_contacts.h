#pragma once

#include "physics/cloth_kernels.h"
#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// Keeps a cloth's nodes off walls and obstacles for one interval. The planes near each node are
/// found once; a node that is dragged further than foreseen is checked along its way at the end.
class ClothContacts {
public:
    void clear(std::size_t slots);
    /// Whether a node that will travel about so far can meet nothing. If it can, it must be
    /// watched. Safe from many threads, as `checkStray` is.
    bool isFree(std::size_t slot, const Particle& node, double travel,
                const ParticleMaterial& material, const Surroundings& surroundings) {
        m_horizons[slot] = travel;
        return surroundings.isClear(node.position, material.radius + travel);
    }
    /// Moves it out of what it is in.
    void watch(std::size_t slot, Particle& node, const ParticleMaterial& material,
               const Surroundings& surroundings);
    /// After a sub-step of `seconds` that ends at `time`.
    void solve(Components position, Components previous, double friction, double time,
               double seconds) const;

    /// Stops a node that got further from `start` than `watch` could see, if its way is blocked.
    void checkStray(std::size_t slot, const Vec3& start, Particle& node,
                    const ParticleMaterial& material, const Surroundings& surroundings) const;

private:
    struct Plane {
        std::size_t slot;
        Vec3 normal;
        Vec3 velocity;
        /// Of the node along the normal when it touches, at the interval's beginning.
        double level;
    };

    std::vector<Plane> m_planes;
    /// By slot.
    std::vector<double> m_horizons;
    std::vector<ContactPlane> m_nearby;
};

} // namespace shoal
