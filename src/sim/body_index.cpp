#include "sim/body_index.h"

namespace shoal {
namespace {

/// Returns the filter bit of an object. Objects share bits once there are more than 64 of them, so
/// the results of a filtered query must be checked again.
spatial::Flags flagOf(std::uint32_t owner) {
    return spatial::Flags{1} << (owner % 64);
}

} // namespace

const BodyIndex& BodyIndex::of(const ParticleStore& particles, const Environment& environment) {
    if (!m_isUpToDate) {
        m_bodies.clear();
        m_index.spheres().clear();
        for (const ParticleBatch& batch : particles.batches()) {
            if (!batch.nodes.empty()) {
                continue;
            }
            for (const Particle& particle : batch.particles) {
                m_bodies.push_back({batch.owner, particle.id});
                m_index.spheres().push_back(
                    {particle.position, batch.material.radius, flagOf(batch.owner)});
            }
        }
        m_index.refresh(environment);
        m_isUpToDate = true;
    }
    return *this;
}

std::vector<FoundBody> BodyIndex::find(const spatial::Query<3>& query,
                                       const std::optional<std::vector<std::uint32_t>>& owners,
                                       std::size_t maximum, spatial::Trace<3>* trace) const {
    spatial::Options<3> options{.maximum = maximum, .trace = trace};
    for (std::size_t i = 0; owners && i < owners->size(); ++i) {
        options.filter.flags |= flagOf((*owners)[i]);
    }
    options.filter.match = owners ? spatial::Match::Any : spatial::Match::NoFilter;
    for (;; options.maximum *= 2) {
        const std::vector<spatial::Hit> hits = m_index.find(query, options);
        std::vector<FoundBody> found;
        for (const spatial::Hit& hit : hits) {
            const BodyId body = m_bodies[hit.slot];
            if (found.size() < maximum &&
                (!owners || std::ranges::binary_search(*owners, body.owner))) {
                found.push_back(
                    {body, m_index.spheres()[hit.slot].center, m_index.spheres()[hit.slot].radius});
            }
        }
        if (found.size() == maximum || hits.size() < options.maximum) {
            return found;
        }
    }
}

} // namespace shoal
