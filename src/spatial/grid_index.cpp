#include "core/parallel.h"
#include "spatial/body_statistics.h"
#include "spatial/grid_level.h"
#include "spatial/indexes.h"

namespace shoal::spatial {
namespace {

/// Rounds to the nearest of 1, 1.5, 2, 3, 4, 6 and so on, so that the cell size does not change at
/// every refresh.
double roundCellSize(double size) {
    int exponent = 0;
    const double fraction = std::frexp(size, &exponent);
    return std::ldexp(std::round(fraction * 4) / 4, exponent);
}

/// A hierarchical uniform grid with one level for each size class, so that a few large bodies do
/// not force large cells on all the others. It is rebuilt at every refresh.
template <int D>
class GridIndex final : public Index<D> {
public:
    explicit GridIndex(const IndexSettings& settings) : m_cellSize(settings.cellSize) {
        m_levels.fill(GridLevel<D>(settings.usesThreads));
    }

    void update(const Members<D>& members, bool /*isRefresh*/) override {
        m_levelCount = 0;
        if (members.list.empty()) {
            return;
        }
        const double finest = m_cellSize > smallestSide ? m_cellSize : chooseCellSize(members);
        if (const double reach = largestReachOf(members, finest); sideFor(reach) <= finest) {
            m_levels[m_levelCount++].fill(members, finest, reach, 0);
            return;
        }
        std::array<double, classCount> reaches{};
        for (std::vector<Slot>& list : m_classes) {
            list.clear();
        }
        for (const Slot slot : members.list) {
            const double reach = members.bodies[slot].reach();
            std::size_t sizeClass = 0;
            for (double side = finest; sideFor(reach) > side && sizeClass + 1 < classCount;
                 side *= classRatio) {
                ++sizeClass;
            }
            m_classes[sizeClass].push_back(slot);
            reaches[sizeClass] = std::max(reaches[sizeClass], reach);
        }
        for (std::size_t sizeClass = 0; sizeClass < classCount; ++sizeClass) {
            const Members<D> level{members.bodies, m_classes[sizeClass]};
            if (!level.list.empty()) {
                const double spacing = sizeClass > 0 ? roundCellSize(spacingOf(level)) : 0;
                m_levels[m_levelCount].fill(
                    level, std::max({finest, spacing, sideFor(reaches[sizeClass])}),
                    reaches[sizeClass], int(m_levelCount));
                ++m_levelCount;
            }
        }
    }

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const override {
        for (const GridLevel<D>& level : levels()) {
            level.within(bounds, found, trace);
        }
    }
    void along(const Segment<D>& segment, std::vector<Slot>& found,
               Trace<D>* trace) const override {
        for (const GridLevel<D>& level : levels()) {
            level.along(segment, found, trace);
        }
    }
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const override {
        for (const GridLevel<D>& level : levels()) {
            level.nearest(point, set, trace);
        }
    }
    void pairs(PairList& list) const override {
        for (std::size_t i = 0; i < m_levelCount; ++i) {
            m_levels[i].pairs(list);
            for (const GridLevel<D>& coarser : levels().subspan(i + 1)) {
                coarser.pairsWith(m_levels[i], list);
            }
        }
    }

    void outline(std::vector<Region<D>>& regions) const override {
        for (const GridLevel<D>& level : levels()) {
            level.outline(regions);
        }
    }
    std::size_t bytes() const override {
        std::size_t total = 0;
        for (std::size_t i = 0; i < classCount; ++i) {
            total += m_levels[i].bytes() + bytesOf(m_classes[i]);
        }
        return total;
    }

private:
    static constexpr double smallestSide = 1e-100;
    static constexpr std::size_t classCount = 24;
    /// The ratio between the largest body sizes of two consecutive size classes.
    static constexpr double classRatio = 3;

    static double sideFor(double reach) { return 2 * reach * GridLevel<D>::slack; }

    /// Returns the largest reach of a body, or else that of one which is too large for the cells.
    double largestReachOf(const Members<D>& members, double cellSize) const {
        const auto largestIn = [&](std::size_t begin, std::size_t end) {
            double largest = 0;
            for (std::size_t i = begin; i < end && sideFor(largest) <= cellSize; ++i) {
                largest = std::max(largest, members.bodies[members.list[i]].reach());
            }
            return largest;
        };
        const std::size_t count = members.list.size();
        return std::ranges::max(mapBlocks(count, m_levels.front().bodiesPerTask(count), largestIn));
    }

    /// Aims for about one body per cell, but keeps cells wide enough for the smallest quarter of
    /// the bodies.
    static double chooseCellSize(const Members<D>& members) {
        const double side =
            std::max(roundCellSize(spacingOf(members)), sideFor(radiusQuantile(members, 0.25)));
        return side > smallestSide ? side : 1;
    }

    std::span<const GridLevel<D>> levels() const { return std::span(m_levels).first(m_levelCount); }

    double m_cellSize;
    std::array<std::vector<Slot>, classCount> m_classes;
    std::array<GridLevel<D>, classCount> m_levels;
    std::size_t m_levelCount = 0;
};

} // namespace

template <int D>
std::unique_ptr<Index<D>> makeGridIndex(const IndexSettings& settings) {
    return std::make_unique<GridIndex<D>>(settings);
}

template std::unique_ptr<Index<2>> makeGridIndex(const IndexSettings&);
template std::unique_ptr<Index<3>> makeGridIndex(const IndexSettings&);

} // namespace shoal::spatial
