#include "physics/collisions.h"

#include "physics/divergence.h"
#include "physics/impacts.h"
#include "physics/mouse_joints.h"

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

double CollisionSolver::longestSubstep() const {
    const Surroundings& surroundings = *m_island->surroundings;
    return std::clamp(longestPiece(m_movers, surroundings.environment()),
                      std::min(surroundings.seconds(), longestIntervalSeconds) / mostPiecesPerStep,
                      longestIntervalSeconds);
}

void CollisionSolver::begin(const Island& island) {
    const Surroundings& surroundings = *island.surroundings;
    m_island = &island;
    m_kinds.clear();
    m_movers.clear();
    for (ParticleBatch* each : island.batches) {
        ParticleBatch& batch = *each;
        aimMouseJoints(batch, surroundings);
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

void CollisionSolver::finish() {
    const Surroundings& surroundings = *m_island->surroundings;
    auto mover = m_movers.begin();
    for (ParticleBatch* batch : m_island->batches) {
        for (Particle& particle : batch->particles) {
            particle.position = surroundings.environment().wrapped(mover->course.position);
            particle.velocity = (mover++)->course.velocity;
        }
        finishMouseJoints(*batch, surroundings);
        requireFinite(batch->particles, batch->owner);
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

void CollisionSolver::substep(const Substep& step) {
    const Surroundings& surroundings = *m_island->surroundings;
    const Progress& progress = m_island->progress;
    const double from = step.begin;
    const double to = step.end;
    const Environment& environment = surroundings.environment();
    int substeps = feelForces(from, to - from);
    m_neighbours.find(m_movers, environment, to - from, progress);
    m_contacts.choose(m_movers, m_neighbours.pairs(), *m_island->contactCache, surroundings, from,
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
    m_contacts.remember(m_movers, *m_island->contactCache);
}

} // namespace shoal
