#pragma once

#include "core/hash.h"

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

/// A hand that takes a particle to a place, and keeps it there.
struct MouseJoint {
    std::uint32_t id = 0;
    Vec3 to{0};
};

struct NodeProperties {
    double mass = 1;
    bool pinned = false;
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

/// The particles of one object.
struct ParticleBatch {
    std::uint32_t owner = 0;
    ParticleMaterial material;
    /// Oldest first. Their ids count up without a gap.
    std::vector<Particle> particles;
    std::vector<MouseJoint> mouseJoints;
    /// One for each particle if they are the nodes of a spring mesh or a cloth, which moves them
    /// itself.
    std::vector<NodeProperties> nodes;

    /// Whether those nodes are to be stepped a whole frame at a time, however long that is.
    bool keepsItsStep = false;

    /// Only boids have one. Their flock moves them, and a boid's index is its id.
    std::optional<BoidSight> sight;

    bool isMovedByOwner() const { return sight || !nodes.empty(); }

    /// A node's index is its id.
    double massOf(std::size_t index) const {
        return nodes.empty() ? material.mass : nodes[index].mass;
    }

    const Particle* find(std::uint32_t id) const;
    Particle* find(std::uint32_t id);
    double kineticEnergy() const;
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
