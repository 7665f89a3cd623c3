#pragma once

#include "physics/particles.h"
#include "physics/support.h"
#include "physics/surroundings.h"

#include <limits>

namespace shoal {

/// When a `gap` ≥ 0 first closes, given the speed and the acceleration that close it; infinite if
/// it never does. The speed is then u = √(v² + 2a·gap); of the two forms of the root, each is used
/// where it subtracts no nearly equal numbers.
inline double secondsToClose(double gap, double speed, double acceleration) {
    const double squared = speed * speed + 2 * acceleration * gap;
    if (squared < 0 || (speed <= 0 && acceleration <= 0)) {
        return std::numeric_limits<double>::infinity();
    }
    const double arrival = std::sqrt(squared);
    return speed > 0 ? 2 * gap / (speed + arrival) : (arrival - speed) / acceleration;
}

/// Never less than the length, and needs no root.
inline double sumOfComponents(const Vec3& vector) {
    return std::abs(vector.x) + std::abs(vector.y) + std::abs(vector.z);
}

/// A place and a velocity.
struct MotionState {
    Vec3 position;
    Vec3 velocity;

    /// x = x₀ + v₀t + at²/2, v = v₀ + at.
    MotionState after(const Vec3& acceleration, double seconds) const {
        const Vec3 gained = acceleration * seconds;
        return {position + (velocity + gained * 0.5) * seconds, velocity + gained};
    }
};

/// A stretch of a particle's path that is one parabola, and passes through no wall or obstacle.
struct Arc {
    Vec3 acceleration;
    double seconds;
};

/// Whether the particle's contacts are springs. A spring too stiff to follow acts as an impulse.
bool isSoft(const ParticleMaterial& material);
/// The radius that no obstacle gets within. A soft particle has only a small core.
double hardRadius(const ParticleMaterial& material);

/// Takes particles through their surroundings, leg by leg. One serves one thread.
///
/// All that is near a particle lies behind some planes, and a leg ends where its parabola first
/// meets one. For a flat face that is the exact moment of impact. For a curved one it is a little
/// early, and the next legs close in as Newton's method does.
class TrajectoryIntegrator {
public:
    /// Bounds the work for an absurd speed in a tiny room. The rest of that time is dropped.
    static constexpr int maxArcs = 20'000;
    static constexpr int maxArcsPerNode = 64;

    explicit TrajectoryIntegrator(const Surroundings& surroundings)
        : m_surroundings(surroundings) {}

    /// Bounces the particle off what it touches, moves it out of what it has sunk into, and gives
    /// the next leg under `pull`, of at most `seconds`. It never rebounds slower than
    /// `restingSpeed`.
    Arc plan(MotionState& course, const ParticleMaterial& material, const Vec3& pull, double time,
             double seconds, double restingSpeed = 0) {
        const double travel =
            (sumOfComponents(course.velocity) + sumOfComponents(pull) * (seconds / 2)) * seconds;
        return m_surroundings.isClear(course.position, 1.001 * material.radius + travel)
                   ? Arc{pull, seconds}
                   : planAmongTouches(course, material, pull, time, seconds, restingSpeed);
    }

    /// Plans and flies leg after leg for `seconds`, or until `arcsLeft` runs out.
    void follow(MotionState& course, const ParticleMaterial& material, const Vec3& pull,
                double time, double seconds, int& arcsLeft, double restingSpeed = 0) {
        for (double left = seconds; left > 0 && arcsLeft > 0; --arcsLeft) {
            const Arc leg =
                plan(course, material, pull, time + (seconds - left), left, restingSpeed);
            course = course.after(leg.acceleration, leg.seconds);
            left -= leg.seconds;
        }
    }

    /// Moves a particle that meets no other from `time` to the end of the interval.
    void fly(Particle& particle, const ParticleMaterial& material, const AccelerationField& field,
             double time);

private:
    Arc planAmongTouches(MotionState& course, const ParticleMaterial& material, Vec3 pull,
                         double time, double seconds, double restingSpeed);
    ValidRange findContactPlanes(MotionState& course, const ParticleMaterial& material,
                                 double travel, double time, double seconds);
    void pressSprings(const MotionState& course, const ParticleMaterial& material, Arc& leg);
    double pushOut(Vec3& position);
    void bounce(Vec3& velocity, const ParticleMaterial& material, const Vec3& pull,
                double restingSpeed) const;
    void lean(MotionState& course, double friction, Arc& leg);

    const Surroundings& m_surroundings;
    /// A gap up to this is a contact.
    double m_tolerance = 0;
    std::vector<ContactPlane> m_planes;
    std::vector<Support> m_supports;
};

} // namespace shoal
