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
    const std::uint64_t firstId = batch.particles.front().id;
    Snapshot& snapshot =
        m_snapshots.emplace_back(Snapshot{frame, (firstId + idStride - 1) / idStride, {}});
    for (std::uint64_t i = snapshot.first * idStride - firstId; i < batch.particles.size();
         i += idStride) {
        snapshot.positions.emplace_back(batch.particles[i].position);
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
    const std::uint64_t firstId = picture.firstBodyId;
    for (std::uint64_t traced = (firstId + m_idStride - 1) / m_idStride;
         traced * m_idStride - firstId < picture.bodyCount; ++traced) {
        const Sphere& body = picture.spheres[traced * m_idStride - firstId];
        Point to = body.center;
        double fresh = 1;
        for (auto snapshot = end; snapshot != begin;) {
            --snapshot;
            if (traced - snapshot->first >= snapshot->positions.size()) {
                break; // The particle did not exist yet.
            }
            const Point from = snapshot->positions[traced - snapshot->first];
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
