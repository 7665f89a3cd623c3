#pragma once

#include "flock/neighbourhood.h"
#include "physics/surroundings.h"
#include "roadmap/guide.h"

#include <numeric>

namespace shoal {

/// How the boids of one flock behave. docs/methods.md gives each term's formula.
struct FlockRules : BoidSight {
    double radius = 0.08;
    double mass = 1;
    double minSpeed = 0.5;
    double maxSpeed = 3;
    /// 0 is no limit, for each of these two.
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

    /// 0 chooses each of these three from the view radius.
    double avoidanceRange = 0;
    double wallRange = 0;
    double arrivalRadius = 0;
    double wanderFrequency = 0.5;
};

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

/// The acceleration that each term asks for.
struct Steering {
    std::array<Vec3, termCount> terms{};
    /// Whether the boid is at the goal.
    bool arrives = false;

    Vec3& operator[](Term term) { return terms[std::size_t(term)]; }
    const Vec3& operator[](Term term) const { return terms[std::size_t(term)]; }
    Vec3 sum() const { return std::accumulate(terms.begin(), terms.end(), Vec3(0)); }
};

/// What a flock is after.
struct Aims {
    bool hasGoal = false;
    /// Null while no way is known.
    const Guide* guide = nullptr;
    std::optional<Lure> lure;
};

/// Works out the steering of one flock's boids, in one interval. One for each thread.
class Helm {
public:
    /// `seed` is the flock's own. It refers to the rules, the aims and the surroundings.
    Helm(const FlockRules& rules, std::size_t flockSize, std::uint64_t seed, const Aims& aims,
         const Surroundings& surroundings);

    Steering steer(const Particle& boid, const Neighbourhood& around);
    /// The acceleration that the terms are multiples of.
    double unit() const { return m_unit; }

private:
    std::uint64_t seedOf(const Particle& boid) const { return scramble(m_seed + boid.id); }
    /// The share of a gap in velocity that is closed in a second, short of overshooting in a step.
    double gain(double weight) const { return std::min(weight * m_rate, m_greatestGain); }
    Vec3 separation(const Particle& boid, const Neighbourhood& around) const;
    void keepOff(const Particle& boid, const Vec3& towardsGoal, Steering& steering);
    Vec3 turnFromWalls(const Particle& boid) const;
    Vec3 lure(const Particle& boid) const;

    const FlockRules& m_rules;
    const Aims& m_aims;
    const Surroundings& m_surroundings;
    const Environment& m_environment;
    std::uint64_t m_seed;
    /// The flock's unit of rate, in 1/s, and of acceleration.
    double m_rate;
    double m_unit;
    double m_greatestGain;
    double m_avoidanceRange;
    double m_wallRange;
    double m_arrivalRadius;
    /// Within it, no wall is in range.
    Box m_openWater;
    Vec3 m_middle;
    double m_centeringGain;
    std::vector<ContactPlane> m_planes;
};

/// A unit vector at a right angle to the unit vector `normal`, as near to `vector` as can be.
Vec3 sideways(const Vec3& vector, const Vec3& normal);

} // namespace shoal
