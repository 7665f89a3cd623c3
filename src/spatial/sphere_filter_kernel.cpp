// The SIMD implementation of SphereFilter::findNear.

#include "spatial/sphere_filter.h"

#include <algorithm>
#include <array>
#include <bit>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spatial/sphere_filter_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shoal::spatial::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The numbers of the lanes that are set in a mask, packed to the front, and their count.
struct PackedLanes {
    std::array<std::uint32_t, 4> lanes;
    std::uint32_t count;
};

/// One entry for each mask of four lanes. This lookup is faster than Highway's Compress.
constexpr std::array<PackedLanes, 16> packedLanes = [] {
    std::array<PackedLanes, 16> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        for (unsigned rest = mask; rest != 0; rest &= rest - 1) {
            table[mask].lanes[table[mask].count++] = std::uint32_t(std::countr_zero(rest));
        }
    }
    return table;
}();

template <int D>
HWY_INLINE std::size_t findNear(const SphereFilter<D>& filter,
                                const typename SphereFilter<D>::Sphere& probe,
                                std::span<const Run> runs, std::uint32_t* out) {
    static_assert(packedLanes.size() == 1U << SphereFilter<D>::width);
    const hn::CappedTag<float, SphereFilter<D>::width> floats;

    const hn::RebindToUnsigned<decltype(floats)> indices;
    const auto lanes = std::uint32_t(hn::Lanes(floats));

    // In 2D, the z column and the probe's z are not used.
    const float* xs = filter.column(0);
    const float* ys = filter.column(1);
    const float* zs = filter.column(D - 1);
    const float* radii = filter.column(D);
    const auto x = hn::Set(floats, probe[0]);
    const auto y = hn::Set(floats, probe[1]);
    const auto z = hn::Set(floats, probe[D - 1]);
    const auto radius = hn::Set(floats, probe[D]);

    std::size_t found = 0;
    for (const Run& run : runs) {
        const std::uint32_t end = run.end;
        std::uint32_t first = run.begin;
        // Most runs are short, and testing an empty one costs less than mispredicting a branch.
        do {
            const auto dx = hn::Sub(hn::LoadU(floats, xs + first), x);
            const auto dy = hn::Sub(hn::LoadU(floats, ys + first), y);
            auto squared = hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy));
            if constexpr (D == 3) {
                const auto dz = hn::Sub(hn::LoadU(floats, zs + first), z);
                squared = hn::Add(squared, hn::Mul(dz, dz));
            }
            const auto reach = hn::Add(hn::LoadU(floats, radii + first), radius);
            std::array<std::uint8_t, 8> isNear{};
            hn::StoreMaskBits(floats, hn::Le(squared, hn::Mul(reach, reach)), isNear.data());
            const unsigned inRun = (1U << std::min(end - first, lanes)) - 1;
            const PackedLanes& packed = packedLanes[isNear[0] & inRun];
            hn::StoreU(hn::Add(hn::LoadU(indices, packed.lanes.data()), hn::Set(indices, first)),
                       indices, out + found);
            found += packed.count;
            first += lanes;
        } while (first < end);
    }
    return found;
}

std::size_t findNear2d(const SphereFilter<2>& filter, const SphereFilter<2>::Sphere& probe,
                       std::span<const Run> runs, std::uint32_t* out) {
    return findNear(filter, probe, runs, out);
}

std::size_t findNear3d(const SphereFilter<3>& filter, const SphereFilter<3>::Sphere& probe,
                       std::span<const Run> runs, std::uint32_t* out) {
    return findNear(filter, probe, runs, out);
}

} // namespace
} // namespace shoal::spatial::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shoal::spatial {

HWY_EXPORT(findNear2d);
HWY_EXPORT(findNear3d);

template <>
std::size_t SphereFilter<2>::findNear(const Sphere& probe, std::span<const Run> runs,
                                      std::uint32_t* out) const {
    return HWY_DYNAMIC_DISPATCH(findNear2d)(*this, probe, runs, out);
}

template <>
std::size_t SphereFilter<3>::findNear(const Sphere& probe, std::span<const Run> runs,
                                      std::uint32_t* out) const {
    return HWY_DYNAMIC_DISPATCH(findNear3d)(*this, probe, runs, out);
}

} // namespace shoal::spatial
#endif
