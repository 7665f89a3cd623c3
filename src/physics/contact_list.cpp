#include "physics/contact_list.h"

#include "core/random.h"
#include "physics/passes.h"

#include <hwy/cache_control.h>

namespace shoal {
namespace {

/// A pair with a gap of less than this share of its size is near enough to rest.
constexpr double nearGap = 0.02;
/// A cluster is a heap if more than this many of its contacts bear a load.
constexpr std::uint32_t maxContactsOutsideHeap = 48;
/// Within a heap, a pair that would close more than this share of its size before the contacts are
/// next selected is left to impacts, even if it would not rebound.
constexpr double maxClosingShare = 0.25;

constexpr std::uint32_t notCached = ~std::uint32_t{0};

/// Bodies in one place part along a direction that depends only on which they are.
Vec3 arbitraryNormal(spatial::Pair pair, const Environment& environment) {
    return Random(std::uint64_t(pair.a) << 32U | pair.b).direction(environment.dimensions);
}

bool isSlowInHeap(const CollidingBody& a, const CollidingBody& b, double closing, double seconds) {
    return (a.isInHeap || b.isInHeap) &&
           closing * seconds <= maxClosingShare * contactSizeOf(a, b) &&
           restitutionOf(a, b) * closing <= slowestReboundInHeap(a, b);
}

/// Whether two bodies overlap by more than resting contact leaves.
bool areSunken(const CollidingBody& a, const CollidingBody& b, const Vec3& offset) {
    const double sunken = a.radius + b.radius - 1.05 * contactSlop * contactSizeOf(a, b);
    return lengthSquared(offset) < sunken * sunken;
}

bool anyAreSunken(std::span<const CollidingBody> bodies, std::span<const spatial::Pair> pairs,
                  const Environment& environment) {
    constexpr std::size_t lookAhead = 8;
    const auto countIn = [&](std::size_t begin, std::size_t end) {
        int count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const CollidingBody& later = bodies[pairs[std::min(i + lookAhead, end - 1)].b];
            hwy::Prefetch(&later.state);
            hwy::Prefetch(&later.radius);
            const CollidingBody& a = bodies[pairs[i].a];
            const CollidingBody& b = bodies[pairs[i].b];
            count +=
                areSunken(a, b, environment.offset(a.state.position, b.state.position)) ? 1 : 0;
        }
        return count;
    };
    return std::ranges::any_of(mapPairPass(pairs.size(), bodies.size(), countIn),
                               [](int count) { return count > 0; });
}

} // namespace

void ContactList::findHeaps(std::span<CollidingBody> bodies,
                            std::span<const spatial::Pair> neighbours,
                            std::span<const CachedImpulse> cache) {
    m_clusters.reset(bodies.size());
    m_entries.assign(neighbours.size(), notCached);
    m_loadedContacts.assign(cache.empty() ? 0 : bodies.size(), 0);
    auto entry = cache.begin();
    // The root of the present body `a` is looked up once for all of its pairs.
    spatial::Slot rootOwner = ~spatial::Slot{0};
    spatial::Slot root = 0;
    for (std::size_t i = 0; i < neighbours.size() && entry != cache.end(); ++i) {
        const auto [a, b] = neighbours[i];
        const auto keys = std::pair(bodies[a].key, bodies[b].key);
        while (entry != cache.end() && entry->keys() < keys) {
            ++entry;
        }
        if (entry != cache.end() && entry->keys() == keys) {
            m_entries[i] = std::uint32_t(entry - cache.begin());
            m_loadedContacts[a] += (entry++)->acceleration > 0 ? 1 : 0;
            root =
                m_clusters.uniteWithRoot(std::exchange(rootOwner, a) == a ? root : clusterOf(a), b);
        }
    }
    if (cache.size() <= maxContactsOutsideHeap) {
        if (std::exchange(m_mayHaveHeaps, false)) {
            std::ranges::for_each(bodies, [](CollidingBody& body) { body.isInHeap = false; });
        }
        return;
    }
    m_mayHaveHeaps = true;
    for (spatial::Slot slot = 0; slot < bodies.size(); ++slot) {
        if (const spatial::Slot cluster = clusterOf(slot); cluster != slot) {
            m_loadedContacts[cluster] += m_loadedContacts[slot];
        }
    }
    for (spatial::Slot slot = 0; slot < bodies.size(); ++slot) {
        bodies[slot].isInHeap = m_loadedContacts[clusterOf(slot)] > maxContactsOutsideHeap;
    }
}

void ContactList::select(std::span<CollidingBody> bodies, std::span<const spatial::Pair> neighbours,
                         std::span<const CachedImpulse> cache, const Environment& environment,
                         double time, double seconds) {
    findHeaps(bodies, neighbours, cache);
    m_resting.clear();
    m_loose.clear();
    if (cache.empty() && !anyAreSunken(bodies, neighbours, environment)) { // As in a gas.
        m_loose.assign(neighbours.begin(), neighbours.end());
        return;
    }
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const spatial::Pair pair = neighbours[i];
        const CollidingBody& a = bodies[pair.a];
        const CollidingBody& b = bodies[pair.b];
        const Vec3 offset = environment.offset(a.state.position, b.state.position);
        const double reach = a.radius + b.radius;
        const double size = contactSizeOf(a, b);
        const bool overlaps = areSunken(a, b, offset);
        const double touching = reach + contactSlop * size;
        const bool mayBeLoaded = !cache.empty() && lengthSquared(offset) < touching * touching;
        const bool isCached = m_entries[i] != notCached;
        if (!(overlaps || mayBeLoaded || isCached || a.isInHeap || b.isInHeap) ||
            !a.livesAt(time) || !b.livesAt(time)) {
            m_loose.push_back(pair);
            continue;
        }
        const double distance = glm::length(offset);
        const double gap = distance - reach;
        const Vec3 normal =
            distance > 0 ? offset * (1 / distance) : arbitraryNormal(pair, environment);
        const double closing = glm::dot(a.state.velocity - b.state.velocity, normal);
        const bool isNear = gap < nearGap * size + std::max(closing, 0.0) * seconds;
        const double stepSpeed = std::max(a.stepSpeed, b.stepSpeed);
        const bool isStill = isCached
                                 ? closing <= restingStepSpeeds * stepSpeed
                                 : (overlaps || (mayBeLoaded && closing >= -1e-3 * stepSpeed)) &&
                                       closing <= 1e-3 * stepSpeed;
        if (!(isNear && (isStill || isSlowInHeap(a, b, closing, seconds))) &&
            gap >= -deepOverlapShare * size) {
            m_loose.push_back(pair);
            continue;
        }
        RestingPair& resting = m_resting.emplace_back();
        resting.normal = normal;
        resting.a = pair.a;
        resting.b = pair.b;
        resting.gap = gap;
        resting.load = isCached ? cache[m_entries[i]].acceleration : 0;
        resting.friction = isCached ? cache[m_entries[i]].friction : glm::vec3(0);
        if (!isCached) {
            m_clusters.unite(pair.a, pair.b);
        }
    }
}

} // namespace shoal
