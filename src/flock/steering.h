#pragma once

#include "flock/neighbourhood.h"
#include "navigation/guide.h"
#include "physics/surroundings.h"

#include <numeric>

namespace shoal {

/// The parameters of one flock, in SI units and degrees. docs/methods.md gives the formula of each
/// steering term.
struct FlockRules : BoidSight {
    double radius = 0.08;
    double mass = 1;
    double minSpeed = 0.5;
    double maxSpeed = 3;
    /// For these two limits, 0 means no limit.
    double maxAcceleration = 0;
    double maxTurnRate = 720;

    double separation = 1;
    double alignment = 1;
    double cohesion = 1;
    double target = 1;
    double avoidance = 1;
    double slide = 1;
    double wander = 1;
    double centering = 1;
    double walls = 1;
    double pursuit = 1;
    double evasion = 1;
    double sightRadius = 4;

    /// For these three distances, 0 chooses a value from the view radius.
    double avoidanceRange = 0;
    double wallRange = 0;
    double arrivalRadius = 0;
    double wanderFrequency = 0.5;
};

/// The distances that a flock chooses where its rules say 0, in metres.
struct FlockRanges {
    /// For obstacles and for walls.
    double obstacles;
    double arrival;
};
FlockRanges automaticRangesOf(const FlockRules& rules, std::size_t flockSize, int dimensions);

/// The steering behaviours whose accelerations are summed for each boid.
enum class Term {
    Separation,
    Alignment,
    Cohesion,
    Target,
    Avoidance,
    Slide,
    Wander,
    Centering,
    Walls,
    Lure
};
inline constexpr std::size_t termCount = 10;

/// The acceleration that each steering term contributes, in m/s².
struct Steering {
    std::array<Vec3, termCount> terms{};
    /// Whether the boid is within the arrival radius of the goal.
    bool arrives = false;

    Vec3& operator[](Term term) { return terms[std::size_t(term)]; }
    const Vec3& operator[](Term term) const { return terms[std::size_t(term)]; }
    Vec3 sum() const { return std::accumulate(terms.begin(), terms.end(), Vec3(0)); }
};

/// A point that attracts the boids within `range` metres. With a negative strength it repels them.
struct Lure {
    Vec3 to{0};
    double strength = 1;
    double range = 5;
};

/// What a flock is steering towards.
struct FlockTargets {
    bool hasGoal = false;
    /// Null while no path to the goal is known.
    const Guide* guide = nullptr;
    std::optional<Lure> lure;
};

/// Computes the steering terms of one flock's boids during one interval, following Reynolds's boids
/// model. Each thread needs its own instance.
class SteeringModel {
public:
    /// `seed` is the flock's random seed. The rules, aims and surroundings must outlive this
    /// object.
    SteeringModel(const FlockRules& rules, std::size_t flockSize, std::uint64_t seed,
                  const FlockTargets& targets, const Surroundings& surroundings);

    Steering steer(const Particle& boid, const Neighbourhood& around);
    /// These two take the way to a boid of another flock, and its velocity.
    Vec3 pursuit(const Particle& boid, const MotionState& prey) const;
    Vec3 evasion(const Particle& boid, const MotionState& chaser) const;
    /// Returns the flock's unit of acceleration in m/s², which the terms are multiples of.
    double unit() const { return m_unit; }

private:
    std::uint64_t seedOf(const Particle& boid) const { return scramble(m_seed + boid.id); }
    /// Returns the rate, in 1/s, at which a term closes a difference in velocity. It is limited so
    /// that one step cannot overshoot.
    double gain(double weight) const { return std::min(weight * m_rate, m_maxGain); }
    Vec3 separation(const Particle& boid, const Neighbourhood& around) const;
    void avoidObstacles(const Particle& boid, const Vec3& towardsGoal, Steering& steering);
    Vec3 turnFromWalls(const Particle& boid) const;
    Vec3 lure(const Particle& boid) const;

    const FlockRules& m_rules;
    const FlockTargets& m_targets;
    const Surroundings& m_surroundings;
    const Environment& m_environment;
    std::uint64_t m_seed;
    /// The flock's units of rate, in 1/s, and of acceleration, in m/s².
    double m_rate;
    double m_unit;
    double m_maxGain;
    double m_avoidanceRange;
    double m_wallRange;
    double m_arrivalRadius;
    /// The region in which no wall of the world is within range.
    Box m_interior;
    Vec3 m_center;
    double m_centeringGain;
    std::vector<ContactPlane> m_planes;
};

/// Returns the unit vector perpendicular to the unit vector `normal` that is closest to `vector`.
Vec3 sideways(const Vec3& vector, const Vec3& normal);

} // namespace shoal
