#pragma once

#include "physics/cloth_kernels.h"
#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// Keeps a cloth's nodes off walls and obstacles for one interval. The contact planes near each
/// node are found once. A node that is dragged further than was foreseen is swept along its way at
/// the end.
class ClothContacts {
public:
    void clear(std::size_t slots);
    /// Returns whether a node that will travel about so far can meet nothing. Otherwise `addPlanes`
    /// must be called for it. This and `sweepIfOutOfRange` are safe to call from many threads.
    bool staysClear(std::size_t slot, const Particle& node, double travel,
                    const ParticleMaterial& material, const Surroundings& surroundings) {
        m_ranges[slot] = travel;
        return surroundings.isClear(node.position, material.radius + travel);
    }
    /// Finds the planes near a node, and moves it out of those that it has sunk into.
    void addPlanes(std::size_t slot, Particle& node, const ParticleMaterial& material,
                   const Surroundings& surroundings);
    /// Projects the nodes out of their planes, after a sub-step of `seconds` that ends at `time`.
    void solve(Components position, Components previous, double friction, double time,
               double seconds) const;

    /// If a node has got further from `start` than its planes were known for, stops it at the first
    /// thing in its way.
    void sweepIfOutOfRange(std::size_t slot, const Vec3& start, Particle& node,
                           const ParticleMaterial& material,
                           const Surroundings& surroundings) const;

private:
    struct Plane {
        std::size_t slot;
        Vec3 normal;
        Vec3 velocity;
        /// The node's coordinate along the normal when it touches, at the interval's beginning.
        double level;
    };

    std::vector<Plane> m_planes;
    /// For each slot, how far from its start the node's planes are complete.
    std::vector<double> m_ranges;
    std::vector<ContactPlane> m_nearby;
};

} // namespace shoal
