// The part of Store that finds all overlapping pairs.

#include "spatial/index.h"
#include "spatial/scratch.h"
#include "spatial/store.h"

#include <array>
#include <bit>
#include <numeric>

namespace shoal::spatial {
namespace {

/// Sorts the overlaps by their first and then their second slot. Long lists use a radix sort.
void sortOverlaps(std::vector<Overlap>& overlaps, Slot slotCount) {
    constexpr std::size_t fewPairs = 256;
    constexpr int widestDigit = 12;
    if (overlaps.size() <= fewPairs) {
        std::ranges::sort(overlaps, {}, &Overlap::pair);
        return;
    }
    const int slotBits = int(std::bit_width(slotCount - 1));
    const int passes = (2 * slotBits + widestDigit - 1) / widestDigit;
    const int digitBits = (2 * slotBits + passes - 1) / passes;
    Scratch<Overlap> sorted;
    sorted->resize(overlaps.size());
    std::array<std::uint32_t, 1 << widestDigit> starts{};
    for (int pass = 0; pass < passes; ++pass) {
        const auto digitOf = [=](Pair pair) {
            return ((std::uint64_t(pair.a) << slotBits | pair.b) >> (pass * digitBits)) &
                   ((1U << digitBits) - 1);
        };
        starts.fill(0);
        for (const Overlap& overlap : overlaps) {
            ++starts[digitOf(overlap.pair)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Overlap& overlap : overlaps) {
            (*sorted)[starts[digitOf(overlap.pair)]++] = overlap;
        }
        overlaps.swap(*sorted);
    }
}

} // namespace

template <int D>
void Store<D>::findAmong(const Layer& layer, const Options<D>& options,
                         std::vector<Overlap>& overlaps) const {
    Scratch<Pair> pairs;
    PairList list(*pairs, m_settings.wrap ? nullptr : &overlaps, options.progress);
    layer.index->pairs(list);

    Scratch<Slot> found;
    const auto pairWithLayer = [&](Slot slot, const Layer& others) {
        found->clear();
        gather(others, m_bodies[slot].center, m_bodies[slot].shape, *found, nullptr);
        const std::size_t first = list.size();
        for (const Slot other : *found) {
            list.add(slot, other);
        }
        list.removeDuplicatesFrom(first);
        list.tested(found->size());
    };
    // If two bodies meet across the world's edge, at least one of them extends beyond that edge.
    for (std::size_t i = 0; m_settings.wrap && i < layer.members.size(); ++i) {
        Bounds<D> both = m_bodies[layer.members[i]].bounds();
        both.include(*m_settings.wrap);
        if (both != *m_settings.wrap) {
            pairWithLayer(layer.members[i], layer);
        }
    }
    if (layer.mark == moving) {
        const bool fewerStill = m_still.members.size() < layer.members.size();
        for (const Slot slot : (fewerStill ? m_still : layer).members) {
            pairWithLayer(slot, fewerStill ? layer : m_still);
        }
    }
    if (options.trace) {
        options.trace->tests += list.tests();
    }

    // The exact tests run in the index's order, which has good cache locality.
    for (const Pair pair : *pairs) {
        const Body<D>& a = m_bodies[pair.a];
        const Body<D>& b = m_bodies[pair.b];
        const double depth = overlapOf(a.shape, b.shape, offset(a.center, b.center));
        if (depth >= 0 && pair.a != pair.b) {
            overlaps.push_back({pair, depth});
        }
    }
    // A pair may have been found twice: once inside the world and once across its edge.
    if (!options.anyOrder || m_settings.wrap || layer.mark == still) {
        sortOverlaps(overlaps, slotCount());
        const auto repeats = std::ranges::unique(overlaps, {}, &Overlap::pair);
        overlaps.erase(repeats.begin(), repeats.end());
    }
}

template <int D>
void Store<D>::findOverlaps(const Options<D>& options, std::vector<Overlap>& overlaps) const {
    catchUp();
    findAmong(m_moving, options, overlaps);
    if (m_still.members.empty()) {
        return;
    }
    if (const std::scoped_lock lock(m_mutex); !m_stillOverlaps) {
        std::vector<Overlap> amongStill;
        findAmong(m_still, options, amongStill);
        m_stillOverlaps = std::move(amongStill);
    }
    const auto middle =
        overlaps.insert(overlaps.end(), m_stillOverlaps->begin(), m_stillOverlaps->end());
    if (!options.anyOrder) {
        std::ranges::inplace_merge(overlaps, middle, {}, &Overlap::pair);
    }
}

template void Store<2>::findOverlaps(const Options<2>&, std::vector<Overlap>&) const;
template void Store<3>::findOverlaps(const Options<3>&, std::vector<Overlap>&) const;

} // namespace shoal::spatial
