#include "physics/collisions.h"

#include "physics/impacts.h"

namespace shoal {
namespace {

constexpr double mostPiecesPerStep = 256;
/// The closest pass by a source sets the sub-step for all, so a crowd is allowed fewer.
constexpr std::size_t crowd = 100;
constexpr int mostSubstepsOfFew = 64;
constexpr int mostSubstepsOfCrowd = 4;

/// How long the particles can fly and yet each have only a few neighbours.
double longestPiece(std::span<const Mover> movers, const Environment& environment) {
    double sumOfSquares = 0;
    double fastestSquared = 0;
    double sumOfRadii = 0;
    Box extent = Box::around(movers.front().course.position, 0);
    for (const Mover& mover : movers) {
        const double squared = lengthSquared(mover.course.velocity);
        sumOfSquares += squared;
        fastestSquared = std::max(fastestSquared, squared);
        sumOfRadii += mover.radius;
        extent = extent.merged({mover.course.position, mover.course.position});
    }
    const auto count = double(movers.size());
    const Vec3 size = extent.size() + 2 * sumOfRadii / count;
    const bool flat = environment.dimensions == 2;
    const double spacing =
        flat ? std::sqrt(size.x * size.y / count) : std::cbrt(size.x * size.y * size.z / count);
    const double seconds =
        std::max(sumOfRadii / count, spacing / 8) / (2 * std::sqrt(sumOfSquares / count));
    if (environment.boundary != Boundary::Wrap) {
        return seconds;
    }
    // Of another particle's copies, the nearest must be the one that is met first.
    const Vec3 world = environment.bounds.size();
    const double narrowest = std::min({world.x, world.y, flat ? world.x : world.z});
    return std::min(seconds, narrowest / (16 * std::sqrt(fastestSquared)));
}

} // namespace

void CollisionSolver::step(ParticleStore& store, const Surroundings& surroundings,
                           const Progress& progress) {
    load(store, surroundings);
    const double end = surroundings.seconds();
    for (double time = 0; time < end;) {
        progress.report(time / end);
        const double longest = std::clamp(longestPiece(m_movers, surroundings.environment()),
                                          std::min(end, longestIntervalSeconds) / mostPiecesPerStep,
                                          longestIntervalSeconds);
        const int pieces = stepCount(end - time, longest);
        const double next = pieces == 1 ? end : time + (end - time) / pieces;
        advance(store, surroundings, time, next, progress);
        time = next;
    }
    unload(store, surroundings.environment());
}

void CollisionSolver::load(const ParticleStore& store, const Surroundings& surroundings) {
    m_kinds.clear();
    m_movers.clear();
    for (const ParticleBatch& batch : store.batches()) {
        if (!batch.material.collide) {
            continue;
        }
        const MoverKind& kind = m_kinds.emplace_back(
            MoverKind{batch.material, surroundings.fieldOn(batch.owner, batch.material.mass)});
        const std::size_t first = m_movers.size();
        for (const Particle& particle : batch.particles) {
            m_movers.push_back({.course = {particle.position, particle.velocity},
                                .kind = &kind,
                                .radius = batch.material.radius,
                                .key = std::uint64_t(batch.owner) << 32 | particle.id});
        }
        for (const MouseJoint& joint : batch.mouseJoints) {
            m_movers[first + (joint.id - batch.particles.front().id)].kind =
                &m_kinds.emplace_back(MoverKind{kind.material, kind.field, true});
        }
    }
}

void CollisionSolver::unload(ParticleStore& store, const Environment& environment) const {
    auto mover = m_movers.begin();
    for (ParticleBatch& batch : store.batches()) {
        for (std::size_t i = 0; batch.material.collide && i < batch.particles.size();
             ++i, ++mover) {
            batch.particles[i].position = environment.wrapped(mover->course.position);
            batch.particles[i].velocity = mover->course.velocity;
        }
    }
}

int CollisionSolver::feelForces(double time, double seconds) {
    const int most = m_movers.size() < crowd ? mostSubstepsOfFew : mostSubstepsOfCrowd;
    int substeps = 1;
    const Mover* previous = nullptr;
    for (Mover& mover : m_movers) {
        const AccelerationField& field = mover.kind->field;
        const Vec3& position = mover.course.position;
        mover.restingSpeed =
            previous && previous->kind == mover.kind && field.isUniform()
                ? previous->restingSpeed
                : restingSeconds * glm::length(field.accelerationAt(position, Vec3(0), time));
        if (!field.isUniform() && substeps < most) {
            substeps = std::max(
                substeps, field.stepsFor(position, mover.course.velocity, time, seconds, most));
        }
        previous = &mover;
    }
    return substeps;
}

void CollisionSolver::advance(ParticleStore& store, const Surroundings& surroundings, double from,
                              double to, const Progress& progress) {
    const Environment& environment = surroundings.environment();
    int substeps = feelForces(from, to - from);
    m_neighbours.find(m_movers, environment, to - from, progress);
    m_contacts.choose(m_movers, m_neighbours.pairs(), store.contactCache(), surroundings, from,
                      to - from, m_loose);
    if (!m_contacts.empty()) {
        substeps = std::max(substeps, stepCount(to - from, longestSubstepSeconds));
    }
    const double seconds = (to - from) / substeps;
    ImpactSolver impacts(m_movers, m_neighbours, surroundings, to, progress);
    for (int substep = 0; substep < substeps; ++substep) {
        progress.checkCancelled();
        const double time = from + substep * seconds;
        for (Mover& mover : m_movers) {
            mover.leans = false;
            mover.pull = mover.kind->held
                             ? Vec3(0)
                             : mover.kind->field.steer(mover.course.position, mover.course.velocity,
                                                       time, seconds);
        }
        if (!m_contacts.empty()) {
            m_contacts.solve(m_movers, time, seconds);
        }
        impacts.advance(time, substep + 1 == substeps ? to : time + seconds, m_loose);
    }
    m_contacts.remember(m_movers, store.contactCache());
}

} // namespace shoal
