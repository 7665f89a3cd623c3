#include "flock/steering.h"

#include "core/math.h"
#include "core/noise.h"
#include "core/random.h"

#include <limits>

namespace shoal {
namespace {

/// The strength of each term at a weight of 1, in the flock's own units of rate and acceleration.
constexpr double separationGain = 4;
constexpr double alignmentGain = 1.5;
constexpr double cohesionGain = 1.5;
constexpr double targetGain = 2;
constexpr double avoidanceGain = 4;
constexpr double slideGain = 2;
constexpr double wanderGain = 1;
constexpr double centeringGain = 0.5;
constexpr double wallGain = 6;
constexpr double lureGain = 5;
constexpr double pursuitGain = 4;
constexpr double evasionGain = 8;

constexpr double rangePerViewRadius = 0.6;
/// Two surfaces count as one if the dot product of their normals exceeds this.
constexpr double sameSurfaceCosine = 0.7;

/// Returns `push` without the component that opposes `direction`.
Vec3 withoutOpposing(const Vec3& push, const Vec3& direction) {
    return push - direction * std::min(glm::dot(push, direction), 0.0);
}

} // namespace

FlockRanges automaticRangesOf(const FlockRules& rules, std::size_t flockSize, int dimensions) {
    const double across =
        dimensions == 2 ? std::sqrt(double(flockSize)) : math::cbrt(double(flockSize));
    return {rangePerViewRadius * rules.viewRadius,
            std::max(rules.viewRadius, 0.6 * across * rules.separationRadius)};
}

Vec3 sideways(const Vec3& vector, const Vec3& normal) {
    const Vec3 along = vector - normal * glm::dot(vector, normal);
    return lengthSquared(along) > 1e-18 * lengthSquared(vector)
               ? direction(along)
               : direction({-normal.y, normal.x, 0}, {1, 0, 0});
}

SteeringModel::SteeringModel(const FlockRules& rules, std::size_t flockSize, std::uint64_t seed,
                             const FlockTargets& targets, const Surroundings& surroundings)
    : m_rules(rules), m_targets(targets), m_surroundings(surroundings),
      m_environment(surroundings.environment()), m_seed(seed),
      m_rate(std::max(1.0, 0.4 * rules.maxSpeed / rules.viewRadius)),
      m_unit(m_rate * rules.maxSpeed), m_maxGain(1 / longestIntervalSeconds),
      m_interior(Box::around(Vec3(0), std::numeric_limits<double>::infinity())),
      m_center(m_environment.flattened(m_environment.bounds.center())),
      m_centeringGain(targets.hasGoal
                          ? 0
                          : rules.centering * centeringGain * m_unit * 2 /
                                glm::length(m_environment.flattened(m_environment.bounds.size()))) {
    const FlockRanges automatic = automaticRangesOf(rules, flockSize, m_environment.dimensions);
    m_avoidanceRange = rules.avoidanceRange > 0 ? rules.avoidanceRange : automatic.obstacles;
    m_wallRange = rules.wallRange > 0 ? rules.wallRange : automatic.obstacles;
    m_arrivalRadius = rules.arrivalRadius > 0 ? rules.arrivalRadius : automatic.arrival;
    for (int axis = 0; m_environment.boundary == Boundary::Walls && axis < m_environment.dimensions;
         ++axis) {
        m_interior.min[axis] = m_environment.bounds.min[axis] + rules.radius + m_wallRange;
        m_interior.max[axis] = m_environment.bounds.max[axis] - rules.radius - m_wallRange;
    }
}

Steering SteeringModel::steer(const Particle& boid, const Neighbourhood& around) {
    Steering steering;
    steering[Term::Separation] = separation(boid, around);
    if (around.count > 0) {
        const double share = 1.0 / around.count;
        steering[Term::Alignment] = (Vec3(around.velocities) * share - boid.velocity) *
                                    gain(m_rules.alignment * alignmentGain);
        steering[Term::Cohesion] = Vec3(around.offsets) * (share * m_rules.cohesion * cohesionGain *
                                                           m_unit / m_rules.viewRadius);
    }
    if (m_rules.wander > 0) {
        const Vec3 noise =
            perlinCurve(m_surroundings.begin() * m_rules.wanderFrequency, seedOf(boid));
        steering[Term::Wander] =
            m_environment.flattened(noise) * (m_rules.wander * wanderGain * m_unit);
    }
    steering[Term::Centering] = (m_center - boid.position) * m_centeringGain;
    if (m_targets.lure) {
        steering[Term::Lure] = lure(boid);
    }

    Vec3 towardsGoal(0);
    if (const std::optional<Bearing> bearing =
            m_targets.guide ? m_targets.guide->bearingAt(boid.position, m_rules.radius)
                            : std::nullopt) {
        steering.arrives = bearing->remaining <= m_arrivalRadius;
        towardsGoal = m_rules.target > 0 ? bearing->direction : Vec3(0);
        const double arrivalFactor = std::min(bearing->remaining / m_arrivalRadius, 1.0);
        steering[Term::Target] = (towardsGoal * m_rules.maxSpeed - boid.velocity) *
                                 (arrivalFactor * gain(m_rules.target * targetGain));
    }
    if (!m_interior.contains(boid.position)) {
        steering[Term::Walls] = withoutOpposing(turnFromWalls(boid), towardsGoal);
    }
    if (!m_surroundings.obstacles().empty() && m_rules.avoidance + m_rules.slide > 0) {
        avoidObstacles(boid, towardsGoal, steering);
    }
    return steering;
}

inline Vec3 SteeringModel::separation(const Particle& boid, const Neighbourhood& around) const {
    Vec3 away = around.crowding;
    if (around.coincident > 0) {
        away += Random(seedOf(boid)).direction(m_environment.dimensions);
    }
    return away * (m_rules.separation * separationGain * m_unit);
}

/// Sets the Avoidance term, which pushes away from nearby obstacles, and the Slide term, which
/// steers along them.
void SteeringModel::avoidObstacles(const Particle& boid, const Vec3& towardsGoal,
                                   Steering& steering) {
    m_planes.clear();
    m_surroundings.obstacles().addContactPlanes(boid.position, m_rules.radius, m_avoidanceRange, 0,
                                                0, m_planes);
    std::ranges::stable_sort(m_planes, {}, &ContactPlane::gap);
    const Vec3 wanted = towardsGoal == Vec3(0) ? boid.velocity : towardsGoal * m_rules.maxSpeed;
    Vec3 away(0);
    Vec3 along(0);
    std::size_t counted = 0;
    for (const ContactPlane& plane : m_planes) {
        const auto facesAlike = [&](const ContactPlane& nearer) {
            return glm::dot(nearer.normal, plane.normal) > sameSurfaceCosine;
        };
        if (std::ranges::any_of(std::span(m_planes).first(counted), facesAlike)) {
            continue;
        }
        const double nearness = std::clamp(1 - plane.gap / m_avoidanceRange, 0.0, 1.0);
        away += plane.normal * nearness;
        along += (wanted - plane.normal * glm::dot(wanted, plane.normal)) * nearness;
        m_planes[counted++] = plane;
    }
    steering[Term::Avoidance] =
        withoutOpposing(away, towardsGoal) * (m_rules.avoidance * avoidanceGain * m_unit);
    steering[Term::Slide] = along * (m_rules.slide * slideGain * m_rate);
}

/// A push along the normal would only slow a boid that approaches head on, and it cannot go below
/// its minimum speed. So the boid is also pushed along the wall.
Vec3 SteeringModel::turnFromWalls(const Particle& boid) const {
    Vec3 push(0);
    for (int axis = 0; axis < 3; ++axis) {
        for (const auto& [depth, inwards] :
             {std::pair(m_interior.min[axis] - boid.position[axis], 1.0),
              std::pair(boid.position[axis] - m_interior.max[axis], -1.0)}) {
            if (depth > 0) {
                Vec3 normal(0);
                normal[axis] = inwards;
                const double approach = std::max(-glm::dot(direction(boid.velocity), normal), 0.0);
                push += (normal + sideways(boid.velocity, normal) * approach) *
                        std::min(depth / m_wallRange, 1.0);
            }
        }
    }
    return push * (m_rules.walls * wallGain * m_unit);
}

/// The boid heads for where its prey will be by the time that it could get to where the prey is.
Vec3 SteeringModel::pursuit(const Particle& boid, const MotionState& prey) const {
    const double seconds = glm::length(prey.position) / std::max(m_rules.maxSpeed, 1e-9);
    const Vec3 wanted = direction(prey.position + prey.velocity * (seconds / 2)) * m_rules.maxSpeed;
    return (wanted - boid.velocity) * gain(m_rules.pursuit * pursuitGain);
}

/// The boid flees from the chaser, and also to the side of the chaser's course, since it may be the
/// slower one.
Vec3 SteeringModel::evasion(const Particle& boid, const MotionState& chaser) const {
    const Vec3 away = direction(-chaser.position);
    const Vec3 aside = sideways(away, direction(chaser.velocity, {1, 0, 0}));
    const double nearness = std::max(1 - glm::length(chaser.position) / m_rules.sightRadius, 0.0);
    const Vec3 wanted = direction(away + m_environment.flattened(aside)) * m_rules.maxSpeed;
    return (wanted - boid.velocity) * (nearness * gain(m_rules.evasion * evasionGain));
}

Vec3 SteeringModel::lure(const Particle& boid) const {
    const Lure& lure = *m_targets.lure;
    const Vec3 way = m_environment.offset(boid.position, m_environment.flattened(lure.to));
    const double nearness = std::max(1 - glm::length(way) / lure.range, 0.0);
    return direction(way) * (lure.strength * lureGain * m_unit * nearness);
}

} // namespace shoal
