#include "physics/collisions.h"

#include "physics/lasting_contacts.h"

namespace shoal {
namespace {

constexpr double mostPiecesPerStep = 256;
/// Closing more slowly than gravity makes them in this many steps, two particles lean on each
/// other.
constexpr double restingSteps = 2;

struct Pace {
    /// The root mean square.
    double typicalSpeed;
    /// How long the particles can fly and yet each have only a few neighbours.
    double seconds;
};

Pace paceOf(std::span<const Mover> movers, const Environment& environment) {
    double sumOfSquares = 0;
    double fastestSquared = 0;
    double sumOfRadii = 0;
    Box extent = Box::around(movers.front().position(), 0);
    for (const Mover& mover : movers) {
        const double squared = glm::dot(mover.velocity(), mover.velocity());
        sumOfSquares += squared;
        fastestSquared = std::max(fastestSquared, squared);
        sumOfRadii += mover.radius();
        extent = extent.merged(Box::around(mover.position(), mover.radius()));
    }
    const auto count = double(movers.size());
    const Vec3 size = extent.size();
    const bool flat = environment.dimensions == 2;
    const double spacing =
        flat ? std::sqrt(size.x * size.y / count) : std::cbrt(size.x * size.y * size.z / count);
    Pace pace{std::sqrt(sumOfSquares / count), 0};
    pace.seconds = std::max(sumOfRadii / count, spacing / 8) / (2 * pace.typicalSpeed);
    if (environment.boundary == Boundary::Wrap) {
        // Of another particle's copies, the nearest must be the one that is met first.
        const Vec3 world = environment.bounds.size();
        const double narrowest = std::min({world.x, world.y, flat ? world.x : world.z});
        pace.seconds = std::min(pace.seconds, narrowest / (16 * std::sqrt(fastestSquared)));
    }
    return pace;
}

} // namespace

void CollisionSolver::step(std::span<ParticleBatch> batches, const Environment& environment,
                           double seconds, const Progress& progress) {
    m_movers.clear();
    for (ParticleBatch& batch : batches) {
        for (std::size_t i = 0; batch.material.collide && i < batch.particles.size(); ++i) {
            m_movers.push_back({&batch.particles[i], &batch.material});
        }
    }
    if (m_movers.size() < 2) {
        for (const Mover& lone : m_movers) {
            flyFreely(*lone.particle, *lone.material, environment, seconds);
        }
        return;
    }
    const double restingSpeed =
        restingSteps * seconds * glm::length(environment.flattened(environment.gravity));
    for (double left = seconds; left > 0;) {
        progress.report(1 - left / seconds);
        const Pace pace = paceOf(m_movers, environment);
        const double pieces = std::ceil(left / std::max(pace.seconds, seconds / mostPiecesPerStep));
        left -= m_impacts.advance(m_movers, environment, left / std::max(pieces, 1.0),
                                  pace.typicalSpeed, restingSpeed, progress);
        settleContacts(m_movers, m_impacts.pairs(), environment, progress);
    }
}

} // namespace shoal
