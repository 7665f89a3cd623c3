#pragma once

#include "physics/forces.h"
#include "physics/kinematics.h"

#include <span>

namespace shoal {

/// The forces on one body over one step, frozen at their values in the middle of that step.
struct FieldSample {
    Forcing forcing;
    /// The step's beginning and its length, in seconds.
    double time = 0;
    double seconds = 0;
    /// Where the step begins, and where the forces were evaluated.
    Vec3 start{0};
    Vec3 midpoint{0};
    /// Only a Runge-Kutta step has this: the rate at which the acceleration changes during it.
    std::optional<Vec3> jerk;
};

/// Gravity and the forces, as bodies of one object and one mass feel them. Times are in seconds
/// from the beginning of the interval.
///
/// A path through the field is integrated by position Verlet, in steps that each body chooses for
/// itself. Steps of varying length would let an orbit's energy drift, so after each one
/// `correctVelocity` projects the speed back onto the exact energy (Hairer, Lubich and Wanner,
/// Geometric Numerical Integration, section IV.4).
///
/// A user's formula has no known potential, and may depend on the velocity. A body in free flight
/// under one takes Runge-Kutta steps instead.
class AccelerationField {
public:
    /// With `Named` there is no gravity, and only the forces act that list the owner or move
    /// agents.
    enum class Scope { All, Named };

    /// A body takes at most this many steps in 1/60 s.
    static constexpr int maxSteps = 20'000;

    /// Makes a field in which nothing acts.
    AccelerationField() = default;
    /// Without an owner, every force acts. `beginning` is in seconds from frame 0. The environment
    /// and the forces must outlive the field.
    AccelerationField(const Environment& environment, std::span<const Force> forces,
                      double beginning, std::optional<std::uint32_t> owner, double mass,
                      double radius, Scope scope = Scope::All);

    /// Whether the acceleration is `steady()` at every position, time and velocity.
    bool isUniform() const { return m_uniform; }
    /// Returns the users' formulas that act.
    std::span<const FormulaLaw* const> laws() const { return m_laws; }
    /// Whether the acceleration is just `steady()` and that of the `laws()`.
    bool hasOnlyLaws() const {
        return !m_laws.empty() && m_sources.empty() && m_varying.empty() && m_media.empty();
    }
    bool hasDrag() const { return !m_media.empty(); }
    /// Returns the sum of the media's densities, in kg/m³.
    double totalDensity() const {
        double density = 0;
        for (const Medium* medium : m_media) {
            density += medium->density;
        }
        return density;
    }
    bool hasDenseMedium() const { return totalDensity() > 0; }
    /// Returns the greatest speed of any medium's flow, with its gusts.
    double fastestFlow() const;

    /// Calls `visit(medium, flow)` for each medium that a point is in.
    template <class Visit>
    void forEachMediumAt(const Vec3& point, double time, Visit visit) const {
        for (const Medium* medium : m_media) {
            const Vec3 place =
                medium->region || medium->gusts ? m_environment->wrapped(point) : point;
            if (!medium->region || medium->region->contains(place)) {
                visit(*medium,
                      m_environment->flattened(
                          medium->gusts ? medium->flow + medium->gusts(place, m_beginning + time)
                                        : medium->flow));
            }
        }
    }

    /// Returns the acceleration of gravity and the steady winds.
    const Vec3& steady() const { return m_steady; }

    /// Returns the forces on a body. For a step of `seconds` that is too long for a nearby source,
    /// its pull is limited so that the body cannot be flung past it.
    Forcing forcingAt(const MotionState& state, const BodyTag& body, double time,
                      double seconds = 0) const {
        if (m_uniform) {
            return {m_steady};
        }
        const Vec3 pull = pullAt(state.position, time, seconds);
        return withDrag(m_laws.empty() ? pull : pull + lawsOver(state, body, time, seconds), state,
                        time, seconds);
    }
    Vec3 accelerationAt(const MotionState& state, const BodyTag& body, double time) const {
        return forcingAt(state, body, time).accelerationAt(state.velocity);
    }
    /// Returns the potential energy of 1 kg in gravity and near the point sources. Two bodies that
    /// carry sources which act on each other share their energy equally.
    double potentialAt(const Vec3& point) const;

    /// Returns the longest step that follows the field accurately. It may be infinite.
    double longestStep(const MotionState& state, const BodyTag& body, double time) const;
    /// Samples the field for a step of exactly `seconds`, even if that is too long to be accurate.
    FieldSample sampleOver(const MotionState& state, const BodyTag& body, double time,
                           double seconds) const {
        return m_uniform ? FieldSample{{m_steady}, time, seconds}
                         : sampleAtMidpoint(state, body, time, seconds);
    }
    /// Samples the field for the first of the accurate steps that cover the next `seconds`.
    /// `isSupported` says whether a surface may be bearing the body. It matters only under
    /// `laws()`.
    FieldSample sampleWithin(const MotionState& state, const BodyTag& body, double time,
                             double seconds, bool isSupported) const;
    /// Corrects the velocity of a body that has followed `sample` for `elapsed` seconds, for the
    /// change of the forces in that time. The point sources have then done exactly the work that
    /// their potentials say.
    void correctVelocity(const FieldSample& sample, double elapsed, MotionState& state) const;
    /// Whether the body is bound to a source so tightly that it needs more than `maxSteps`.
    bool traps(const MotionState& state, double time) const;

private:
    struct Source {
        const PointSource* law;
        /// Whether its carrier is in turn pulled by a source that this field's body carries.
        bool isMutual;
    };

    FieldSample sampleAtMidpoint(const MotionState& state, const BodyTag& body, double time,
                                 double seconds) const;
    FieldSample sampleByRungeKutta(const MotionState& state, const BodyTag& body, double time,
                                   double seconds) const;
    Vec3 lawsAt(const MotionState& state, const BodyTag& body, double time, bool mayThrow) const;
    Vec3 lawsOver(const MotionState& state, const BodyTag& body, double time, double seconds) const;
    double longestStepOfLaws(const MotionState& state, const BodyTag& body, double time) const;
    double longestStepOfBuiltins(const MotionState& state, double time) const;
    Vec3 pullOf(const PointSource& source, const Vec3& point, double time, double seconds) const;
    Vec3 pullAt(const Vec3& point, double time, double seconds) const;
    Forcing withDrag(const Vec3& pull, const MotionState& state, double time, double seconds) const;
    double longestStepInMedia(const MotionState& state, double time) const;
    double secondsToMediumEdge(const MotionState& state, double time, double within) const;

    const Environment* m_environment = nullptr;
    double m_beginning = 0;
    double m_mass = 1;
    /// The quadratic drag for a density of 1 kg/m³, divided by the mass.
    double m_dragPerDensity = 0;
    Vec3 m_steady{0};
    bool m_uniform = true;
    std::vector<Source> m_sources;
    std::vector<const ForceField*> m_varying;
    std::vector<const Medium*> m_media;
    std::vector<const FormulaLaw*> m_laws;
    bool m_lawsUseVelocity = false;
    std::uint32_t m_owner = 0;
};

} // namespace shoal
