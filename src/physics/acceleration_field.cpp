#include "physics/acceleration_field.h"

#include "physics/runge_kutta.h"

#include <numbers>

namespace shoal {
namespace {

/// The share of its distance from a point source that a body may cover in one step.
constexpr double sourceStride = 0.03;
/// The share of a varying force's length scale that a body may cover in one step.
constexpr double varyingStride = 0.125;
/// A varying force is bounded and cannot blow up, so it never asks for a shorter step than this.
constexpr double shortestVaryingStep = 1.0 / 60 / 256;
/// The drag coefficient of a sphere.
constexpr double sphereDragCoefficient = 0.47;
/// The share of its speed through a medium that quadratic drag may take from a body in one step.
constexpr double dragStride = 0.05;
/// A step aims past the edge of a medium by this share of the medium's size.
constexpr double edgeOvershoot = 1e-6;
/// The most by which one step's energy correction may change the square of a speed, as a share.
constexpr double maxEnergyCorrection = 0.75;

/// The length of the first trial step under a formula, in seconds.
constexpr double trialSeconds = 1.0 / 60;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Returns the time in which a body covers a share `stride` of `distance`: at its present speed, or
/// at the speed of a circular orbit under that acceleration, whichever is faster.
double strideSeconds(double stride, double distance, double speedSquared, double acceleration) {
    const double fastest = std::max(speedSquared, acceleration * distance);
    return fastest > 0 ? stride * distance / std::sqrt(fastest) : infinity;
}

} // namespace

AccelerationField::AccelerationField(const Environment& environment, std::span<const Force> forces,
                                     double beginning, std::optional<std::uint32_t> owner,
                                     double mass, double radius, Scope scope)
    : m_environment(&environment), m_beginning(beginning), m_mass(mass),
      m_dragPerDensity(sphereDragCoefficient / 2 * std::numbers::pi * radius * radius / mass),
      m_steady(scope == Scope::All ? environment.flattened(environment.gravity) : Vec3(0)),
      m_owner(owner.value_or(0)) {
    for (const Force& force : forces) {
        if ((owner && !force.actsOn(*owner)) ||
            (scope == Scope::Named && !force.owners && !force.movesAgents)) {
            continue;
        }
        if (const auto* source = std::get_if<PointSource>(&force.law)) {
            const auto actsBack = [&](const Force& other) {
                return other.carrier == owner && other.actsOn(*force.carrier);
            };
            m_sources.push_back(
                {source, owner && force.carrier && std::ranges::any_of(forces, actsBack)});
        } else if (const auto* medium = std::get_if<Medium>(&force.law)) {
            m_media.push_back(medium);
        } else if (const auto* law = std::get_if<FormulaLaw>(&force.law)) {
            m_laws.push_back(law);
            m_lawsUseVelocity |=
                law->acceleration.formula.program().usesAny(formula::input::velocity, 3);
        } else {
            const ForceField& field = std::get<ForceField>(force.law);
            m_steady += environment.flattened(field.steady) / mass;
            if (field.varying) {
                m_varying.push_back(&field);
            }
        }
    }
    m_uniform = m_sources.empty() && m_varying.empty() && m_media.empty() && m_laws.empty();
}

/// In a step of `seconds` the pull is limited to what would take the body to the source from rest.
Vec3 AccelerationField::pullOf(const PointSource& source, const Vec3& point, double time,
                               double seconds) const {
    const Vec3 way = m_environment->offset(point, source.positionAt(time));
    const double distance = glm::length(way);
    if (distance == 0) {
        return Vec3(0);
    }
    const double stiffness = source.accelerationAt(distance) / distance;
    return way * (stiffness / std::max(1.0, std::abs(stiffness) * seconds * seconds));
}

/// A quadratic drag c |u| u is taken as linear, with the |u| of the step's middle. That is found by
/// backward Euler, so the step is stable at any length, and a terminal speed is exact.
Forcing AccelerationField::withDrag(const Vec3& pull, const MotionState& state, double time,
                                    double seconds) const {
    Forcing forcing{pull};
    forEachMediumAt(
        state.position, time + seconds / 2, [&](const Medium& medium, const Vec3& flow) {
            double damping = medium.drag / m_mass;
            if (const double quadratic = medium.density * m_dragPerDensity; quadratic > 0) {
                const double undamped = glm::length(flow - state.velocity - pull * (seconds / 2));
                const double linear = 1 + damping * seconds / 2;
                damping +=
                    quadratic * 2 * undamped /
                    (linear + std::sqrt(linear * linear + 2 * quadratic * undamped * seconds));
            }
            forcing.damping += damping;
            forcing.acceleration += flow * damping;
        });
    return forcing;
}

double AccelerationField::fastestFlow() const {
    double fastest = 0;
    for (const Medium* medium : m_media) {
        fastest = std::max(fastest, glm::length(medium->flow) + medium->gustSpeed);
    }
    return fastest;
}

/// A body that is not at its terminal speed takes steps within which its quadratic drag changes
/// little.
double AccelerationField::longestStepInMedia(const MotionState& state, double time) const {
    double longest = infinity;
    for (const Medium* medium : m_media) {
        if (medium->gusts) {
            longest = std::min(longest, strideSeconds(varyingStride, medium->gustSize,
                                                      lengthSquared(state.velocity), 0));
        }
    }
    if (m_dragPerDensity > 0 && hasDenseMedium()) {
        forEachMediumAt(state.position, time, [&](const Medium& medium, const Vec3& flow) {
            const double quadratic = medium.density * m_dragPerDensity;
            const Vec3 relative = flow - state.velocity;
            const double damping = medium.drag / m_mass + quadratic * glm::length(relative);
            const double unbalanced = glm::length(m_steady + relative * damping);
            longest = std::min(longest, dragStride / std::sqrt(quadratic * unbalanced));
        });
    }
    return std::max(longest, shortestVaryingStep);
}

Vec3 AccelerationField::pullAt(const Vec3& point, double time, double seconds) const {
    Vec3 pull = m_steady;
    for (const Source& source : m_sources) {
        pull += pullOf(*source.law, point, time, seconds);
    }
    for (const ForceField* field : m_varying) {
        pull += m_environment->flattened(
                    field->varying(m_environment->wrapped(point), m_beginning + time)) /
                m_mass;
    }
    return pull;
}

double AccelerationField::potentialAt(const Vec3& point) const {
    double potential = -glm::dot(m_environment->flattened(m_environment->gravity), point);
    for (const auto& [law, isMutual] : m_sources) {
        potential += (isMutual ? 0.5 : 1) *
                     law->potentialAt(glm::length(m_environment->offset(point, law->position)));
    }
    return potential;
}

/// Unless `mayThrow` is set, a formula without a value makes the sum NaN.
Vec3 AccelerationField::lawsAt(const MotionState& state, const BodyTag& body, double time,
                               bool mayThrow) const {
    namespace input = formula::input;
    formula::Inputs inputs;
    inputs[input::time] = m_beginning + time;
    inputs.setVector(input::position, state.position);
    inputs.setVector(input::velocity, state.velocity);
    inputs[input::mass] = body.mass;
    inputs[input::age] = std::max(m_beginning + time - body.born, 0.0);
    inputs[input::id] = body.id;
    inputs[input::owner] = m_owner;
    Vec3 sum(0);
    for (const FormulaLaw* law : m_laws) {
        const Vec3 acceleration = law->acceleration(inputs);
        if (formula::isFinite(acceleration) || (!mayThrow && !law->isLenient)) {
            sum += acceleration;
        } else if (!law->isLenient) {
            throw law->acceleration.failure(inputs);
        }
    }
    return m_environment->flattened(sum);
}

/// Springs or contacts may hold the body, so its velocity in the middle of the step is not known.
/// Only the turn of that velocity is predicted. That keeps a magnetic force from adding energy, and
/// leaves every steady state exact.
Vec3 AccelerationField::lawsOver(const MotionState& state, const BodyTag& body, double time,
                                 double seconds) const {
    const Vec3 first = lawsAt(state, body, time, true);
    if (!m_lawsUseVelocity || seconds == 0 || state.velocity == Vec3(0)) {
        return first;
    }
    const Vec3 heading = direction(state.velocity);
    const Vec3 turn = first - heading * glm::dot(first, heading);
    return lawsAt({state.position, state.velocity + turn * (seconds / 2)}, body, time, true);
}

/// A trial step shows how fast the laws change. `lawsOver` is of a lower order than that step, and
/// so needs shorter ones.
double AccelerationField::longestStepOfLaws(const MotionState& state, const BodyTag& body,
                                            double time) const {
    const double background = manhattanLength(m_steady);
    const RungeKuttaStep trial =
        accurateRungeKuttaStep(state, time, trialSeconds, trialSeconds / maxSteps, background,
                               [&](const MotionState& stage, double when) {
                                   return m_steady + lawsAt(stage, body, when, false);
                               });
    const double excess = trial.excess(state.position, background);
    return excess <= 1 ? trial.seconds / std::sqrt(excess) / (m_lawsUseVelocity ? 8 : 2)
                       : trial.seconds;
}

double AccelerationField::longestStep(const MotionState& state, const BodyTag& body,
                                      double time) const {
    return std::min(longestStepOfBuiltins(state, time),
                    m_laws.empty() ? infinity : longestStepOfLaws(state, body, time));
}

double AccelerationField::longestStepOfBuiltins(const MotionState& state, double time) const {
    double longest = m_media.empty() ? infinity : longestStepInMedia(state, time);
    for (const Source& source : m_sources) {
        const PointSource& law = *source.law;
        const double distance =
            std::max(glm::length(m_environment->offset(state.position, law.positionAt(time))),
                     law.softening);
        // Falling from rest in the steady field, a body covers a stride as soon as it does in orbit
        // under this much less.
        const double falling = sourceStride / 2 * manhattanLength(m_steady);
        longest =
            std::min(longest, strideSeconds(sourceStride, distance,
                                            lengthSquared(state.velocity - law.velocity),
                                            std::abs(law.accelerationAt(distance)) + falling));
    }
    for (const ForceField* field : m_varying) {
        longest = std::min(
            longest, std::max(shortestVaryingStep, strideSeconds(varyingStride, field->lengthScale,
                                                                 lengthSquared(state.velocity),
                                                                 field->typicalSize / m_mass)));
    }
    return longest;
}

/// Returns when the body first crosses the plane of a face of a medium's region, if it comes near
/// the region `within` that many seconds.
double AccelerationField::secondsToMediumEdge(const MotionState& state, double time,
                                              double within) const {
    double soonest = infinity;
    std::optional<Vec3> acceleration;
    for (const Medium* medium : m_media) {
        if (!medium->region) {
            continue;
        }
        if (!acceleration) {
            acceleration = pullAt(state.position, time, within);
        }
        const Vec3 half = medium->region->size() / 2.0;
        const Vec3 place = m_environment->offset(medium->region->center(), state.position);
        const Vec3 reach = (glm::abs(state.velocity) + glm::abs(*acceleration) * within) * within;
        if (glm::any(glm::greaterThan(glm::abs(place) - reach, half))) {
            continue;
        }
        for (int axis = 0; axis < m_environment->dimensions; ++axis) {
            for (const double face : {-half[axis], half[axis]}) {
                const double towards = face > place[axis] ? 1 : -1;
                const double gap = std::abs(face - place[axis]) + 2 * edgeOvershoot * half[axis];
                if (gap <= reach[axis] && gap > 0) {
                    soonest = std::min(soonest, secondsToClose(gap, towards * state.velocity[axis],
                                                               towards * (*acceleration)[axis]));
                }
            }
        }
    }
    return soonest;
}

FieldSample AccelerationField::sampleAtMidpoint(const MotionState& state, const BodyTag& body,
                                                double time, double seconds) const {
    // The drag is that of the start. The midpoint could lie inside a medium so thick that it would
    // stop the body short of that medium.
    Forcing forcing = withDrag(m_steady, state, time, seconds);
    const double half = seconds / 2;
    const Vec3 midpoint = state.position + state.velocity * (half * forcing.velocityShare(half));
    forcing.acceleration =
        pullAt(midpoint, time + half, seconds) + (forcing.acceleration - m_steady);
    if (!m_laws.empty()) {
        forcing.acceleration += lawsOver({midpoint, state.velocity}, body, time + half, seconds);
    }
    return {forcing, time, seconds, state.position, midpoint};
}

FieldSample AccelerationField::sampleByRungeKutta(const MotionState& state, const BodyTag& body,
                                                  double time, double seconds) const {
    bool mayThrow = false;
    const auto accelerationAt = [&](const MotionState& stage, double when) {
        const Vec3 pull = pullAt(stage.position, when, 0) + lawsAt(stage, body, when, mayThrow);
        return withDrag(pull, stage, when, 0).accelerationAt(stage.velocity);
    };
    const RungeKuttaStep step = accurateRungeKuttaStep(
        state, time, seconds, trialSeconds / maxSteps, manhattanLength(m_steady), accelerationAt);
    if (!std::isfinite(step.roughness())) {
        // A trial step may leave a formula's domain, but the shortest one may not.
        mayThrow = true;
        rungeKuttaStep(state, accelerationAt(state, time), time, step.seconds, accelerationAt);
    }
    return {{step.acceleration()}, time, step.seconds, state.position, {}, step.jerk()};
}

FieldSample AccelerationField::sampleWithin(const MotionState& state, const BodyTag& body,
                                            double time, double seconds, bool isSupported) const {
    if (m_uniform) {
        return {{m_steady}, time, seconds};
    }
    // A thick medium is left to the midpoint method, which solves its drag exactly.
    const bool usesRungeKutta = !m_laws.empty() && !isSupported &&
                                withDrag(m_steady, state, time, 0).damping * trialSeconds < 1;
    const double longest =
        usesRungeKutta ? longestStepOfBuiltins(state, time) : longestStep(state, body, time);
    const double step = longest < seconds ? seconds / std::ceil(seconds / longest) : seconds;
    // Drag only delays the crossing of an edge. A body that it stops just short of one would creep
    // up to it in ever more steps, so those have a least length.
    const double toEdge = secondsToMediumEdge(state, time, step);
    const double damping = toEdge < step ? withDrag(m_steady, state, time, 0).damping : 0;
    const bool isStopped = damping * toEdge > 1;
    const double wanted = std::min(step, isStopped ? std::max(toEdge, step / 16) : toEdge);
    return usesRungeKutta && wanted > 0 ? sampleByRungeKutta(state, body, time, wanted)
                                        : sampleAtMidpoint(state, body, time, wanted);
}

/// A source that moves steadily does work that is fixed by its potential in its own frame, so the
/// speed relative to the source is scaled. A mutual source does not move steadily: its interval is
/// kept short instead.
void AccelerationField::correctVelocity(const FieldSample& sample, double elapsed,
                                        MotionState& state) const {
    if (sample.jerk) {
        state.velocity += *sample.jerk * (elapsed * (elapsed / 2 - sample.seconds / 3));
        return;
    }
    for (const auto& [law, isMutual] : m_sources) {
        const Vec3 relative = state.velocity - law->velocity;
        const double speedSquared = lengthSquared(relative);
        if (isMutual || speedSquared == 0) {
            continue;
        }
        const auto potential = [this, source = law](const Vec3& point, double time) {
            return source->potentialAt(
                glm::length(m_environment->offset(point, source->positionAt(time))));
        };
        const double before = potential(sample.start, sample.time);
        const double after = potential(state.position, sample.time + elapsed);
        const double workDone = glm::dot(
            pullOf(*law, sample.midpoint, sample.time + sample.seconds / 2, sample.seconds),
            state.position - sample.start - law->velocity * elapsed);
        const double missing = before - after - workDone;
        const double rounding = 1e-14 * (std::abs(before) + std::abs(after));
        if (std::abs(missing) > rounding) {
            const double correction =
                std::clamp(2 * missing / speedSquared, -maxEnergyCorrection, maxEnergyCorrection);
            state.velocity = law->velocity + relative * std::sqrt(1 + correction);
        }
    }
}

/// Under an inverse-square law, a body with v² < 1.5 a r never gets four times as far away, where
/// its steps would be eight times as long.
bool AccelerationField::traps(const MotionState& state, double time) const {
    constexpr double shortestStep = 1.0 / 60 / maxSteps / 8;
    return std::ranges::any_of(m_sources, [&](const Source& source) {
        const PointSource& law = *source.law;
        const double distance =
            std::max(glm::length(m_environment->offset(state.position, law.positionAt(time))),
                     law.softening);
        const double acceleration = law.accelerationAt(distance);
        return lengthSquared(state.velocity - law.velocity) < 1.5 * acceleration * distance &&
               strideSeconds(sourceStride, distance, 0, acceleration) < shortestStep;
    });
}

} // namespace shoal
