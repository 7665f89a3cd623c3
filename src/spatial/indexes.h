#pragma once

#include "spatial/index.h"

/// The factories of the five indexes, and linear scans over entries, which the array, the trees and
/// the sweep share.
namespace shoal::spatial {

template <int D>
std::unique_ptr<Index<D>> makeArrayIndex();
/// Creates a binary tree or a power tree (a quadtree or an octree), as `settings` says.
template <int D>
std::unique_ptr<Index<D>> makeTreeIndex(const IndexSettings& settings);
template <int D>
std::unique_ptr<Index<D>> makeGridIndex(const IndexSettings& settings);
template <int D>
std::unique_ptr<Index<D>> makeSweepIndex();

/// An index's own copy of one body's bounding box and centre.
template <int D>
struct Entry {
    Bounds<D> bounds;
    Vector<D> center;
    Slot slot;
};

/// Updates the entries from the members without changing their order. New members are appended.
template <int D>
void updateEntries(std::vector<Entry<D>>& entries, const Members<D>& members) {
    std::vector<std::uint8_t> unplaced(members.bodies.size());
    for (const Slot slot : members.list) {
        unplaced[slot] = 1;
    }
    const auto entryOf = [&](Slot slot) {
        return Entry<D>{members.bodies[slot].bounds(), members.bodies[slot].center, slot};
    };
    std::size_t kept = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (const Slot slot = entries[i].slot; std::exchange(unplaced[slot], 0)) {
            entries[kept++] = entryOf(slot);
        }
    }
    entries.resize(kept);
    entries.reserve(members.list.size());
    for (const Slot slot : members.list) {
        if (unplaced[slot]) {
            entries.push_back(entryOf(slot));
        }
    }
}

/// Appends the slots of the entries whose bounds pass `test`.
template <int D, class Test>
void collect(std::span<const Entry<D>> entries, Test test, std::vector<Slot>& found,
             Trace<D>* trace) {
    for (const Entry<D>& entry : entries) {
        if (test(entry.bounds)) {
            found.push_back(entry.slot);
        }
    }
    if (trace) {
        trace->tests += entries.size();
    }
}

template <int D>
void offerAll(std::span<const Entry<D>> entries, const Vector<D>& point, NearestSet<D>& set,
              Trace<D>* trace) {
    for (const Entry<D>& entry : entries) {
        set.offer(entry.slot, distanceSquared(entry.center, point));
    }
    if (trace) {
        trace->tests += entries.size();
    }
}

template <int D>
void pairWith(const Entry<D>& one, std::span<const Entry<D>> others, PairList& list) {
    const Bounds<D> bounds = one.bounds;
    for (const Entry<D>& other : others) {
        if (bounds.meets(other.bounds)) {
            list.add(one.slot, other.slot);
        }
    }
    list.tested(others.size());
}

template <int D>
void pairAmong(std::span<const Entry<D>> entries, PairList& list) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        pairWith(entries[i], entries.subspan(i + 1), list);
    }
}

template <int D>
auto overlapTest(const Bounds<D>& bounds) {
    return [&bounds](const Bounds<D>& other) { return bounds.meets(other); };
}

template <int D>
auto overlapTest(const Segment<D>& segment) {
    return [&segment](const Bounds<D>& other) { return spanWithin(segment, other).has_value(); };
}

} // namespace shoal::spatial
