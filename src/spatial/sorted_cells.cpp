#include "spatial/sorted_cells.h"

#include <algorithm>
#include <numeric>

namespace shoal::spatial {
namespace {

/// This margin allows for rounding in distances that callers compute in single precision.
constexpr double slack = 1.0005;

} // namespace

CellTable::CellTable(double side, const Vec3& extent, bool periodic, int dimensions,
                     std::size_t maxCells) {
    const double width = side * slack * slack;
    Vec3 wanted(1);
    for (int axis = 0; axis < dimensions; ++axis) {
        // In a non-periodic world, two extra cells keep the ends of the table apart.
        wanted[axis] = std::clamp(std::floor(extent[axis] / width) + (periodic ? 0 : 2), 1.0, 1e15);
    }
    Vec3 counts = glm::min(wanted, double(maxCells));
    while (counts.x * counts.y * counts.z > double(maxCells)) {
        double& longest = counts[counts.x > std::max(counts.y, counts.z) ? 0
                                 : counts.y > counts.z                   ? 1
                                                                         : 2];
        longest = std::floor(longest * 0.9);
    }
    for (int axis = 0; axis < dimensions; ++axis) {
        const double inPeriod = std::floor(wanted[axis] / counts[axis]) * counts[axis];
        const int finer = axis == 0 ? cellsPerSideAlongX : 1;
        m_axes[axis] = {finer * (periodic ? inPeriod / extent[axis] : 1 / width),
                        std::uint32_t(finer * counts[axis])};
    }
}

std::array<Run, 2> CellTable::Axis::around(std::uint32_t first, std::uint32_t last,
                                           double reach) const {
    const double cells = reach * slack * cellsPerMetre + 1;
    const std::uint32_t more = cells < count ? std::uint32_t(cells) : count;
    if (last - first + 1 + 2 * more >= count) {
        return {{{0, count}}};
    }
    const std::uint32_t end = last + 1 + more;
    if (first < more) {
        return {{{0, end}, {count + first - more, count}}};
    }
    return end > count ? std::array<Run, 2>{{{0, end - count}, {first - more, count}}}
                       : std::array<Run, 2>{{{first - more, end}}};
}

void SortedCells::sort(std::span<const std::uint32_t> cellOfItem, std::uint32_t cellCount) {
    // The counts are stored two entries ahead, so that after the scatter pass `m_starts[cell]` is
    // the start of that cell's items.
    m_starts.assign(std::size_t(cellCount) + 2, 0);
    for (const std::uint32_t cell : cellOfItem) {
        ++m_starts[cell + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_order.resize(cellOfItem.size());
    for (std::uint32_t item = 0; item < cellOfItem.size(); ++item) {
        m_order[m_starts[cellOfItem[item] + 1]++] = item;
    }
}

} // namespace shoal::spatial
