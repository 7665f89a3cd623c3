#pragma once

#include "core/hash.h"
#include "core/progress.h"
#include "physics/environment.h"
#include "physics/flight.h"

#include <cstdint>
#include <span>
#include <vector>

namespace shoal {

/// What the particles of one object have in common.
struct ParticleMaterial {
    double radius = 0.1;
    double mass = 1;
    double restitution = 0.8;
    bool collide = true;
};

struct Particle {
    Vec3 position{0};
    Vec3 velocity{0};
    /// Unique within its batch, for life.
    std::uint32_t id = 0;
};

/// The particles of one object.
struct ParticleBatch {
    std::uint32_t owner = 0;
    ParticleMaterial material;
    /// In the order of their ids.
    std::vector<Particle> particles;

    const Particle* find(std::uint32_t id) const;
    double kineticEnergy() const;
};

class CollisionSolver;

/// All the particles of a world, in the order of their owners.
class ParticleStore {
public:
    /// The owner's batch, which is made if there is none.
    ParticleBatch& batch(std::uint32_t owner);
    const ParticleBatch* find(std::uint32_t owner) const;
    void remove(std::uint32_t owner);

    std::span<const ParticleBatch> batches() const { return m_batches; }
    std::size_t count() const;

    /// Moves every particle on by `seconds`.
    void step(const Environment& environment, double seconds, CollisionSolver& collisions,
              const Progress& progress);

    void hash(Hasher& hasher) const;
    std::size_t bytes() const;

private:
    std::vector<ParticleBatch> m_batches;
};

/// Moves a particle that meets no other.
void flyFreely(Particle& particle, const ParticleMaterial& material, const Environment& environment,
               double seconds);

/// The place moved in from the walls, or round to the other side of a wrapped world.
Vec3 keptInside(Vec3 position, double radius, const Environment& environment);

/// A particle's acceleration: gravity, less what a wall that it rests on holds up.
Vec3 accelerationOf(const Particle& particle, double radius, const Environment& environment);

} // namespace shoal
