#include "physics/trajectory.h"

#include "core/math.h"

#include <glm/matrix.hpp>

#include <numbers>

namespace shoal {
namespace {

/// A body rests once its hops would last less than this many contact steps. A hop on an obstacle
/// costs more than one on a wall, and may be the way in which a body slides round a curve.
constexpr double shortestWallHop = 1.0 / 40;
constexpr double shortestObstacleHop = 2;
/// The same in units of the caller's sub-step, if it has one.
constexpr double shortestSubstepHop = 1.0 / 16;
/// On a large obstacle the contact step follows this share of its size instead of the body's
/// radius.
constexpr double obstacleDetail = 0.02;

/// These are shares of the body's radius.
constexpr double touchingGap = 1e-5;
constexpr double softCore = 0.05;
constexpr double deepOverlap = 0.02;
constexpr double dragTolerance = 1e-4;

/// A penalty contact that would last less than this many seconds is treated as an impulse.
constexpr double shortestPenaltyContact = 5e-4;
constexpr double arcsPerPenaltyContact = 32;
/// A penalty spring has settled when it bears its load to within this share.
constexpr double settledShare = 1e-5;
/// Speeds and accelerations that are this small beside others are rounding errors.
constexpr double negligible = 1e-10;

/// Returns half a period of the undamped penalty spring.
double penaltyContactSeconds(const ParticleMaterial& material) {
    return std::numbers::pi * std::sqrt(material.mass / material.contactStiffness);
}

} // namespace

bool isSoft(const ParticleMaterial& material) {
    return material.contact == ContactModel::Penalty && material.onImpact == OnImpact::Bounce &&
           penaltyContactSeconds(material) >= shortestPenaltyContact;
}

double hardRadius(const ParticleMaterial& material) {
    return material.radius * (isSoft(material) ? softCore : 1);
}

/// A damping ratio of ζ = −ln e / √(π² + ln² e) makes a particle leave at e times the speed at
/// which it came.
double penaltyDamping(const ParticleMaterial& material) {
    constexpr double pi = std::numbers::pi;
    const double decay = -math::log(std::max(material.restitution, 1e-300));
    return 2 * std::sqrt(material.contactStiffness / material.mass) * decay /
           std::sqrt(pi * pi + decay * decay);
}

void TrajectoryIntegrator::fly(Particle& particle, const ParticleMaterial& material,
                               const AccelerationField& field, double time) {
    MotionState state{particle.position, particle.velocity};
    const double end = m_surroundings.seconds();
    int arcsLeft =
        end > longestIntervalSeconds ? int(maxArcs * end / longestIntervalSeconds) : maxArcs;
    if (field.isUniform()) {
        follow(state, material, {field.steady()}, time, end - time, arcsLeft);
    }
    for (int steps = 0; !field.isUniform() && time < end && arcsLeft > 0; ++steps) {
        const FieldSample sample =
            sampleField(field, state, {particle.id, particle.born, material.mass}, material.radius,
                        time, end - time);
        const bool isLast = sample.seconds >= end - time;
        if (steps == AccelerationField::maxSteps || (!isLast && field.traps(state, time))) {
            if (state.velocity != Vec3(0) || sample.forcing.acceleration != Vec3(0)) {
                m_limit = m_limit.value_or(WorkLimit::TightOrbit);
            }
            break;
        }
        ++arcsLeft; // The field's steps have a limit of their own.
        follow(state, material, sample.forcing, time, sample.seconds, arcsLeft);
        if (m_hasLanded) {
            state.position += state.velocity * (end - time - sample.seconds);
            break;
        }
        field.correctVelocity(sample, sample.seconds, state);
        time = isLast ? end : time + sample.seconds;
    }
    particle.position = m_surroundings.environment().wrapped(state.position);
    particle.velocity = state.velocity;
    particle.hasLanded = takeLanding();
}

FieldSample TrajectoryIntegrator::sampleField(const AccelerationField& field,
                                              const MotionState& state, const BodyTag& body,
                                              double radius, double time, double seconds) const {
    const bool isSupported =
        !field.laws().empty() && m_surroundings.touches(state.position, radius, time);
    return field.sampleWithin(state, body, time, seconds, isSupported);
}

void TrajectoryIntegrator::followNearSurfaces(MotionState& state, const ParticleMaterial& material,
                                              const Forcing& forcing, double time, double seconds,
                                              int& arcsLeft, const ContactOptions& options) {
    m_response = {};
    for (double left = seconds; left > 0; --arcsLeft) {
        if (arcsLeft <= 0) {
            m_limit = m_limit.value_or(WorkLimit::Bounces);
            return;
        }
        if (left < seconds && staysClear(state, material.radius, forcing, left)) {
            m_response.freedom = Mat3(1);
            state = forcing.advance(state, left);
            return;
        }
        const Arc arc =
            planNearSurfaces(state, material, forcing, time + (seconds - left), left, options);
        state = state.after(arc.acceleration, arc.seconds);
        left -= arc.seconds;
    }
}

/// Under drag the path is no parabola. The arc ends with the exact velocity, and is kept so short
/// that its position is off by little: for a net acceleration a and a time t, that error is at most
/// a·t³·damping / 12, and at most a·t / (2·damping).
void TrajectoryIntegrator::applyDrag(const MotionState& state, double radius, double damping,
                                     Arc& arc) {
    const Forcing forcing{arc.acceleration, damping};
    const Vec3 net = forcing.accelerationAt(state.velocity);
    const double size = glm::length(net);
    while (size * arc.seconds * std::min(arc.seconds * arc.seconds * damping / 12, 0.5 / damping) >
               dragTolerance * radius &&
           std::isfinite(size)) {
        arc.seconds /= 2;
    }
    arc.acceleration = net * forcing.velocityShare(arc.seconds);
}

Arc TrajectoryIntegrator::planNearSurfaces(MotionState& state, const ParticleMaterial& material,
                                           Forcing forcing, double time, double seconds,
                                           const ContactOptions& options) {
    const Environment& environment = m_surroundings.environment();
    for (int axis = 0; axis < environment.dimensions && environment.boundary == Boundary::Walls;
         ++axis) {
        // A body that is as wide as the world stays in the middle of it.
        if (environment.bounds.size()[axis] <= 2 * material.radius) {
            state.position[axis] = environment.bounds.center()[axis];
            state.velocity[axis] = forcing.acceleration[axis] = 0;
        }
    }
    m_tolerance = touchingGap * material.radius + 1e-14 * glm::length(state.position);
    m_radius = material.radius;
    m_acceleration = glm::length(forcing.acceleration);
    m_restFactor = restThresholdFactor(material.restitution);
    m_callerStep = options.substep;
    const double travel =
        1.01 * (glm::length(state.velocity) + m_acceleration * seconds / 2) * seconds +
        material.radius / 10;
    const ValidRange range = findPlanes(state, material, travel, time, seconds);
    if (m_particle && m_surroundings.impactLog()) {
        logImpacts(state, time, options.restingSpeed);
    }

    for (const ContactPlane& plane :
         material.onImpact == OnImpact::Bounce ? std::span<const ContactPlane>() : m_planes) {
        if (plane.gap <= m_tolerance &&
            glm::dot(state.velocity - plane.velocity, plane.normal) <= 0) {
            m_hasLanded = true;
            state.velocity = plane.velocity;
            return {Vec3(0), seconds};
        }
    }
    Arc arc{forcing.acceleration, seconds};
    if (isSoft(material)) {
        if (options.includesPenalty) {
            std::ranges::for_each(m_planes, [](ContactPlane& plane) { plane.isSpring = true; });
        } else {
            applyPenaltySprings(state, material, arc);
        }
        keepOnlyHardCores(material);
        pushOut(state.position);
    }
    bounce(state.velocity, material, arc.acceleration, options.restingSpeed);
    if (forcing.damping > 0) {
        // The drag is averaged over the arc, so `rest` must not shorten that afterwards.
        for (const ContactPlane& plane : m_planes) {
            arc.seconds /= plane.gap <= m_tolerance ? stepCount(arc.seconds, stepOn(plane)) : 1;
        }
        applyDrag(state, material.radius, forcing.damping, arc);
    }
    rest(state, material.friction, arc);
    for (const ContactPlane& plane : m_planes) {
        arc.seconds = std::min(
            arc.seconds, secondsToClose(std::max(plane.gap, 0.0),
                                        glm::dot(plane.velocity - state.velocity, plane.normal),
                                        -glm::dot(arc.acceleration, plane.normal)));
    }
    arc.seconds = std::min(arc.seconds,
                           secondsToClose(range.distance, glm::length(state.velocity) + range.speed,
                                          glm::length(arc.acceleration)));
    return arc;
}

/// A body that rests or slides closes on its surface by up to the speed that it gains in a step.
void TrajectoryIntegrator::logImpacts(const MotionState& state, double time,
                                      double restingSpeed) const {
    constexpr double leastSteps = 2;
    for (const ContactPlane& plane : m_planes) {
        const double closing = glm::dot(plane.velocity - state.velocity, plane.normal);
        if (std::abs(plane.gap) <= m_tolerance &&
            closing > std::max({restingSpeed, leastSteps * m_acceleration * stepOn(plane),
                                touchingGap * glm::length(state.velocity)})) {
            m_surroundings.impactLog()->add({m_surroundings.begin() + time,
                                             m_particle->first,
                                             m_particle->second,
                                             plane.obstacleOwner(),
                                             {},
                                             state.position - plane.normal * m_radius,
                                             plane.normal,
                                             closing});
        }
    }
}

/// Also moves a hard body out of what it has sunk into.
ValidRange TrajectoryIntegrator::findPlanes(MotionState& state, const ParticleMaterial& material,
                                            double travel, double time, double seconds) {
    const double radius = material.radius;
    const auto find = [&] {
        return m_surroundings.findContactPlanes({state.position, radius, travel, time, seconds},
                                                m_planes);
    };
    const ValidRange range = find();
    if (isSoft(material) || pushOut(state.position) < deepOverlap * radius) {
        return range;
    }
    // The body was deep in, or is being crushed, so it may not have come out on a free side.
    const bool isCrushed =
        std::ranges::any_of(m_planes,
                            [&](const ContactPlane& plane) { return plane.gap < -m_tolerance; }) &&
        std::ranges::any_of(m_planes,
                            [](const ContactPlane& plane) { return plane.velocity != Vec3(0); });
    const Vec3 before = m_surroundings.environment().keptInside(state.position, radius);
    state.position = m_surroundings.outsideObstacles(before, radius, time);
    if (isCrushed && (glm::distance(before, state.position) > radius / 2 ||
                      m_surroundings.overlapsObstacle(state.position, radius, time))) {
        m_limit = m_limit.value_or(WorkLimit::Crushed);
        state.velocity = Vec3(0);
    }
    return find();
}

/// Returns how far the body was moved. Walls come last, so they win over an obstacle that crushes.
double TrajectoryIntegrator::pushOut(Vec3& position) {
    constexpr int maxPasses = 4;
    double moved = 0;
    for (int pass = 0; pass < maxPasses; ++pass) {
        const double before = moved;
        for (const ContactPlane& plane : m_planes) {
            if (plane.gap < 0) {
                const Vec3 shift = plane.normal * -plane.gap;
                moved -= plane.gap;
                position += shift;
                for (ContactPlane& each : m_planes) {
                    each.gap += glm::dot(shift, each.normal);
                }
            }
        }
        if (moved - before <= m_tolerance) {
            break;
        }
    }
    return moved;
}

/// Adds the force k·depth − c·v of each plane that the particle has sunk into, taken halfway
/// through a short arc.
void TrajectoryIntegrator::applyPenaltySprings(const MotionState& state,
                                               const ParticleMaterial& material, Arc& arc) {
    const double step = penaltyContactSeconds(material) / arcsPerPenaltyContact;
    const double stiffness = material.contactStiffness / material.mass;
    for (ContactPlane& plane : m_planes) {
        const double leaving = glm::dot(state.velocity - plane.velocity, plane.normal);
        const double load = -glm::dot(arc.acceleration, plane.normal);
        // A spring that has settled under its load is as good as a hard surface, which needs no
        // short arcs.
        plane.isSpring = !(std::abs(stiffness * plane.gap + load) < settledShare * load &&
                           std::abs(leaving) < settledShare * load * step);
        if (!plane.isSpring) {
            plane.gap = 0;
        } else if (plane.gap <= m_tolerance) {
            // The damper lets go at once at the surface, so an arc ends there.
            const double toSurface = leaving > 0 ? -plane.gap / leaving : step;
            arc.seconds = std::min(arc.seconds, std::clamp(toSurface, step / 16, step));
        }
    }
    const double damping = penaltyDamping(material);
    const double half = arc.seconds / 2;
    for (ContactPlane& plane : m_planes) {
        // Until the particle reaches a plane, the plane only ends its arc.
        plane.isSpring = plane.isSpring && plane.gap <= m_tolerance;
        const Vec3 relative = state.velocity - plane.velocity;
        const double leaving = glm::dot(relative, plane.normal);
        if (const double depth = -plane.gap - leaving * half; plane.isSpring && depth > 0) {
            const double pulled = leaving + glm::dot(arc.acceleration, plane.normal) * half;
            const double push = (stiffness * depth - damping * pulled) / (1 + damping * half);
            arc.acceleration +=
                plane.normal * push + coulombFriction(relative / arc.seconds + arc.acceleration,
                                                      plane.normal,
                                                      material.friction * std::max(push, 0.0));
        }
    }
}

/// A wall has no other side, so a soft particle may sink into it without end. An obstacle has one,
/// so it stops the particle's core.
void TrajectoryIntegrator::keepOnlyHardCores(const ParticleMaterial& material) {
    std::erase_if(m_planes,
                  [](const ContactPlane& plane) { return plane.isSpring && plane.isWall(); });
    for (ContactPlane& plane : m_planes) {
        plane.gap += plane.isSpring ? material.radius * (1 - softCore) : 0;
    }
}

double TrajectoryIntegrator::stepOn(const ContactPlane& plane) const {
    return m_callerStep > 0 ? m_callerStep
                            : contactStep(std::max(m_radius, obstacleDetail * plane.obstacleSize),
                                          m_acceleration);
}

double TrajectoryIntegrator::shortestHopOn(const ContactPlane& plane) const {
    if (m_callerStep > 0) {
        return m_callerStep * shortestSubstepHop;
    }
    return stepOn(plane) * (plane.isWall() ? shortestWallHop : shortestObstacleHop * m_restFactor);
}

/// Reverses the closing speed at each plane that the body touches, and multiplies it by the
/// restitution. In a narrow wedge that repeats from side to side without the body moving.
void TrajectoryIntegrator::bounce(Vec3& velocity, const ParticleMaterial& material,
                                  const Vec3& acceleration, double restingSpeed) {
    constexpr int maxElasticPasses = 1000;
    constexpr int inelasticPasses = 8;
    bool struck = true;
    for (int pass = 0, collapsed = 0; struck && collapsed < inelasticPasses; ++pass) {
        if (pass >= maxElasticPasses ||
            pass * (1 - material.restitution) >= collapseDissipation / 2) {
            ++collapsed;
        }
        struck = false;
        for (const ContactPlane& plane : m_planes) {
            const Vec3 relative = velocity - plane.velocity;
            const double closing = -glm::dot(relative, plane.normal);
            if (plane.gap > m_tolerance || closing <= 0) {
                continue;
            }
            const double rebound = material.restitution * closing;
            const double slowest =
                std::max(restingSpeed * m_restFactor,
                         -glm::dot(acceleration, plane.normal) * shortestHopOn(plane) / 2);
            const double push = closing + (rebound < slowest || collapsed > 0 ? 0 : rebound);
            velocity += plane.normal * push;
            if (material.friction > 0) {
                velocity += coulombFriction(relative, plane.normal, material.friction * push);
            }
            m_response.bounce += plane.normal * push;
            m_response.surfaceVelocity = plane.velocity;
            struck =
                struck || closing * closing > negligible * negligible * lengthSquared(relative);
        }
    }
}

/// One step of projected Gauss-Seidel. The plane pushes but never pulls, and its friction is at
/// most the coefficient times that push.
void TrajectoryIntegrator::Support::solve(Vec3& velocity, double friction) {
    const double closing = glm::dot(plane.velocity - velocity, plane.normal);
    const double push = std::max(closing, -normalChange);
    normalChange += push;
    velocity += plane.normal * push;
    if (friction > 0) {
        const Vec3 total =
            clampLength(frictionChange - tangentialPart(velocity - plane.velocity, plane.normal),
                        friction * normalChange);
        velocity += total - std::exchange(frictionChange, total);
    }
}

/// Takes the planes that the body is not leaving off the list, and lets them bear its acceleration.
void TrajectoryIntegrator::rest(MotionState& state, double friction, Arc& arc) {
    const double pull = glm::length(arc.acceleration);
    const double noise = negligible * (glm::length(state.velocity) + pull * arc.seconds);
    m_supports.clear();
    m_response.freedom = Mat3(1);
    double longest = arc.seconds;
    std::erase_if(m_planes, [&](const ContactPlane& plane) {
        const double leaving = glm::dot(state.velocity - plane.velocity, plane.normal);
        if (plane.gap > m_tolerance || leaving > pull * shortestHopOn(plane) / 2 + noise) {
            return false;
        }
        if (plane.isWall() && glm::dot(arc.acceleration, plane.normal) < 0) {
            state.position -= plane.normal * std::max(plane.gap, 0.0);
            state.velocity -= plane.normal * leaving;
        }
        // Sliding along a wall without friction is one parabola, however long it lasts.
        if (!plane.isWall() || friction > 0) {
            longest = std::min(longest, stepOn(plane));
        }
        m_supports.push_back({plane});
        return true;
    });
    if (m_supports.empty()) {
        return;
    }
    const Vec3 carried = m_supports.front().plane.velocity;
    if (lengthSquared(state.velocity - carried) <= noise * noise) {
        state.velocity = carried;
    }
    const double seconds = arc.seconds / stepCount(arc.seconds, longest);
    Vec3 target = state.velocity + arc.acceleration * seconds;
    // A narrow wedge takes the most passes.
    constexpr int maxPasses = 400;
    for (int pass = 0; pass < maxPasses; ++pass) {
        const Vec3 before = target;
        for (Support& support : m_supports) {
            support.solve(target, friction);
        }
        if (m_supports.size() == 1 || lengthSquared(target - before) <= noise * noise / 100) {
            break;
        }
    }
    const bool stops = lengthSquared(target - carried) <= noise * noise;
    for (const Support& support : m_supports) {
        if (const Vec3& normal = support.plane.normal; support.normalChange > 0) {
            m_response.freedom =
                stops && friction > 0
                    ? Mat3(0)
                    : (Mat3(1) - glm::outerProduct(normal, normal)) * m_response.freedom;
        }
    }
    if (stops && state.velocity == carried) {
        arc.acceleration = Vec3(0); // Nothing will change, so the arc may keep its whole length.
        return;
    }
    arc = {(target - state.velocity) / seconds, seconds};
}

} // namespace shoal
