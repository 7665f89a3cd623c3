#include "physics/forces.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The share of its distance from a source that a body may cover in one step.
constexpr double longestStride = 0.04;
/// Steps in which a body crosses a medium's edge are cut this much finer.
constexpr double stepsAtAnEdge = 16;

} // namespace

bool Force::actsOn(std::uint32_t owner) const {
    return owner != carrier && (!owners || std::ranges::binary_search(*owners, owner));
}

AccelerationField::AccelerationField(const Environment& environment, std::span<const Force> forces,
                                     double beginning, std::optional<std::uint32_t> owner,
                                     double mass, Scope scope)
    : m_environment(&environment), m_beginning(beginning), m_mass(mass),
      m_steady(scope == Scope::All ? environment.flattened(environment.gravity) : Vec3(0)) {
    for (const Force& force : forces) {
        if ((owner && !force.actsOn(*owner)) || (scope == Scope::Named && !force.owners)) {
            continue;
        }
        if (const auto* source = std::get_if<PointSource>(&force.law)) {
            m_sources.push_back(source);
        } else if (const auto* medium = std::get_if<Medium>(&force.law)) {
            m_media.push_back(medium);
        } else {
            const ForceField& push = std::get<ForceField>(force.law);
            m_steady += environment.flattened(push.steady) / mass;
            if (push.varying) {
                m_pushes.push_back(&push);
            }
        }
    }
    m_uniform = m_sources.empty() && m_pushes.empty() && m_media.empty();
}

Vec3 AccelerationField::pullAt(const Vec3& point, double time) const {
    Vec3 pull = m_steady;
    for (const PointSource* source : m_sources) {
        const Vec3 way = m_environment->offset(point, source->position + source->velocity * time);
        if (const double distance = glm::length(way); distance > 0) {
            pull += way * (source->accelerationAt(distance) / distance);
        }
    }
    for (const ForceField* push : m_pushes) {
        pull += m_environment->flattened(push->varying(point, m_beginning + time)) / m_mass;
    }
    return pull;
}

double AccelerationField::dampingAt(const Vec3& point) const {
    double drag = 0;
    for (const Medium* medium : m_media) {
        drag += !medium->region || medium->region->contains(point) ? medium->drag : 0;
    }
    return drag / m_mass;
}

Vec3 AccelerationField::accelerationAt(const Vec3& position, const Vec3& velocity,
                                       double time) const {
    return pullAt(position, time) - velocity * dampingAt(position);
}

/// The pull p is taken halfway, which is position Verlet: it keeps an orbit's energy. With damping
/// k, v' = p − kv is solved exactly. For x = kh and f = (1 − e⁻ˣ)/x, the velocity changes by
/// (p − kv)·h·f and the mean velocity is v + (p − kv)·h·(1 − f)/x; the parabola has both.
Vec3 AccelerationField::steerThroughField(const Vec3& position, Vec3& velocity, double time,
                                          double seconds, const Vec3& extra) const {
    const Vec3 halfway = position + velocity * (seconds / 2);
    const Vec3 pull = pullAt(halfway, time + seconds / 2) + extra;
    // Halfway could lie inside a medium so thick that it would stop the body short of itself.
    const double damping = dampingAt(position);
    if (damping == 0) {
        return pull;
    }
    const double x = damping * seconds;
    const double f = -std::expm1(-x) / x;
    const double mean = x < 1e-4 ? 0.5 - x / 6 : (1 - f) / x;
    const Vec3 net = pull - velocity * damping;
    velocity += net * (seconds * (2 * mean - f));
    return net * (2 * (f - mean));
}

int AccelerationField::stepsFor(const Vec3& position, const Vec3& velocity, double time,
                                double seconds, int most) const {
    double stepsSquared = 1;
    for (const PointSource* source : m_sources) {
        const Vec3 way =
            m_environment->offset(position, source->position + source->velocity * time);
        const double distance = std::max(glm::length(way), source->softening);
        // With the square of the speed of a circular orbit, for a body that starts at rest.
        const double speedSquared = std::max(lengthSquared(velocity - source->velocity),
                                             std::abs(source->accelerationAt(distance)) * distance);
        const double share = seconds / (longestStride * distance);
        stepsSquared = std::max(stepsSquared, speedSquared * share * share);
    }
    for (const Medium* medium : m_media) {
        if (medium->region && medium->region->contains(position) !=
                                  medium->region->contains(position + velocity * seconds)) {
            stepsSquared = std::max(stepsSquared, stepsAtAnEdge * stepsAtAnEdge);
        }
    }
    return stepsSquared <= 1 ? 1 : int(std::min<double>(most, std::ceil(std::sqrt(stepsSquared))));
}

double AccelerationField::potentialAt(const Vec3& point) const {
    double potential = -glm::dot(m_environment->flattened(m_environment->gravity), point);
    for (const PointSource* source : m_sources) {
        potential +=
            source->potentialAt(glm::length(m_environment->offset(point, source->position)));
    }
    return potential;
}

} // namespace shoal
