#include "physics/trajectory.h"

#include <numbers>

namespace shoal {
namespace {

/// Ever shorter hops never end by themselves; those shorter than this become rest. A hop on an
/// obstacle costs more, and may be the way that a particle slides round a curve.
constexpr double shortestWallHopSeconds = 1e-4;
constexpr double shortestObstacleHopSeconds = 2 * longestSubstepSeconds;

/// Shares of the radius.
constexpr double touchingGap = 1e-5;
constexpr double softCore = 0.05;

constexpr double shortestSpringSeconds = 5e-4;
constexpr double stepsPerSpringContact = 32;
constexpr double settledShare = 1e-5;
constexpr int mostFieldSteps = 64;
/// Speeds and accelerations this small beside others are rounding.
constexpr double negligible = 1e-10;

double shortestHop(const ContactPlane& touch) {
    return touch.isWall ? shortestWallHopSeconds : shortestObstacleHopSeconds;
}

/// Half a period of the undamped spring.
double springSeconds(const ParticleMaterial& material) {
    return std::numbers::pi * std::sqrt(material.mass / material.contactStiffness);
}

} // namespace

bool isSoft(const ParticleMaterial& material) {
    return material.contact == ContactModel::Penalty &&
           springSeconds(material) >= shortestSpringSeconds;
}

double hardRadius(const ParticleMaterial& material) {
    return material.radius * (isSoft(material) ? softCore : 1);
}

void TrajectoryIntegrator::fly(Particle& particle, const ParticleMaterial& material,
                               const AccelerationField& field, double time) {
    MotionState course{particle.position, particle.velocity};
    const double whole = m_surroundings.seconds() - time;
    const int steps = field.isUniform() ? 1
                                        : field.stepsFor(course.position, course.velocity, time,
                                                         whole, mostFieldSteps);
    const double seconds = whole / steps;
    int arcsLeft = maxArcs;
    for (int step = 0; step < steps && seconds > 0; ++step, time += seconds) {
        const Vec3 pull = field.steer(course.position, course.velocity, time, seconds);
        follow(course, material, pull, time, seconds, arcsLeft);
    }
    particle.position = m_surroundings.environment().wrapped(course.position);
    particle.velocity = course.velocity;
}

Arc TrajectoryIntegrator::planAmongTouches(MotionState& course, const ParticleMaterial& material,
                                           Vec3 pull, double time, double seconds,
                                           double restingSpeed) {
    const Environment& environment = m_surroundings.environment();
    for (int axis = 0; axis < environment.dimensions && environment.boundary == Boundary::Walls;
         ++axis) {
        if (environment.bounds.size()[axis] <= 2 * material.radius) { // It is jammed.
            course.position[axis] = environment.bounds.center()[axis];
            course.velocity[axis] = pull[axis] = 0;
        }
    }
    m_tolerance = touchingGap * material.radius + 1e-14 * glm::length(course.position);
    const double travel =
        1.01 * (glm::length(course.velocity) + glm::length(pull) * seconds / 2) * seconds +
        material.radius / 10;
    const ValidRange horizon = findContactPlanes(course, material, travel, time, seconds);

    Arc leg{pull, seconds};
    if (isSoft(material)) {
        pressSprings(course, material, leg);
        pushOut(course.position);
    }
    bounce(course.velocity, material, leg.acceleration, restingSpeed);
    lean(course, material.friction, leg);
    for (const ContactPlane& touch : m_planes) {
        leg.seconds = std::min(
            leg.seconds, secondsToClose(std::max(touch.gap, 0.0),
                                        glm::dot(touch.velocity - course.velocity, touch.normal),
                                        -glm::dot(leg.acceleration, touch.normal)));
    }
    leg.seconds = std::min(leg.seconds, secondsToClose(horizon.distance,
                                                       glm::length(course.velocity) + horizon.speed,
                                                       glm::length(leg.acceleration)));
    return leg;
}

/// Also moves a hard particle out of what it has sunk into.
ValidRange TrajectoryIntegrator::findContactPlanes(MotionState& course,
                                                   const ParticleMaterial& material, double travel,
                                                   double time, double seconds) {
    const double radius = material.radius;
    const auto find = [&] {
        return m_surroundings.findContactPlanes(course.position, radius, travel, time, seconds,
                                                m_planes);
    };
    const ValidRange horizon = find();
    if (isSoft(material) || pushOut(course.position) < radius / 50) {
        return horizon;
    }
    // It was deep in, or is being crushed, so it may not have come out on a free side.
    course.position = m_surroundings.outsideObstacles(
        m_surroundings.environment().keptInside(course.position, radius), radius, time);
    return find();
}

/// Returns how far it moved. Walls come last, so they win over an obstacle that crushes it.
double TrajectoryIntegrator::pushOut(Vec3& position) {
    constexpr int mostPasses = 4;
    double moved = 0;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const double before = moved;
        for (const ContactPlane& touch : m_planes) {
            if (touch.gap < 0) {
                const Vec3 shift = touch.normal * -touch.gap;
                moved -= touch.gap;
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

/// The force is k·depth − c·v, taken halfway through a short leg. A damping ratio of
/// ζ = −ln e / √(π² + ln² e) makes the particle leave at e times the speed that it came with.
void TrajectoryIntegrator::pressSprings(const MotionState& course, const ParticleMaterial& material,
                                        Arc& leg) {
    const double step = springSeconds(material) / stepsPerSpringContact;
    const double stiffness = material.contactStiffness / material.mass;
    for (ContactPlane& touch : m_planes) {
        const double leaving = glm::dot(course.velocity - touch.velocity, touch.normal);
        const double load = -glm::dot(leg.acceleration, touch.normal);
        // A spring that has settled under its load is as good as a hard surface, which needs no
        // short legs.
        touch.isSpring = !(std::abs(stiffness * touch.gap + load) < settledShare * load &&
                           std::abs(leaving) < settledShare * load * step);
        if (!touch.isSpring) {
            touch.gap = 0;
        } else if (touch.gap <= m_tolerance) {
            // The damper lets go at once at the surface, so a leg ends there.
            const double toSurface = leaving > 0 ? -touch.gap / leaving : step;
            leg.seconds = std::min(leg.seconds, std::clamp(toSurface, step / 16, step));
        }
    }
    const double decay = -std::log(std::max(material.restitution, 1e-300));
    const double damping = 2 * std::sqrt(stiffness) * decay / std::hypot(std::numbers::pi, decay);
    const double half = leg.seconds / 2;
    std::erase_if(m_planes, [&](ContactPlane& touch) {
        if (!touch.isSpring || touch.gap > m_tolerance) {
            return false;
        }
        const Vec3 relative = course.velocity - touch.velocity;
        const double leaving = glm::dot(relative, touch.normal);
        if (const double depth = -touch.gap - leaving * half; depth > 0) {
            const double pulled = leaving + glm::dot(leg.acceleration, touch.normal) * half;
            const double push = (stiffness * depth - damping * pulled) / (1 + damping * half);
            leg.acceleration +=
                touch.normal * push + coulombFriction(relative / leg.seconds + leg.acceleration,
                                                      touch.normal,
                                                      material.friction * std::max(push, 0.0));
        }
        // A wall has no other side. An obstacle has, so it stops the particle's core.
        touch.gap += material.radius * (1 - softCore);
        return touch.isWall;
    });
}

/// The closing speed is reversed and multiplied by the restitution.
void TrajectoryIntegrator::bounce(Vec3& velocity, const ParticleMaterial& material,
                                  const Vec3& pull, double restingSpeed) const {
    // In a narrow wedge it would go on bouncing from side to side without moving.
    constexpr int livelyPasses = 8;
    bool struck = true;
    for (int pass = 0; struck && pass < 2 * livelyPasses; ++pass) {
        struck = false;
        for (const ContactPlane& touch : m_planes) {
            const Vec3 relative = velocity - touch.velocity;
            const double closing = -glm::dot(relative, touch.normal);
            if (touch.gap > m_tolerance || closing <= 0) {
                continue;
            }
            const double rebound = material.restitution * closing;
            const double slowest =
                std::max(restingSpeed, -glm::dot(pull, touch.normal) * shortestHop(touch) / 2);
            const double push = closing + (rebound < slowest || pass >= livelyPasses ? 0 : rebound);
            velocity += touch.normal * push;
            if (material.friction > 0) {
                velocity += coulombFriction(relative, touch.normal, material.friction * push);
            }
            struck =
                struck || closing * closing > negligible * negligible * lengthSquared(relative);
        }
    }
}

/// Takes the touches that the particle is not leaving off the list, and lets them bear the pull.
void TrajectoryIntegrator::lean(MotionState& course, double friction, Arc& leg) {
    const double pull = glm::length(leg.acceleration);
    const double noise = negligible * (glm::length(course.velocity) + pull * leg.seconds);
    m_supports.clear();
    bool flat = true;
    std::erase_if(m_planes, [&](const ContactPlane& touch) {
        const double leaving = glm::dot(course.velocity - touch.velocity, touch.normal);
        if (touch.gap > m_tolerance || leaving > pull * shortestHop(touch) / 2 + noise) {
            return false;
        }
        if (touch.isWall && glm::dot(leg.acceleration, touch.normal) < 0) {
            course.position -= touch.normal * std::max(touch.gap, 0.0);
            course.velocity -= touch.normal * leaving;
        }
        flat = flat && touch.isWall;
        m_supports.push_back({touch});
        return true;
    });
    if (m_supports.empty()) {
        return;
    }
    const Vec3 carried = m_supports.front().touch.velocity;
    if (lengthSquared(course.velocity - carried) <= noise * noise) {
        course.velocity = carried;
    }
    const double seconds = flat && friction == 0
                               ? leg.seconds
                               : leg.seconds / stepCount(leg.seconds, longestSubstepSeconds);
    Vec3 target = course.velocity + leg.acceleration * seconds;
    // It takes the most passes in a narrow wedge.
    constexpr int mostPasses = 400;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const Vec3 before = target;
        for (Support& support : m_supports) {
            support.solve(target, friction, 0);
        }
        if (m_supports.size() == 1 || lengthSquared(target - before) <= noise * noise / 100) {
            break;
        }
    }
    if (course.velocity == carried && lengthSquared(target - carried) <= noise * noise) {
        leg.acceleration = Vec3(0); // Nothing will change.
        return;
    }
    leg = {(target - course.velocity) / seconds, seconds};
}

} // namespace shoal
