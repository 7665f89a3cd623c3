#include "physics/particles.h"

#include "core/parallel.h"
#include "physics/collisions.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

constexpr std::size_t particlesPerTask = 4096;

double wrapped(double position, double low, double high) {
    if (position >= low && position < high) {
        return position;
    }
    const double inside = position - (high - low) * std::floor((position - low) / (high - low));
    return inside >= low && inside < high ? inside : low;
}

} // namespace

/// The walls are smooth and square to the axes, so each axis is a problem of its own.
void flyFreely(Particle& particle, const ParticleMaterial& material, const Environment& environment,
               double seconds) {
    const Box& bounds = environment.bounds;
    for (int axis = 0; axis < environment.dimensions; ++axis) {
        AxisState state{particle.position[axis], particle.velocity[axis]};
        const double gravity = environment.gravity[axis];
        if (environment.boundary == Boundary::Walls) {
            state = flyBetweenWalls(state, gravity, seconds, rangeOf(bounds, axis, material.radius),
                                    material.restitution);
        } else {
            state = fly(state, gravity, seconds);
        }
        if (environment.boundary == Boundary::Wrap) {
            state.position = wrapped(state.position, bounds.min[axis], bounds.max[axis]);
        }
        particle.position[axis] = state.position;
        particle.velocity[axis] = state.velocity;
    }
}

Vec3 keptInside(Vec3 position, double radius, const Environment& environment) {
    const Box& bounds = environment.bounds;
    for (int axis = 0; axis < environment.dimensions; ++axis) {
        const auto [low, high] = rangeOf(bounds, axis, radius);
        if (environment.boundary == Boundary::Walls) {
            position[axis] = low < high ? std::clamp(position[axis], low, high) : (low + high) / 2;
        } else if (environment.boundary == Boundary::Wrap) {
            position[axis] = wrapped(position[axis], bounds.min[axis], bounds.max[axis]);
        }
    }
    return position;
}

const Particle* ParticleBatch::find(std::uint32_t id) const {
    const auto place = std::ranges::lower_bound(particles, id, {}, &Particle::id);
    return place != particles.end() && place->id == id ? &*place : nullptr;
}

double ParticleBatch::kineticEnergy() const {
    double sum = 0;
    for (const Particle& particle : particles) {
        sum += glm::dot(particle.velocity, particle.velocity);
    }
    return material.mass * sum / 2;
}

ParticleBatch& ParticleStore::batch(std::uint32_t owner) {
    const auto place = std::ranges::lower_bound(m_batches, owner, {}, &ParticleBatch::owner);
    return place != m_batches.end() && place->owner == owner
               ? *place
               : *m_batches.insert(place, {.owner = owner});
}

const ParticleBatch* ParticleStore::find(std::uint32_t owner) const {
    const auto place = std::ranges::lower_bound(m_batches, owner, {}, &ParticleBatch::owner);
    return place != m_batches.end() && place->owner == owner ? &*place : nullptr;
}

void ParticleStore::remove(std::uint32_t owner) {
    if (const ParticleBatch* found = find(owner)) {
        m_batches.erase(m_batches.begin() + (found - m_batches.data()));
    }
}

std::size_t ParticleStore::count() const {
    std::size_t total = 0;
    for (const ParticleBatch& batch : m_batches) {
        total += batch.particles.size();
    }
    return total;
}

void ParticleStore::step(const Environment& environment, double seconds,
                         CollisionSolver& collisions, const Progress& progress) {
    for (ParticleBatch& batch : m_batches) {
        if (batch.material.collide) {
            continue;
        }
        parallelFor(
            batch.particles.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
                for (Particle& particle : std::span(batch.particles).subspan(begin, end - begin)) {
                    progress.checkCancelled();
                    flyFreely(particle, batch.material, environment, seconds);
                }
            });
    }
    collisions.step(m_batches, environment, seconds, progress);
}

void ParticleStore::hash(Hasher& hasher) const {
    for (const ParticleBatch& batch : m_batches) {
        hasher.add(batch.material.radius);
        hasher.add(batch.material.mass);
        hasher.add(batch.material.restitution);
        hasher.add(batch.material.collide);
        hasher.add(batch.particles.size());
        for (const Particle& particle : batch.particles) {
            hasher.add(particle.id);
            hasher.add(particle.position);
            hasher.add(particle.velocity);
        }
    }
}

std::size_t ParticleStore::bytes() const {
    std::size_t total = 0;
    for (const ParticleBatch& batch : m_batches) {
        total += sizeof batch + batch.particles.size() * sizeof(Particle);
    }
    return total;
}

Vec3 accelerationOf(const Particle& particle, double radius, const Environment& environment) {
    Vec3 acceleration = environment.flattened(environment.gravity);
    for (int axis = 0; axis < 3 && environment.boundary == Boundary::Walls; ++axis) {
        const AxisRange range = rangeOf(environment.bounds, axis, radius);
        const bool pressed = acceleration[axis] < 0 ? particle.position[axis] <= range.low
                                                    : particle.position[axis] >= range.high;
        if (pressed && particle.velocity[axis] == 0) {
            acceleration[axis] = 0;
        }
    }
    return acceleration;
}

} // namespace shoal
