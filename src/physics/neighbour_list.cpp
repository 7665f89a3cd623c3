#include "physics/neighbour_list.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace shoal {
namespace {

/// These are shares of a body's radius: the least that it may travel, and what the index adds to
/// its bounding sphere while the bodies are calm.
constexpr double leastTravel = 0.02;
constexpr double calmMargin = 0.12;
/// While the bodies are not calm, the index enlarges each bounding sphere by this share of its
/// radius, so that rounding loses no pair.
constexpr double roundingMargin = 1e-6;
/// A body's speed limit is this many times its own speed, or the typical speed. That leaves room
/// for most impacts, so that few spheres have to be enlarged.
constexpr double ownSpeedMargin = 1.25;
constexpr double typicalSpeedMargin = 1.5;

} // namespace

void NeighbourList::rebuild(std::span<const CollidingBody> bodies, const BodyTotals& totals,
                            const Environment& environment, double seconds,
                            const Progress& progress) {
    const auto count = double(bodies.size());
    const double typicalSpeed = std::sqrt(totals.squaredSpeeds / count);
    const double leastSpeed = leastTravel / seconds;
    m_bounds.resize(bodies.size());
    m_squaredLimits.resize(bodies.size());
    runPass(bodies.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            const CollidingBody& body = bodies[slot];
            const double limit =
                std::max({ownSpeedMargin * glm::length(body.state.velocity),
                          typicalSpeedMargin * typicalSpeed, leastSpeed * body.radius}) +
                body.pull * seconds;
            m_squaredLimits[slot] = limit * limit;
            m_bounds[slot] = {body.state.position, body.radius + limit * seconds};
        }
    });

    const bool sameSpace = std::exchange(m_environment, environment) == environment;
    if (!sameSpace || !findOutliers()) {
        const bool calm = 8 * typicalSpeed * seconds < calmMargin * totals.radii / count;
        refreshIndex(bodies, calm, progress);
    }
    keepOverlappingCandidates();
    m_enlarged.clear();
    for (const Slot slot : m_outliers) {
        for (const Slot other : overlapping(slot)) {
            m_pairs.push_back({std::min(slot, other), std::max(slot, other)});
        }
    }
    m_links.clear();
    m_firstLinks.assign(bodies.size(), none);
    sortPairs();
}

void NeighbourList::refreshIndex(std::span<const CollidingBody> bodies, bool isCalm,
                                 const Progress& progress) {
    m_outliers.clear();
    m_index.spheres().resize(bodies.size());
    runPass(bodies.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            const auto& [center, radius] = m_bounds[slot];
            m_index.spheres()[slot] = {center, radius + (isCalm ? calmMargin * bodies[slot].radius
                                                                : roundingMargin * radius)};
        }
    });
    try {
        m_index.refresh(m_environment);
        m_index.findPairs(m_candidates, progress);
    } catch (...) {
        m_index.spheres().clear(); // The candidates are incomplete, and must not be used again.
        throw;
    }
}

void NeighbourList::sortPairs() {
    if (m_sortedPairs == m_pairs.size()) {
        return;
    }
    const auto middle = m_pairs.begin() + std::ptrdiff_t(m_sortedPairs);
    std::sort(middle, m_pairs.end());
    std::ranges::inplace_merge(m_pairs, middle);
    m_pairs.erase(std::unique(m_pairs.begin(), m_pairs.end()), m_pairs.end());
    m_sortedPairs = m_pairs.size();
    m_links.clear();
    std::ranges::fill(m_firstLinks, none);
}

inline bool NeighbourList::overlap(Slot a, Slot b) const {
    const double reach = m_bounds[a].radius + m_bounds[b].radius;
    return lengthSquared(m_environment.offset(m_bounds[a].center, m_bounds[b].center)) <=
           reach * reach;
}

/// Each block is filtered into its own part of the list, and then the parts are closed up.
void NeighbourList::keepOverlappingCandidates() {
    m_pairs.resize(m_candidates.size());
    const auto filter = [this](std::size_t begin, std::size_t end) {
        std::size_t count = 0;
        for (const spatial::Pair pair : std::span(m_candidates).subspan(begin, end - begin)) {
            m_pairs[begin + count] = pair;
            count += overlap(pair.a, pair.b) ? 1 : 0;
        }
        return std::span(m_pairs).subspan(begin, count);
    };
    m_sortedPairs = 0;
    for (const std::span<spatial::Pair> kept :
         mapPairPass(m_pairs.size(), m_bounds.size(), filter)) {
        std::memmove(m_pairs.data() + m_sortedPairs, kept.data(), kept.size_bytes());
        m_sortedPairs += kept.size();
    }
    m_pairs.resize(m_sortedPairs);
}

bool NeighbourList::findOutliers() {
    const std::size_t most = std::min<std::size_t>(m_bounds.size() / 64, 128);
    m_outliers.clear();
    if (m_index.spheres().size() != m_bounds.size()) {
        return false;
    }
    for (Slot slot = 0; slot < m_bounds.size() && m_outliers.size() <= most; ++slot) {
        const SphereIndex::Sphere& indexed = m_index.spheres()[slot];
        const double room = indexed.radius - m_bounds[slot].radius * (1 + 1e-9);
        if (room <= 0 || lengthSquared(m_bounds[slot].center - indexed.center) >= room * room) {
            m_outliers.push_back(slot);
        }
    }
    return m_outliers.size() <= most;
}

std::vector<spatial::Slot> NeighbourList::overlapping(Slot slot) const {
    const BoundingSphere& own = m_bounds[slot];
    std::vector<Slot> near = m_enlarged;
    near.insert(near.end(), m_outliers.begin(), m_outliers.end());
    for (const spatial::Hit& hit : m_index.find(spatial::Intersects<3>{
             own.center, spatial::Shape<3>::sphere(own.radius * (1 + 1e-6))})) {
        near.push_back(hit.slot);
    }
    std::erase_if(near, [&](Slot other) { return other == slot || !overlap(slot, other); });
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    return near;
}

/// The linked lists are made only on demand, because a heap at rest never needs them.
void NeighbourList::linkPairs() {
    for (std::size_t index = m_links.size() / 2; index < m_pairs.size(); ++index) {
        const auto [a, b] = m_pairs[index];
        m_links.push_back({b, std::exchange(m_firstLinks[a], Slot(m_links.size()))});
        m_links.push_back({a, std::exchange(m_firstLinks[b], Slot(m_links.size()))});
    }
}

void NeighbourList::enlarge(Slot slot, const CollidingBody& body, double speed, double seconds) {
    BoundingSphere& own = m_bounds[slot];
    const double limit = ownSpeedMargin * speed;
    m_squaredLimits[slot] = limit * limit;
    const double radius =
        body.radius + glm::distance(own.center, body.state.position) + limit * seconds;
    if (radius <= own.radius) {
        return;
    }
    own.radius = radius;
    const std::vector<Slot> near = overlapping(slot);
    m_enlarged.push_back(slot);

    std::vector<Slot> known;
    forEachNeighbour(slot, [&known](Slot other) { known.push_back(other); });
    std::ranges::sort(known);
    for (const Slot other : near) {
        if (!std::ranges::binary_search(known, other)) {
            m_pairs.push_back({std::min(slot, other), std::max(slot, other)});
        }
    }
}

} // namespace shoal
