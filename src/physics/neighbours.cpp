#include "physics/neighbours.h"

#include <algorithm>
#include <utility>

namespace shoal {
namespace {

/// Shares of the radius: the shortest leash, and the most that the index adds to one.
constexpr double shortestLeash = 0.02;
constexpr double indexMargin = 0.12;
/// Room for most blows, so that few leashes need lengthening.
constexpr double ownSpeedMargin = 1.25;
constexpr double typicalSpeedMargin = 1.5;

} // namespace

void NeighbourList::find(std::span<const Mover> movers, const Environment& environment,
                         double seconds, const Progress& progress) {
    double sumOfSquares = 0;
    double sumOfRadii = 0;
    for (const Mover& mover : movers) {
        sumOfSquares += lengthSquared(mover.course.velocity);
        sumOfRadii += mover.radius;
    }
    const auto count = double(movers.size());
    const double typicalSpeed = std::sqrt(sumOfSquares / count);
    m_leashes.resize(movers.size());
    m_limits.resize(movers.size());
    for (std::size_t slot = 0; slot < movers.size(); ++slot) {
        const Mover& mover = movers[slot];
        const double limit =
            std::max({ownSpeedMargin * glm::length(mover.course.velocity),
                      typicalSpeedMargin * typicalSpeed, shortestLeash * mover.radius / seconds}) +
            mover.restingSpeed;
        m_limits[slot] = limit * limit;
        m_leashes[slot] = {mover.course.position, mover.radius + limit * seconds};
    }

    const bool sameSpace = std::exchange(m_environment, environment) == environment;
    if (!sameSpace || !findStrays()) {
        m_strays.clear();
        const bool calm = 8 * typicalSpeed * seconds < indexMargin * sumOfRadii / count;
        m_index.spheres().resize(movers.size());
        for (std::size_t slot = 0; slot < movers.size(); ++slot) {
            m_index.spheres()[slot] = {m_leashes[slot].center,
                                       m_leashes[slot].reach +
                                           (calm ? indexMargin : 1e-6) * movers[slot].radius};
        }
        try {
            m_index.refresh(environment);
            m_index.findPairs(m_candidates, progress);
        } catch (...) {
            m_index.spheres().clear();
            throw;
        }
    }
    m_pairs.resize(m_candidates.size());
    std::size_t kept = 0;
    for (const spatial::Pair pair : m_candidates) {
        m_pairs[kept] = pair;
        kept += meet(pair.a, pair.b) ? 1 : 0;
    }
    m_pairs.resize(kept);
    m_lengthened.clear();
    if (!m_strays.empty()) {
        for (const Slot slot : m_strays) {
            for (const Slot other : meeting(slot)) {
                m_pairs.push_back({std::min(slot, other), std::max(slot, other)});
            }
        }
        const auto middle = m_pairs.begin() + std::ptrdiff_t(kept);
        std::sort(middle, m_pairs.end());
        std::ranges::inplace_merge(m_pairs, middle);
        m_pairs.erase(std::unique(m_pairs.begin(), m_pairs.end()), m_pairs.end());
    }
    m_links.clear();
    m_firstLinks.assign(movers.size(), none);
}

bool NeighbourList::meet(Slot a, Slot b) const {
    const double reach = m_leashes[a].reach + m_leashes[b].reach;
    return lengthSquared(m_environment.offset(m_leashes[a].center, m_leashes[b].center)) <=
           reach * reach;
}

bool NeighbourList::findStrays() {
    const std::size_t most = std::min<std::size_t>(m_leashes.size() / 64, 128);
    m_strays.clear();
    if (m_index.spheres().size() != m_leashes.size()) {
        return false;
    }
    for (Slot slot = 0; slot < m_leashes.size() && m_strays.size() <= most; ++slot) {
        const SphereIndex::Sphere& sphere = m_index.spheres()[slot];
        const double room = sphere.radius - m_leashes[slot].reach * (1 + 1e-9);
        if (room <= 0 || lengthSquared(m_leashes[slot].center - sphere.center) >= room * room) {
            m_strays.push_back(slot);
        }
    }
    return m_strays.size() <= most;
}

std::vector<spatial::Slot> NeighbourList::meeting(Slot slot) const {
    const Leash& own = m_leashes[slot];
    std::vector<Slot> near = m_lengthened;
    near.insert(near.end(), m_strays.begin(), m_strays.end());
    for (const spatial::Hit& hit : m_index.find(spatial::Intersects<3>{
             own.center, spatial::Shape<3>::sphere(own.reach * (1 + 1e-6))})) {
        near.push_back(hit.slot);
    }
    std::erase_if(near, [&](Slot other) { return other == slot || !meet(slot, other); });
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    return near;
}

/// Only when somebody asks, which in a heap at rest nobody does.
void NeighbourList::linkPairs() {
    for (std::size_t index = m_links.size() / 2; index < m_pairs.size(); ++index) {
        const auto [a, b] = m_pairs[index];
        m_links.push_back({b, std::exchange(m_firstLinks[a], Slot(m_links.size()))});
        m_links.push_back({a, std::exchange(m_firstLinks[b], Slot(m_links.size()))});
    }
}

void NeighbourList::lengthen(Slot slot, const Mover& mover, double speed, double seconds) {
    Leash& own = m_leashes[slot];
    const double limit = ownSpeedMargin * speed;
    m_limits[slot] = limit * limit;
    const double reach =
        mover.radius + glm::distance(own.center, mover.course.position) + limit * seconds;
    if (reach <= own.reach) {
        return;
    }
    own.reach = reach;
    const std::vector<Slot> near = meeting(slot);
    m_lengthened.push_back(slot);

    std::vector<Slot> known;
    forEachOf(slot, [&known](Slot other) { known.push_back(other); });
    std::ranges::sort(known);
    for (const Slot other : near) {
        if (!std::ranges::binary_search(known, other)) {
            m_pairs.push_back({slot, other});
        }
    }
}

} // namespace shoal
