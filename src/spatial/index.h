#pragma once

#include "spatial/body.h"
#include "spatial/settings.h"

#include <memory>

namespace shoal::spatial {

/// The bodies that one index holds: some of all there are.
template <int D>
struct Members {
    /// By slot.
    std::span<const Body<D>> bodies;
    std::span<const Slot> list;
};

/// Keeps the nearest bodies that it is offered. Equal distances go by slot.
template <int D>
class NearestSet {
public:
    /// `hits` gets squared distances, in order. `flags` and `present` are by slot.
    NearestSet(std::vector<Hit>& hits, std::size_t wanted, Filter filter,
               std::span<const FlagPair> flags, std::span<const std::uint8_t> present)
        : m_hits(hits), m_wanted(wanted), m_filter(filter), m_flags(flags), m_present(present) {}

    std::size_t wanted() const { return m_wanted; }
    /// Nothing further away can get in. Infinite until the set is full.
    double limitSquared() const { return m_limitSquared; }

    /// A body may be offered again at the same distance.
    void offer(Slot slot, double distanceSquared) {
        if (distanceSquared <= m_limitSquared) {
            insert({distanceSquared, slot});
        }
    }

private:
    void insert(Hit hit) {
        if (!m_present[hit.slot] ||
            (m_filter.match != Match::NoFilter && !m_filter.accepts(m_flags[hit.slot].own))) {
            return;
        }
        std::size_t place = m_hits.size();
        while (place > 0 && m_hits[place - 1].measure > hit.measure) {
            --place;
        }
        for (; place > 0 && m_hits[place - 1].measure == hit.measure &&
               m_hits[place - 1].slot >= hit.slot;
             --place) {
            if (m_hits[place - 1].slot == hit.slot) {
                return;
            }
        }
        if (m_hits.size() < m_wanted) {
            m_hits.push_back(hit);
        }
        // By swaps, which for a few items beat a call of memmove.
        for (; place < m_hits.size(); ++place) {
            std::swap(hit, m_hits[place]);
        }
        if (m_hits.size() == m_wanted) {
            m_limitSquared = m_hits.back().measure;
        }
    }

    std::vector<Hit>& m_hits;
    std::size_t m_wanted;
    Filter m_filter;
    std::span<const FlagPair> m_flags;
    std::span<const std::uint8_t> m_present;
    double m_limitSquared = std::numeric_limits<double>::infinity();
};

/// Collects the pairs that may overlap.
class PairList {
public:
    /// `overlaps` is null where distances may go across an edge, which an index knows nothing of.
    PairList(std::vector<Pair>& pairs, std::vector<Overlap>* overlaps, const Progress* progress)
        : m_pairs(pairs), m_overlaps(overlaps), m_progress(progress) {}

    void add(Slot a, Slot b) { m_pairs.push_back({std::min(a, b), std::max(a, b)}); }

    /// Whether an index that has two spheres at hand may pass their depth, and spare the Store a
    /// look.
    bool takesDepths() const { return m_overlaps != nullptr; }
    void add(Slot a, Slot b, double depth) {
        if (depth >= 0) {
            m_overlaps->push_back({{std::min(a, b), std::max(a, b)}, depth});
        }
    }

    std::size_t size() const { return m_pairs.size(); }
    void dropRepeatsFrom(std::size_t first);

    /// Counts tests. Now and then it throws Cancelled if asked to, or Error if the pairs are too
    /// many.
    void tested(std::uint64_t count) {
        m_tests += count;
        if (m_tests >= m_nextCheck) {
            check();
        }
    }
    std::uint64_t tests() const { return m_tests; }

private:
    void check();

    std::vector<Pair>& m_pairs;
    std::vector<Overlap>* m_overlaps;
    const Progress* m_progress;
    std::uint64_t m_tests = 0;
    std::uint64_t m_nextCheck = 0;
};

/// Narrows a search down. It may name too many bodies, in any order and more than once, but never
/// too few. The Store makes the exact tests, which is why all indexes give the same answers.
template <int D>
class Index {
public:
    virtual ~Index() = default;

    /// `isRefresh` is false when it only has to take in additions.
    virtual void update(const Members<D>& members, bool isRefresh) = 0;

    virtual void within(const Bounds<D>& bounds, std::vector<Slot>& found,
                        Trace<D>* trace) const = 0;
    virtual void along(const Segment<D>& segment, std::vector<Slot>& found,
                       Trace<D>* trace) const = 0;
    virtual void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const = 0;
    /// Here no pair may come twice.
    virtual void pairs(PairList& list) const = 0;

    virtual void outline(std::vector<Region<D>>& regions) const = 0;
    virtual std::size_t bytes() const = 0;
};

/// `settings.index` is not Auto.
template <int D>
std::unique_ptr<Index<D>> makeIndex(const IndexSettings& settings);

template <class T>
std::size_t bytesOf(const std::vector<T>& items) {
    return items.capacity() * sizeof(T);
}

template <int D>
double distanceSquared(const Vector<D>& a, const Vector<D>& b) {
    return glm::dot(a - b, a - b);
}

} // namespace shoal::spatial
