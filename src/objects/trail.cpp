#include "objects/trail.h"

#include <glm/vector_relational.hpp>

#include <bit>

namespace shoal {
namespace {

constexpr double maxSegments = 60'000;
constexpr double maxTracedParticles = 10'000;
/// Trails of up to this many particles are drawn as smooth, wide lines.
constexpr std::size_t maxWideTrails = 16;

} // namespace

const Point* Trails::Snapshot::find(std::uint32_t id, std::uint64_t idStride) const {
    // Unless particles have died on impact, the ids have no gaps.
    std::size_t index = ids.empty() ? 0 : (id - ids.front()) / idStride;
    if (index >= ids.size() || ids[index] != id) {
        index = std::size_t(std::ranges::lower_bound(ids, id) - ids.begin());
    }
    return index < ids.size() && ids[index] == id ? &positions[index] : nullptr;
}

void Trails::record(FrameIndex frame, const ParticleBatch& batch, FrameIndex length,
                    double usualCount) {
    const double count =
        std::max({usualCount, 1.0, double(std::bit_floor(batch.particles.size() + 1)) / 2});
    const auto idStride = std::uint64_t(std::ceil(count / maxTracedParticles));
    const auto frameStride =
        FrameIndex(std::ceil(double(length) * count / double(idStride) / maxSegments));
    // After a seek, snapshots of later frames are dropped. If there is a gap, all are dropped.
    while (!m_snapshots.empty() && m_snapshots.back().frame >= frame) {
        m_snapshots.pop_back();
    }
    if (idStride != m_idStride ||
        (!m_snapshots.empty() && m_snapshots.back().frame + m_frameStride < frame)) {
        m_snapshots.clear();
    }
    m_idStride = idStride;
    m_frameStride = frameStride;
    if (frame % frameStride != 0 || batch.particles.empty()) {
        return;
    }
    Snapshot& snapshot = m_snapshots.emplace_back(Snapshot{frame, {}, {}});
    for (const Particle& particle : batch.particles) {
        if (particle.id % idStride == 0) {
            snapshot.ids.push_back(particle.id);
            snapshot.positions.emplace_back(particle.position);
        }
    }
    while (m_snapshots.front().frame <= frame - length) {
        m_snapshots.pop_front();
    }
}

void Trails::draw(const Context& context, FrameIndex since, Picture& picture) const {
    constexpr float widthPixels = 2;
    const auto begin = std::ranges::lower_bound(m_snapshots, since, {}, &Snapshot::frame);
    const auto end = std::ranges::lower_bound(m_snapshots, context.frame, {}, &Snapshot::frame);
    if (begin >= end || std::prev(end)->frame + m_frameStride < context.frame) {
        return;
    }
    const Point halfWorld = glm::abs(context.world.bounds.size()) / 2.0;
    const bool wraps = context.world.boundary == Boundary::Wrap;
    const auto freshness = [&](FrameIndex frame) {
        return double(frame - begin->frame) / double(context.frame - begin->frame);
    };
    for (std::size_t index = 0; index < picture.bodyCount; ++index) {
        const std::uint32_t id = picture.idOfBody(index);
        if (id % m_idStride != 0) {
            continue;
        }
        const Sphere& body = picture.spheres[index];
        Point to = body.center;
        double fresh = 1;
        for (auto snapshot = end; snapshot != begin;) {
            --snapshot;
            const Point* recorded = snapshot->find(id, m_idStride);
            if (!recorded) {
                break; // The particle did not exist yet.
            }
            const Point from = *recorded;
            const double stale = freshness(snapshot->frame);
            const bool jumps = wraps && glm::any(glm::greaterThan(glm::abs(to - from), halfWorld));
            if (from != to && !jumps && picture.bodyCount <= maxWideTrails) {
                picture.lines.push_back(
                    {from, to, widthPixels, body.color.faded(0.15 + 0.75 * fresh)});
            } else if (from != to && !jumps) {
                picture.traces.push_back({from, body.color.faded(0.6 * stale)});
                picture.traces.push_back({to, body.color.faded(0.6 * fresh)});
            }
            to = from;
            fresh = stale;
        }
    }
}

} // namespace shoal
