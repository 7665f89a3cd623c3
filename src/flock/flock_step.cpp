#include "flock/flock_step.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/math.h"
#include "core/parallel.h"
#include "physics/trajectory.h"

#include <glm/trigonometric.hpp>

#include <atomic>

namespace shoal {
namespace {

constexpr std::size_t boidsPerTask = 1024;

/// Computes the neighbourhood of every boid, in blocks and on several threads, and calls
/// `visit(slots, neighbourhoods)` for each block.
template <class Visit>
void forEachNeighbourhood(const ParticleBatch& boids, const BoidSight& sight, const BoidGrid& grid,
                          const Progress& progress, Visit visit) {
    const SightLimits limits(sight, boids.particles.size());
    const std::span<const std::uint32_t> all = grid.slotsOf(boids.owner);
    parallelFor(
        (all.size() + boidsPerTask - 1) / boidsPerTask, 1, [&](std::size_t begin, std::size_t end) {
            thread_local std::vector<Neighbourhood> found(boidsPerTask);
            for (std::size_t task = begin; task < end; ++task) {
                const auto slots = all.subspan(
                    task * boidsPerTask, std::min(boidsPerTask, all.size() - task * boidsPerTask));
                senseNeighbours(grid, limits, slots, found, progress);
                visit(slots, std::span<const Neighbourhood>(found));
            }
        });
}

/// Moves boids through one interval, within the flock's limits on acceleration, turn rate and
/// speed. Each thread needs its own instance.
class BoidIntegrator {
public:
    BoidIntegrator(const ParticleBatch& boids, const FlockStep& step)
        : m_rules(step.rules), m_material(boids.material), m_surroundings(step.surroundings),
          m_seconds(step.surroundings.seconds()),
          m_field(step.surroundings.namedForcesOn(boids.owner, step.rules.mass, step.rules.radius)),
          m_trajectory(step.surroundings),
          m_staysInLevel(step.staysInLevel && step.surroundings.obstacles().levelBounds()) {
        const double degrees = step.rules.maxTurnRate * m_seconds;
        const double turn = glm::radians(degrees > 0 ? std::min(degrees, 180.0) : 180);
        m_turnCosine = math::cos(turn);
        m_turnSine = math::sin(turn);
    }

    /// Applies the steering acceleration and moves the boid. Returns whether an obstacle stopped
    /// it.
    bool advance(Particle& boid, Vec3 acceleration) {
        if (const double limit = m_rules.maxAcceleration;
            limit > 0 && lengthSquared(acceleration) > limit * limit) {
            acceleration = direction(acceleration) * limit;
        }
        const Vec3 velocity = limitTurn(boid.velocity, boid.velocity + acceleration * m_seconds);
        boid.velocity = clampSpeed(afterForces(boid, velocity), boid.velocity);

        const Vec3 start = boid.position;
        bool stopped = false;
        if (m_surroundings.isClear(boid.position, m_rules.radius + m_rules.maxSpeed * m_seconds)) {
            boid.position += boid.velocity * m_seconds;
        } else {
            stopped = moveAmongSurfaces(boid);
        }
        boid.position = m_surroundings.environment().wrapped(boid.position);
        if (m_staysInLevel && !isInLevel(boid.position) && isInLevel(start)) {
            turnBackIntoLevel(boid, start);
        }
        return stopped;
    }

private:
    bool isInLevel(const Vec3& point) const {
        return m_surroundings.obstacles().levelFloorBelow(point).has_value();
    }

    /// Takes a move back, and reflects the boid's velocity as a wall at the level's open side
    /// would.
    void turnBackIntoLevel(Particle& boid, const Vec3& start) const {
        boid.position = start;
        for (const Vec3& mirror : {Vec3(-1, 1, 1), Vec3(1, 1, -1)}) {
            if (isInLevel(start + boid.velocity * mirror * m_seconds)) {
                boid.velocity *= mirror;
                return;
            }
        }
        boid.velocity = -boid.velocity;
    }

    /// Returns the velocity that the forces make of this one. Only a formula takes several steps.
    Vec3 afterForces(const Particle& boid, const Vec3& velocity) const {
        MotionState state{boid.position, velocity};
        const BodyTag body{boid.id, boid.born, m_rules.mass};
        if (m_field.laws().empty()) {
            return m_field.sampleOver(state, body, 0, m_seconds)
                .forcing.advance(state, m_seconds)
                .velocity;
        }
        double left = m_seconds;
        for (int steps = 0; left > 0 && steps < AccelerationField::maxSteps; ++steps) {
            const FieldSample sample =
                m_field.sampleWithin(state, body, m_seconds - left, left, false);
            state = sample.forcing.advance(state, sample.seconds);
            m_field.correctVelocity(sample, sample.seconds, state);
            left -= sample.seconds;
        }
        return state.velocity;
    }

