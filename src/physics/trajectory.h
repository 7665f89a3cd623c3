#pragma once

#include "physics/contact_laws.h"
#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// A stretch of a body's path that is one parabola, and that passes through no wall or obstacle.
struct Arc {
    Vec3 acceleration;
    double seconds;
};

/// How a caller that solves some of the physics itself wants walls and obstacles to be treated.
struct ContactOptions {
    /// The body never rebounds more slowly than this, in m/s.
    double restingSpeed = 0;
    /// The caller's own sub-step, in seconds. If it is above 0, it stands in for `contactStep`.
    double substep = 0;
    /// Whether the forcing already includes the push of penalty springs.
    bool includesPenalty = false;
};

/// What walls and obstacles did to a body while it was followed.
struct SurfaceResponse {
    /// The sum of the changes of velocity along the normals of all its bounces.
    Vec3 bounce{0};
    /// The velocity of the last surface that it touched.
    Vec3 surfaceVelocity{0};
    /// Projects onto the directions in which the body is free at the end. A surface that it rests
    /// on takes the normal away, and takes all directions away if it sticks there.
    Mat3 freedom{1};
};

/// Whether a particle's contacts are penalty springs. A spring that is too stiff to follow acts as
/// an impulse.
bool isSoft(const ParticleMaterial& material);
/// Returns the radius that no obstacle gets within. A soft particle has only a small hard core.
double hardRadius(const ParticleMaterial& material);
/// Returns the damping of a penalty spring divided by the mass, in 1/s.
double penaltyDamping(const ParticleMaterial& material);

/// Moves one body at a time through walls and obstacles, with continuous collision detection. Each
/// thread needs its own.
///
/// All that is near a body lies behind a few contact planes, and an arc ends where its parabola
/// first meets one. For a flat face that is the exact time of impact. For a curved one it is a
/// little early, and the next arcs close in on it (conservative advancement).
class TrajectoryIntegrator {
public:
    /// These bound the work for an absurd speed in a tiny room: for a particle in 1/60 s, and for a
    /// node or an agent in one of its steps.
    static constexpr int maxArcs = 20'000;
    static constexpr int maxArcsPerNode = 256;

    explicit TrajectoryIntegrator(const Surroundings& surroundings)
        : m_surroundings(surroundings) {}

    /// Bounces the body off what it touches, moves it out of what it has sunk into, and returns its
    /// next arc, which lasts at most `seconds`.
    Arc plan(MotionState& state, const ParticleMaterial& material, const Forcing& forcing,
             double time, double seconds, const ContactOptions& options = {}) {
        if (!staysClear(state, material.radius, forcing, seconds)) {
            return planNearSurfaces(state, material, forcing, time, seconds, options);
        }
        Arc arc{forcing.acceleration, seconds};
        if (forcing.damping > 0) {
            applyDrag(state, material.radius, forcing.damping, arc);
        }
        return arc;
    }

    /// Plans and flies arc after arc for `seconds`. Each arc near a surface counts against
    /// `arcsLeft`; if those run out, the body stops short and `takeLimit` says so. Returns
    /// whether it came near a surface.
    bool follow(MotionState& state, const ParticleMaterial& material, const Forcing& forcing,
                double time, double seconds, int& arcsLeft, const ContactOptions& options = {}) {
        if (staysClear(state, material.radius, forcing, seconds)) {
            state = forcing.advance(state, seconds);
            return false;
        }
        followNearSurfaces(state, material, forcing, time, seconds, arcsLeft, options);
        return true;
    }

    /// Moves a particle that meets no other body from `time` to the end of the interval.
    void fly(Particle& particle, const ParticleMaterial& material, const AccelerationField& field,
             double time);

    /// Samples a field for the first of the accurate steps that cover the next `seconds`.
    FieldSample sampleField(const AccelerationField& field, const MotionState& state,
                            const BodyTag& body, double radius, double time, double seconds) const;

    /// Whether the body is sure to touch nothing in the next `seconds`. Drag only slows it down.
    bool staysClear(const MotionState& state, double radius, const Forcing& forcing,
                    double seconds) const {
        const double travel = (manhattanLength(state.velocity) +
                               manhattanLength(forcing.acceleration) * (seconds / 2)) *
                              seconds;
        return m_surroundings.isClear(state.position, 1.001 * radius + travel);
    }

    /// Names the particle that is moved next, so that its impacts go into the surroundings' log.
    void setParticle(std::uint32_t owner, std::uint32_t id) { m_particle = {owner, id}; }
    /// Describes the latest call of `follow` in which the body came near a surface.
    const SurfaceResponse& response() const { return m_response; }

    /// Returns the first work limit that a body has met since the last call.
    std::optional<WorkLimit> takeLimit() { return std::exchange(m_limit, std::nullopt); }
    /// Returns whether a body has met a surface that it does not bounce off, since the last call.
    /// Its arc then moves with that surface.
    bool takeLanding() { return std::exchange(m_hasLanded, false); }

private:
    /// A plane that the body rests on, with the changes of velocity that it has given so far.
    struct Support {
        ContactPlane plane;
        double normalChange = 0;
        Vec3 frictionChange{0};

        void solve(Vec3& velocity, double friction);
    };

    static void applyDrag(const MotionState& state, double radius, double damping, Arc& arc);

    void followNearSurfaces(MotionState& state, const ParticleMaterial& material,
                            const Forcing& forcing, double time, double seconds, int& arcsLeft,
                            const ContactOptions& options);
    Arc planNearSurfaces(MotionState& state, const ParticleMaterial& material, Forcing forcing,
                         double time, double seconds, const ContactOptions& options);
    ValidRange findPlanes(MotionState& state, const ParticleMaterial& material, double travel,
                          double time, double seconds);
    void logImpacts(const MotionState& state, double time, double restingSpeed) const;
    double pushOut(Vec3& position);
    void applyPenaltySprings(const MotionState& state, const ParticleMaterial& material, Arc& arc);
    void keepOnlyHardCores(const ParticleMaterial& material);
    double stepOn(const ContactPlane& plane) const;
    double shortestHopOn(const ContactPlane& plane) const;
    void bounce(Vec3& velocity, const ParticleMaterial& material, const Vec3& acceleration,
                double restingSpeed);
    void rest(MotionState& state, double friction, Arc& arc);

    const Surroundings& m_surroundings;
    std::vector<ContactPlane> m_planes;
    std::vector<Support> m_supports;
    SurfaceResponse m_response;
    std::optional<WorkLimit> m_limit;
    bool m_hasLanded = false;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> m_particle;

    /// These describe the body whose arc is being planned. A gap up to the tolerance is a contact.
    double m_tolerance = 0;
    double m_radius = 0;
    double m_acceleration = 0;
    double m_restFactor = 1;
    double m_callerStep = 0;
};

} // namespace shoal
