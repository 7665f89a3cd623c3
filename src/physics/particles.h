#pragma once

#include "core/hash.h"
#include "physics/cloth_grid.h"
#include "physics/spring_network.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace shoal {

/// How a wall or an obstacle turns a particle back.
enum class ContactModel { Impulse, Penalty };

/// What the particles of one object have in common.
struct ParticleMaterial {
    double radius = 0.1;
    double mass = 1;
    double restitution = 0.8;
    double friction = 0;
    bool collide = true;
    ContactModel contact = ContactModel::Impulse;
    double contactStiffness = 10'000;
};

struct Particle {
    Vec3 position{0};
    Vec3 velocity{0};
    /// Unique within its batch, for life.
    std::uint32_t id = 0;
    /// In seconds from frame 0.
    double born = 0;
};

/// Drags one body to a target and keeps it there, as the user's pointer does.
struct MouseJoint {
    /// The id of the body.
    std::uint32_t id = 0;
    /// The target, in the world's coordinates.
    Vec3 to{0};
    /// The velocity that took the body to its target in the latest interval.
    Vec3 velocity{0};
};

/// What each node of a spring mesh or a cloth has of its own.
struct NodeProperties {
    /// In kilograms.
    double mass = 1;
    /// Whether it is fixed in the world.
    bool pinned = false;

    double inverseMass() const { return pinned ? 0 : 1 / mass; }
};

/// What the boids of a flock perceive of other boids.
struct BoidSight {
    double viewRadius = 1.2;
    /// The full angle, in degrees.
    double fieldOfView = 270;
    /// 0 is no cap.
    int maxNeighbors = 0;
    double separationRadius = 0.4;
};

/// What the bodies of a batch are, which decides how they are moved.
enum class BatchKind {
    /// Spheres that nothing joins.
    Particles,
    /// Nodes that the batch's `network` joins.
    SpringMesh,
    /// Nodes that the batch's `cloth` joins.
    Cloth,
    /// Bodies that steer themselves. Their owner moves them, and the Stepper does not.
    Agents,
};

/// The bodies and the constraints of one object.
struct ParticleBatch {
    /// The serial number of the object.
    std::uint32_t owner = 0;
    BatchKind kind = BatchKind::Particles;
    ParticleMaterial material;
    /// Oldest first. Their ids count up without a gap.
    std::vector<Particle> particles;
    std::vector<MouseJoint> mouseJoints;
    /// One for each particle of a spring mesh or a cloth. Other kinds have none.
    std::vector<NodeProperties> nodes;
    SpringNetwork network;
    ClothGrid cloth;

    /// Only boids have one. A boid's index is its id.
    std::optional<BoidSight> sight;

    /// A node's index is its id.
    double massOf(std::size_t index) const {
        return nodes.empty() ? material.mass : nodes[index].mass;
    }

    const Particle* find(std::uint32_t id) const;
    Particle* find(std::uint32_t id);
    double kineticEnergy() const;
    /// Adds the springs or the threads, if it has any.
    void hashConstraints(Hasher& hasher) const;
};

/// How hard two particles leant on each other in the last step, which the next one starts from.
struct CachedImpulse {
    /// Each is the owner in the high half and the id in the low one.
    std::uint64_t a;
    std::uint64_t b;
    /// The acceleration at which the force alone would part them.
    double parting;
};

/// All the particles of a world, in the order of their owners.
class ParticleStore {
public:
    /// The owner's batch, which is made if there is none.
    ParticleBatch& batch(std::uint32_t owner);
    const ParticleBatch* find(std::uint32_t owner) const;
    void remove(std::uint32_t owner);

    std::span<const ParticleBatch> batches() const { return m_batches; }
    std::span<ParticleBatch> batches() { return m_batches; }
    std::size_t count() const;

    /// In order.
    std::vector<CachedImpulse>& contactCache() { return m_contactCache; }

    void hash(Hasher& hasher) const;
    std::size_t bytes() const;

private:
    std::vector<ParticleBatch> m_batches;
    std::vector<CachedImpulse> m_contactCache;
};

} // namespace shoal