    /// Returns `to`, rotated back towards `from` if their angle exceeds the turn allowed in one
    /// interval.
    Vec3 limitTurn(const Vec3& from, const Vec3& to) const {
        const double along = glm::dot(from, to);
        if (m_turnCosine == -1 || along * std::abs(along) >= m_turnCosine * std::abs(m_turnCosine) *
                                                                 lengthSquared(from) *
                                                                 lengthSquared(to)) {
            return to;
        }
        const Vec3 heading = direction(from);
        return (heading * m_turnCosine + sideways(to, heading) * m_turnSine) * glm::length(to);
    }

    /// Clamps the speed to the flock's range. A velocity of almost zero takes the direction of
    /// `fallback`.
    Vec3 clampSpeed(const Vec3& velocity, const Vec3& fallback) const {
        const double speed = glm::length(velocity);
        return speed > 1e-9 * m_rules.maxSpeed
                   ? velocity * (std::clamp(speed, m_rules.minSpeed, m_rules.maxSpeed) / speed)
                   : direction(fallback, {1, 0, 0}) * m_rules.minSpeed;
    }

    /// Moves the boid like a particle without restitution or friction, so that it cannot tunnel
    /// through a wall or an obstacle. Returns whether an obstacle stopped it.
    bool moveAmongSurfaces(Particle& boid) {
        MotionState moved{boid.position, boid.velocity};
        int arcsLeft = TrajectoryIntegrator::maxArcsPerNode;
        m_trajectory.follow(moved, m_material, {}, 0, m_seconds, arcsLeft);
        boid.position = moved.position;
        if (moved.velocity == boid.velocity) {
            return false;
        }
        boid.velocity =
            clampSpeed(moved.velocity, sideways(boid.velocity, direction(boid.velocity)));
        return m_surroundings.obstacles().clearanceAt(boid.position, m_rules.radius,
                                                      m_rules.maxSpeed * m_seconds,
                                                      m_seconds) < m_rules.maxSpeed * m_seconds;
    }

    const FlockRules& m_rules;
    const ParticleMaterial& m_material;
    const Surroundings& m_surroundings;
    double m_seconds;
    AccelerationField m_field;
    TrajectoryIntegrator m_trajectory;
    bool m_staysInLevel;
    double m_turnCosine;
    double m_turnSine;
};

} // namespace

bool isTooCrowded(const BoidGrid& grid) {
    return grid.crowdedPairs() > limits::crowdedBoidPairs;
}

std::int64_t stepFlock(ParticleBatch& boids, const FlockStep& step, std::span<std::uint8_t> arrived,
                       const Progress& progress) {
    constexpr std::size_t lookAhead = 8;
    if (!boids.particles.empty() && isTooCrowded(step.grid)) {
        throw Error({.cause = "the boids are too crowded for a step to end. Try fewer, more room, "
                              "a smaller view_radius, or max_neighbors"});
    }
    std::atomic<std::int64_t> stopped = 0;
    const std::vector<std::uint32_t>& ids = step.grid.ids();
    forEachNeighbourhood(
        boids, step.rules, step.grid, progress, [&](auto slots, auto neighbourhoods) {
            SteeringModel steeringModel(step.rules, boids.particles.size(), step.seed, step.targets,
                                        step.surroundings);
            BoidIntegrator integrator(boids, step);
            // Steering and moving are two short loops, so that the processor can overlap one boid's
            // square roots and divisions with those of the next boid.
            std::array<Vec3, boidsPerTask> accelerations;
            for (std::size_t i = 0; i < slots.size(); ++i) {
                prefetch(boids.particles[ids[slots[std::min(i + lookAhead, slots.size() - 1)]]]);
                const Particle& boid = boids.particles[ids[slots[i]]];
                const Steering steering = steeringModel.steer(boid, neighbourhoods[i]);
                if (steering.arrives) {
                    arrived[boid.id] = 1;
                }
                accelerations[i] = steering.sum();
            }
            if (!step.extra.empty()) {
                ExtraSteering extra(step.extra, step.rules, boids, step.grid,
                                    step.surroundings.environment(), step.surroundings.begin());
                for (std::size_t i = 0; i < slots.size(); ++i) {
                    for (const Vec3& term : extra.termsOf(slots[i], steeringModel)) {
                        accelerations[i] += term;
                    }
                }
            }
            for (std::size_t i = 0; i < slots.size(); ++i) {
                if (integrator.advance(boids.particles[ids[slots[i]]], accelerations[i])) {
                    ++stopped;
                }
            }
        });
    return stopped;
}

double meanNeighbours(const ParticleBatch& boids, const BoidSight& sight, const BoidGrid& grid,
                      const Progress& progress) {
    std::atomic<std::int64_t> total = 0;
    forEachNeighbourhood(boids, sight, grid, progress, [&](auto slots, auto neighbourhoods) {
        std::int64_t count = 0;
        for (const Neighbourhood& around : neighbourhoods.first(slots.size())) {
            count += std::int64_t(around.count);
        }
        total += count;
    });
    return double(total) / double(std::max<std::size_t>(boids.particles.size(), 1));
}

} // namespace shoal
