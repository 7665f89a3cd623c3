#pragma once

#include "core/hash.h"
#include "physics/cloth_grid.h"
#include "physics/kinematics.h"
#include "physics/spring_network.h"
#include "physics/work_limit.h"

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace shoal {

/// How a wall or an obstacle turns a particle back: in an instant, or as a damped spring would.
enum class ContactModel { Impulse, Penalty };

/// What becomes of a particle that meets a wall or an obstacle.
enum class OnImpact { Bounce, Die, Stick };

/// What the particles of one object have in common.
struct ParticleMaterial {
    /// In metres.
    double radius = 0.1;
    /// Of each particle, in kilograms. A node has a mass of its own instead.
    double mass = 1;
    /// The share of the closing speed that a bounce gives back, from 0 to 1.
    double restitution = 0.8;
    /// Coulomb's coefficient against anything. Between two objects the smaller counts.
    double friction = 0;
    /// Whether the bodies collide with those of other objects that say so too.
    bool collide = true;
    /// Whether a cloth meets itself, or the nodes of a spring mesh each other.
    bool selfCollide = false;
    ContactModel contact = ContactModel::Impulse;
    /// The stiffness of a penalty contact, in N/m.
    double contactStiffness = 10'000;
    OnImpact onImpact = OnImpact::Bounce;
};

struct Particle {
    Vec3 position{0};
    Vec3 velocity{0};
    /// It is unique within the batch, and never changes.
    std::uint32_t id = 0;
    /// Whether it has met a surface that it does not bounce off.
    bool hasLanded = false;
    /// The time of its birth, in seconds from frame 0.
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
    /// Whether it is held in place, or carried by its object.
    bool pinned = false;

    double inverseMass() const { return pinned ? 0 : 1 / mass; }
};

/// A node that overlapped another object as it was built, and has not parted from it yet.
struct BuiltOverlap {
    /// This owner stands for all obstacles.
    static constexpr std::uint32_t obstacles = ~std::uint32_t{0};

    std::uint32_t node;
    std::uint32_t owner;

    auto operator<=>(const BuiltOverlap&) const = default;
};

/// A contact that pushed at the end of the latest interval. It is only for display.
struct ContactPoint {
    glm::vec3 position;
    glm::vec3 normal;
    /// In newtons.
    float force;
    /// The distance at which its two sides touch, in metres.
    float thickness;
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
    /// Agents that stand on the ground. Their owner also keeps them out of obstacles.
    Walkers,
};

/// The bodies and the constraints of one object.
struct ParticleBatch {
    /// The serial number of the object.
    std::uint32_t owner = 0;
    BatchKind kind = BatchKind::Particles;
    ParticleMaterial material;
    /// Oldest first. Their ids ascend, with gaps only where particles have died on impact.
    std::vector<Particle> particles;
    /// How long each particle lives, in seconds. With 0 they live for ever.
    double lifetime = 0;
    std::vector<MouseJoint> mouseJoints;
    /// One for each particle of a spring mesh or a cloth. Other kinds have none.
    std::vector<NodeProperties> nodes;
    /// Whether the pinned nodes keep the velocities that they have. Otherwise they stand still.
    bool pinsMove = false;
    SpringNetwork network;
    ClothGrid cloth;
    /// This list is sorted.
    std::vector<BuiltOverlap> builtOverlaps;
    /// The first spring mesh or cloth of a contact island holds all of that island's points.
    std::vector<ContactPoint> contactPoints;

    /// The first work limit that its bodies have met.
    std::optional<LimitNote> limit;

    /// Returns the mass of the particle at an index. A node's index is its id.
    double massOf(std::size_t index) const {
        return nodes.empty() ? material.mass : nodes[index].mass;
    }
    BodyTag tagOf(std::size_t index) const {
        return {particles[index].id, particles[index].born, massOf(index)};
    }
    /// Keeps the first limit only. `time` is in seconds from frame 0.
    void noteLimit(WorkLimit reached, double time) {
        // The first one is kept, except that a damped vibration must not hide anything worse.
        if (!limit || (limit->kind == WorkLimit::Vibration && reached != WorkLimit::Vibration)) {
            limit = LimitNote{reached, time};
        }
    }

    /// These return null if no living particle has that id.
    const Particle* find(std::uint32_t id) const;
    Particle* find(std::uint32_t id);
    /// Returns how many of the oldest particles have died by a time, in seconds from frame 0.
    std::size_t countDeadAt(double time) const;
    double kineticEnergy() const;
    void hash(Hasher& hasher) const;
};

/// The force between two particles that rest on each other. The next step's solver starts from it.
struct CachedImpulse {
    /// The keys of the two particles, the lower one first.
    std::uint64_t a;
    std::uint64_t b;
    /// The acceleration at which the force alone would part them, in m/s². Unlike an impulse, it
    /// does not depend on the length of the step.
    float acceleration;
    /// The same for the friction on particle `b`.
    glm::vec3 friction{0};

    static std::uint64_t keyOf(std::uint32_t owner, std::uint32_t id) {
        return std::uint64_t(owner) << 32U | id;
    }
    std::pair<std::uint64_t, std::uint64_t> keys() const { return {a, b}; }
};

/// All the bodies of a world, as one batch for each object that has some, in the order of their
/// owners.
class ParticleStore {
public:
    /// Returns the owner's batch, which is made if there is none.
    ParticleBatch& batch(std::uint32_t owner);
    /// Returns null if the owner has no batch.
    const ParticleBatch* find(std::uint32_t owner) const;
    void remove(std::uint32_t owner);

    std::span<const ParticleBatch> batches() const { return m_batches; }
    std::span<ParticleBatch> batches() { return m_batches; }
    /// Returns the number of bodies in all batches.
    std::size_t count() const;

    /// The cache is sorted by its keys.
    std::vector<CachedImpulse>& contactCache() { return m_contactCache; }
    std::span<const CachedImpulse> contactCache() const { return m_contactCache; }

    void hash(Hasher& hasher) const;
    /// Returns about how much memory a copy takes.
    std::size_t bytes() const;

private:
    std::vector<ParticleBatch> m_batches;
    std::vector<CachedImpulse> m_contactCache;
};

} // namespace shoal
