// The part of Store that finds the nearest neighbours of all its bodies at once.

#include "spatial/body_statistics.h"
#include "spatial/point_tree.h"
#include "spatial/store.h"

namespace shoal::spatial {

template <int D>
void Store<D>::findNearestOfEach(std::size_t count, const TakeNearest& take) const {
    std::vector<Slot> slots;
    slots.reserve(size());
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        if (holds(slot)) {
            slots.push_back(slot);
        }
    }
    std::vector<Hit> hits;
    const auto queryExactly = [&](Slot slot) {
        hits.clear();
        find(Nearest<D>{m_bodies[slot].center}, {.maximum = count}, hits);
        return take(slot, hits);
    };
    if (m_settings.wrap || count == 0 || count > PointTree::maxNeighbours ||
        count >= slots.size()) {
        for (std::size_t i = 0; i < slots.size() && queryExactly(slots[i]); ++i) {
        }
        return;
    }

    const Bounds<D> bulk = trimmedBoundsOf(Members<D>{m_bodies, slots});
    std::vector<PointTree::Point> points(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Vector<D> position =
            glm::clamp(m_bodies[slots[i]].center - (bulk.min + bulk.max) / 2.0,
                       -PointTree::maxCoordinate, PointTree::maxCoordinate);
        points[i] = {{position[0], position[1], D == 3 ? position[D - 1] : 0}, slots[i]};
    }
    const PointTree tree(std::move(points));
    std::vector<Vector<D>> centers(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        centers[i] = m_bodies[tree.points[i].slot].center;
    }

    proposeNeighbours(
        tree, count, [&](std::uint32_t own, std::span<const std::uint32_t> near, float beyond) {
            // These are generous bounds on the rounding error of the single-precision tree.
            constexpr double relativeError = 1e-6;
            constexpr double underflowMargin = 1e-15;
            hits.resize(count);
            for (std::size_t rank = 0; rank < count; ++rank) {
                hits[rank] = {distanceSquared(centers[near[rank]], centers[own]),
                              tree.points[near[rank]].slot};
            }
            if (!std::ranges::is_sorted(hits)) {
                std::ranges::sort(hits);
            }
            for (Hit& hit : hits) {
                hit.measure = std::sqrt(hit.measure);
            }
            const auto& [position, slot] = tree.points[own];
            const double rounding =
                (std::abs(position.x) + std::abs(position.y) + std::abs(position.z) + beyond) *
                    relativeError +
                underflowMargin;
            return hits.back().measure < beyond - rounding ? take(slot, hits) : queryExactly(slot);
        });
}

template void Store<2>::findNearestOfEach(std::size_t, const TakeNearest&) const;
template void Store<3>::findNearestOfEach(std::size_t, const TakeNearest&) const;

} // namespace shoal::spatial
