#include "spatial/grid_level.h"

#include "core/math.h"
#include "core/parallel.h"
#include "spatial/body_statistics.h"
#include "spatial/scratch.h"

#include <hwy/base.h>
#include <hwy/cache_control.h>

#include <bit>
#include <mutex>
#include <numbers>
#include <numeric>

namespace shoal::spatial {
namespace {

constexpr double keysPerBody = 2;
/// Fewer bodies than this are not worth moving between the cores' caches.
constexpr std::size_t fewestForThreads = 32'768;
/// Looking up a row of cells costs about as much as testing this many bodies.
constexpr double bodiesPerRow = 4;

} // namespace

template <int D>
void GridLevel<D>::fill(const Members<D>& members, double cellSize, double reach, int depth) {
    m_cellSize = cellSize;
    m_cellsPerUnit = 1 / cellSize;
    m_reach = reach;
    m_depth = depth;
    const Bounds<D> bulk = trimmedBoundsOf(members);
    layOutTable(bulk, members.list.size());

    const std::size_t count = members.list.size();
    m_unsortedKeys.resize(count);
    m_keys.resize(count);
    m_slots.resize(count);
    m_balls.resize(count);
    m_filter.resize(count, (bulk.min + bulk.max) / 2.0, m_cellsPerUnit);
    m_extent = {};
    m_allSpheres = true;
    m_minReach = reach;
    std::mutex merging;
    parallelFor(count, bodiesPerTask(count), [&](std::size_t begin, std::size_t end) {
        Bounds<D> extent;
        bool allSpheres = true;
        double minReach = reach;
        for (std::size_t i = begin; i < end; ++i) {
            const Body<D>& body = members.bodies[members.list[i]];
            for (int axis = 0; axis < D; ++axis) {
                extent.min[axis] = std::min(extent.min[axis], body.center[axis]);
                extent.max[axis] = std::max(extent.max[axis], body.center[axis]);
            }
            allSpheres &= body.shape.isRound();
            minReach = std::min(minReach, body.reach());
            m_unsortedKeys[i] = std::uint32_t(keyOf(cellOf(body.center)));
        }
        const std::scoped_lock lock(merging);
        m_extent.include(extent);
        m_allSpheres &= allSpheres;
        m_minReach = std::min(m_minReach, minReach);
    });
    sortByKey();
    parallelFor(count, bodiesPerTask(count), [&](std::size_t begin, std::size_t end) {
        constexpr std::size_t lookAhead = 16;
        for (std::size_t i = begin; i < end; ++i) {
            m_keys[i] = m_unsortedKeys[m_slots[i]];
            m_slots[i] = members.list[m_slots[i]];
        }
        for (std::size_t i = begin; i < end; ++i) {
            const Body<D>& later = members.bodies[m_slots[std::min(i + lookAhead, end - 1)]];
            hwy::Prefetch(&later.center);
            hwy::Prefetch(&later.shape.radius);
            const Body<D>& body = members.bodies[m_slots[i]];
            const double own = body.reach();
            m_balls[i] = {body.center, own};
            m_filter.set(i, m_filter.convert(body.center, own));
        }
    });
}

template <int D>
std::size_t GridLevel<D>::bodiesPerTask(std::size_t count) const {
    return m_usesThreads && count >= fewestForThreads ? 4096 : count;
}

/// This is a counting sort, which leaves the members' indices in `m_slots`. The counts are stored
/// two entries ahead, so that after the scatter pass `m_starts[key]` is the start of that key's
/// bodies.
template <int D>
void GridLevel<D>::sortByKey() {
    m_starts.assign(m_keyMask + 3, 0);
    for (const std::uint32_t key : m_unsortedKeys) {
        ++m_starts[key + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::uint32_t member = 0; const std::uint32_t key : m_unsortedKeys) {
        m_slots[m_starts[key + 1]++] = member++;
    }
}

template <int D>
HWY_INLINE auto GridLevel<D>::cellOf(const Vector<D>& point) const -> Coordinates {
    Coordinates cell;
    for (int axis = 0; axis < D; ++axis) {
        cell[axis] =
            std::int64_t(std::clamp(point[axis] * m_cellsPerUnit + cellBias, 0.0, 2 * cellBias));
    }
    return cell;
}

/// Chooses the table's strides and size. Each cell within `bulk` gets its own key if that fits the
/// budget of keys per body. Otherwise the longest axes are shortened, and wrap around sooner.
template <int D>
void GridLevel<D>::layOutTable(const Bounds<D>& bulk, std::size_t count) {
    constexpr double minCells = 5;
    Vector<D> cells = glm::min(glm::ceil(bulk.size() * m_cellsPerUnit), 1e9) + minCells;
    const auto product = [&] { return cells[0] * cells[1] * (D == 3 ? cells[D - 1] : 1); };
    while (product() > keysPerBody * double(count) && largestOf(cells) > 2 * minCells) {
        double& longest = cells[longestAxis<D>({Vector<D>(0), cells})];
        longest = std::floor(longest * 0.7);
    }
    for (int axis = 1; axis < D; ++axis) {
        m_strides[axis] = m_strides[axis - 1] * (std::int64_t(cells[axis - 1]) | 1);
    }
    m_keyMask = std::bit_ceil(std::size_t(product())) - 1;
}

template <int D>
std::size_t GridLevel<D>::keyOf(const Coordinates& cell) const {
    std::size_t key = 0;
    for (int axis = 0; axis < D; ++axis) {
        key += std::size_t(cell[axis]) * std::size_t(m_strides[axis]);
    }
    return key & m_keyMask;
}

template <int D>
Bounds<D> GridLevel<D>::boundsOf(const Block& block) const {
    return {(Vector<D>(block.first) - cellBias) * m_cellSize,
            (Vector<D>(block.last) - cellBias + 1.0) * m_cellSize};
}

template <int D>
auto GridLevel<D>::blockAround(const Bounds<D>& centers) const -> Block {
    return {cellOf(glm::max(centers.min, m_extent.min)),
            cellOf(glm::min(centers.max, m_extent.max))};
}

template <int D>
double GridLevel<D>::costOf(const Block& block) const {
    const Vector<D> cells = glm::max(Vector<D>(block.last - block.first) + 1.0, 0.0);
    const double perRow =
        1 + cells[0] * double(m_balls.size()) / double(m_keyMask + 1) / bodiesPerRow;
    return cells[0] == 0 ? 0 : perRow * cells[1] * (D == 3 ? cells[D - 1] : 1);
}

template <int D>
template <class Visit>
HWY_INLINE void GridLevel<D>::forEachRun(std::size_t key, std::size_t cells, Visit visit) const {
    const std::size_t keys = m_keyMask + 1;
    visit(m_starts[key], m_starts[std::min(key + cells, keys)]);
    if (key + cells > keys) [[unlikely]] {
        visit(0, m_starts[std::min(key + cells - keys, key)]);
    }
}

template <int D>
template <class Visit>
bool GridLevel<D>::forEachRun(const Block& block, Trace<D>* trace, Visit visit) const {
    const auto counted = [&](std::size_t begin, std::size_t end) {
        if (trace) {
            trace->tests += end - begin;
        }
        visit(begin, end);
    };
    const double cost = costOf(block);
    if (cost * bodiesPerRow > double(m_balls.size())) {
        if (trace) {
            trace->visited.push_back({boundsOf(blockAround(m_extent)), m_depth});
        }
        counted(0, m_balls.size());
        return true;
    }
    if (cost == 0) {
        return false;
    }
    if (trace) {
        trace->visited.push_back({boundsOf(block), m_depth});
    }
    const auto width = std::size_t(block.last[0] - block.first[0] + 1);
    for (Coordinates row = block.first; row[D - 1] <= block.last[D - 1];) {
        forEachRun(keyOf(row), width, counted);
        if (++row[1] > block.last[1] && D == 3) {
            row[1] = block.first[1];
            ++row[D - 1];
        }
    }
    return false;
}

template <int D>
void GridLevel<D>::within(const Bounds<D>& bounds, std::vector<Slot>& found,
                          Trace<D>* trace) const {
    const double reach = m_reach * slack;
    forEachRun(blockAround({bounds.min - reach, bounds.max + reach}), trace,
               [&](std::size_t begin, std::size_t end) {
                   for (std::size_t i = begin; i < end; ++i) {
                       const double own = m_balls[i].reach * slack;
                       if (bounds.distanceSquaredTo(m_balls[i].center) <= own * own) {
                           found.push_back(m_slots[i]);
                       }
                   }
               });
}

/// Cuts the segment into pieces about two cells long, and searches the block of cells around each.
template <int D>
void GridLevel<D>::along(const Segment<D>& segment, std::vector<Slot>& found,
                         Trace<D>* trace) const {
    const double reach = m_reach * slack;
    const auto span = spanWithin<D>(segment, {m_extent.min - reach, m_extent.max + reach});
    if (!span) {
        return;
    }
    const auto [enter, leave] = *span;
    const double length = glm::distance(segment.from, segment.to);
    const double wanted =
        std::ceil(length * (leave - enter) / (2 * std::max(m_cellSize, segment.radius)));
    const double rowsPerPiece = D == 2 ? 4 : 16;
    const int pieces = wanted * rowsPerPiece * bodiesPerRow > double(m_balls.size())
                           ? 1
                           : std::max(1, int(wanted));
    const auto margin = Shape<D>::sphere(segment.radius + reach + 1e-12 * length);
    for (int piece = 0; piece < pieces; ++piece) {
        Bounds<D> centers;
        for (const int end : {piece, piece + 1}) {
            centers.include(Bounds<D>::around(
                segment.at(std::lerp(enter, leave, double(end) / pieces)), margin));
        }
        if (forEachRun(blockAround(centers), trace, [&](std::size_t begin, std::size_t end) {
                for (std::size_t i = begin; i < end; ++i) {
                    if (spanWithin(segment,
                                   Bounds<D>::around(m_balls[i].center,
                                                     Shape<D>::sphere(m_balls[i].reach)))) {
                        found.push_back(m_slots[i]);
                    }
                }
            })) {
            return;
        }
    }
}

/// Searches ever larger spheres, until one contains every body that could still enter the set.
template <int D>
void GridLevel<D>::nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const {
    const double outside = std::sqrt(m_extent.distanceSquaredTo(point));
    Scratch<Run> runs;
    Scratch<std::uint32_t> buffer;
    // The squared radius of the previous round. The bodies within it have been offered already.
    double offeredSquared = -1;
    for (double depth = likelyRadius(point, set.wanted());; depth *= 1.4) {
        const double radiusSquared =
            std::min(set.limitSquared(), (outside + depth) * (outside + depth));
        const Bounds<D> cube = Bounds<D>::around(point, Shape<D>::sphere(std::sqrt(radiusSquared)));
        const Block block = blockAround(cube);
        const bool last =
            costOf(block) * bodiesPerRow > double(m_balls.size()) ||
            (cube.meets({m_extent.min, m_extent.min}) && cube.meets({m_extent.max, m_extent.max}));
        const double limitSquared = last ? set.limitSquared() : radiusSquared;
        // The filter adds each body's radius, but distances here are between centres, so the
        // smallest radius is subtracted first.
        const double radius = std::sqrt(limitSquared);
        const auto probe = m_filter.convert(point, radius - std::min(m_minReach, radius));
        runs->clear();
        forEachRun(block, trace, [&](std::size_t begin, std::size_t end) {
            runs->push_back({std::uint32_t(begin), std::uint32_t(end)});
        });
        for (const std::uint32_t index : filterRuns(probe, *runs, *buffer)) {
            const double squared = distanceSquared(m_balls[index].center, point);
            if (squared <= limitSquared && squared > offeredSquared) {
                set.offer(m_slots[index], squared);
            }
        }
        if (last || set.limitSquared() <= radiusSquared) {
            return;
        }
        offeredSquared = radiusSquared;
    }
}

/// Estimates the radius of a sphere that contains somewhat more than `count` bodies, from the
/// density of the cells around the point.
template <int D>
double GridLevel<D>::likelyRadius(const Vector<D>& point, std::size_t count) const {
    constexpr std::size_t width = 5;
    const std::size_t first = keyOf(cellOf(point)) - width / 2;
    double bodies = 1;
    for (const std::int64_t row : {std::int64_t{0}, m_strides[1], -m_strides[1]}) {
        forEachRun((first + std::size_t(row)) & m_keyMask, width,
                   [&](std::size_t begin, std::size_t end) { bodies += double(end - begin); });
    }
    const double cells = (1.6 * double(count) + 2) * 3 * width / bodies;
    return m_cellSize * (D == 2 ? std::sqrt(cells / std::numbers::pi)
                                : math::cbrt(cells * 0.75 / std::numbers::pi));
}

template <int D>
std::span<std::uint32_t> GridLevel<D>::filterRuns(const typename SphereFilter<D>::Sphere& probe,
                                                  std::span<const Run> runs,
                                                  std::vector<std::uint32_t>& buffer) const {
    std::size_t needed = SphereFilter<D>::width;
    for (const Run run : runs) {
        needed += run.end - run.begin;
    }
    if (needed > buffer.size()) {
        buffer.resize(needed + 64);
    }
    return std::span(buffer).first(m_filter.findNear(probe, runs, buffer.data()));
}

template <int D>
HWY_INLINE void GridLevel<D>::addPair(std::size_t own, const GridLevel& other, std::size_t theirs,
                                      PairList& list) const {
    if (m_allSpheres && other.m_allSpheres && list.takesDepths()) {
        const Ball& a = m_balls[own];
        const Ball& b = other.m_balls[theirs];
        list.add(m_slots[own], other.m_slots[theirs],
                 a.reach + b.reach - glm::length(b.center - a.center));
    } else {
        list.add(m_slots[own], other.m_slots[theirs]);
    }
}

template <int D>
void GridLevel<D>::pairs(PairList& list) const {
    list.fillInParts(m_balls.size(), bodiesPerTask(m_balls.size()),
                     [this](Run bodies, PairList& part) { pairsOf(bodies, part); });
}

/// Uses a half stencil, so that each pair is found once: a body is tested against the rest of its
/// own cell, the next cell, and the three-cell rows that come later in the table.
template <int D>
void GridLevel<D>::pairsOf(Run bodies, PairList& list) const {
    HalfStencil<D> stencil{m_keys, m_starts, m_keyMask, {std::size_t(m_strides[1]) - 1}};
    for (std::size_t row = 1; row < stencil.rows.size(); ++row) {
        stencil.rows[row] =
            std::size_t(m_strides[D - 1] + (std::int64_t(row) - 2) * m_strides[1]) - 1;
    }
    m_filter.findPairs(stencil, bodies, [&](std::span<const NearMask> masks, std::size_t tests) {
        for (const NearMask& mask : masks) {
            for (std::uint32_t bits = mask.bits; bits != 0; bits &= bits - 1) {
                addPair(mask.own, *this, mask.first + std::countr_zero(bits), list);
            }
        }
        list.tested(tests);
    });
}

template <int D>
double GridLevel<D>::costOfSearching(const GridLevel& other) const {
    const double cells = std::min(cellBias, 2 * (m_reach + other.m_reach) * other.m_cellsPerUnit);
    const double each = other.costOf({Coordinates(0), Coordinates(std::int64_t(cells))});
    return double(m_balls.size()) *
           (1 + std::min(each, double(other.m_balls.size()) / bodiesPerRow));
}

template <int D>
void GridLevel<D>::pairsWith(const GridLevel& other, PairList& list) const {
    if (other.costOfSearching(*this) < costOfSearching(other)) {
        other.pairsWith(*this, list);
        return;
    }
    const std::size_t count = other.m_balls.size();
    Scratch<Run> runs;
    Scratch<std::uint32_t> buffer;
    for (std::size_t i = 0; i < m_balls.size(); ++i) {
        const Ball& ball = m_balls[i];
        runs->clear();
        const auto addRun = [&](std::size_t begin, std::size_t end) {
            runs->push_back({std::uint32_t(begin), std::uint32_t(end)});
            list.tested(end - begin);
        };
        const Block block = other.blockAround(
            Bounds<D>::around(ball.center, Shape<D>::sphere(ball.reach + other.m_reach)));
        bool mayRepeat = false;
        if (other.costOf(block) * bodiesPerRow * SphereFilter<D>::width > double(count)) {
            addRun(0, count);
        } else {
            mayRepeat = !other.forEachRun(block, nullptr, addRun) && other.mayShareKeys(block);
        }
        std::span near =
            other.filterRuns(other.m_filter.convert(ball.center, ball.reach), *runs, *buffer);
        if (mayRepeat) {
            std::ranges::sort(near);
            near = near.first(near.size() - std::ranges::unique(near).size());
        }
        for (const std::uint32_t index : near) {
            addPair(i, other, index, list);
        }
    }
}

template <int D>
bool GridLevel<D>::mayShareKeys(const Block& block) const {
    for (int axis = 0; axis < D; ++axis) {
        const std::int64_t room =
            axis + 1 < D ? m_strides[std::min(axis + 1, D - 1)] : std::int64_t(m_keyMask) + 1;
        if (block.last[axis] - block.first[axis] >= room / m_strides[axis]) {
            return true;
        }
    }
    return false;
}

template <int D>
void GridLevel<D>::outline(std::vector<Region<D>>& regions) const {
    for (std::size_t i = 0; i < m_balls.size(); ++i) {
        const Coordinates cell = cellOf(m_balls[i].center);
        if (i == 0 || cell != cellOf(m_balls[i - 1].center)) {
            regions.push_back({boundsOf({cell, cell}), m_depth});
        }
    }
}

template <int D>
std::size_t GridLevel<D>::bytes() const {
    return m_filter.bytes() + bytesOf(m_starts) + bytesOf(m_balls) + bytesOf(m_slots) +
           bytesOf(m_keys) + bytesOf(m_unsortedKeys);
}

template class GridLevel<2>;
template class GridLevel<3>;

} // namespace shoal::spatial
