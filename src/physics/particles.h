#pragma once

#include "core/hash.h"
#include "core/progress.h"
#include "physics/environment.h"

#include <cstdint>
#include <span>
#include <vector>

namespace shoal {

/// What the particles of one object have in common.
struct ParticleMaterial {
    double radius = 0.1;
    double mass = 1;
    double restitution = 0.8;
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
    std::vector<Particle> particles;

    double kineticEnergy() const;
};

/// All the particles of a world, in the order of their owners.
class ParticleStore {
public:
    /// The owner's batch, which is made if there is none.
    ParticleBatch& batch(std::uint32_t owner);
    const ParticleBatch* find(std::uint32_t owner) const;
    void remove(std::uint32_t owner);

    std::span<const ParticleBatch> batches() const { return m_batches; }

    /// Moves every particle on by `seconds`.
    void step(const Environment& environment, double seconds, const Progress& progress);

    void hash(Hasher& hasher) const;
    std::size_t bytes() const;

private:
    std::vector<ParticleBatch> m_batches;
};

/// A particle's acceleration: gravity, less what a wall that it rests on holds up.
Vec3 accelerationOf(const Particle& particle, double radius, const Environment& environment);

} // namespace shoal
