#pragma once

#include "spatial/sphere_filter.h"

namespace shoal::spatial {

/// One level of the grid index: a spatial hash of bodies that are no wider than a cell, sorted by
/// the cell that contains their centre.
///
/// The grid is unbounded. Cell (x, y, z) has the key x + y·Sy + z·Sz, modulo the table's size. So
/// the bodies in a row of cells are contiguous, and distant outliers merely share keys with other
/// bodies.
template <int D>
class GridLevel {
public:
    /// A cell is this factor wider than its widest body, to allow for rounding in cell coordinates.
    static constexpr double slack = 1.001;

    explicit GridLevel(bool usesThreads = false) : m_usesThreads(usesThreads) {}

    /// Rebuilds the level. There must be at least one member, and `reach` must be the largest
    /// bounding radius among the members.
    void fill(const Members<D>& members, double cellSize, double reach, int depth);

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const;
    void along(const Segment<D>& segment, std::vector<Slot>& found, Trace<D>* trace) const;
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const;
    void pairs(PairList& list) const;
    void pairsWith(const GridLevel& other, PairList& list) const;

    void outline(std::vector<Region<D>>& regions) const;
    std::size_t bytes() const;
    /// Returns how many of so many bodies one thread takes at a time.
    std::size_t bodiesPerTask(std::size_t count) const;

private:
    /// This offset keeps cell coordinates positive, so that truncation rounds them down.
    static constexpr double cellBias = 0x1p40;

    using Coordinates = glm::vec<D, std::int64_t>;
    /// A box of cells that includes both of its corners.
    struct Block {
        Coordinates first;
        Coordinates last;
    };
    struct Ball {
        Vector<D> center;
        double reach;
    };

    void layOutTable(const Bounds<D>& bulk, std::size_t count);
    void sortByKey();
    Coordinates cellOf(const Vector<D>& point) const;
    std::size_t keyOf(const Coordinates& cell) const;
    Bounds<D> boundsOf(const Block& block) const;
    Block blockAround(const Bounds<D>& centers) const;
    /// Estimates the cost of searching a block, in units of one row lookup.
    double costOf(const Block& block) const;
    double likelyRadius(const Vector<D>& point, std::size_t count) const;
    double costOfSearching(const GridLevel& other) const;

    /// Calls `visit(begin, end)` for the bodies in `cells` consecutive cells, starting at `key`.
    /// There are two calls if the cells wrap around the end of the table.
    template <class Visit>
    void forEachRun(std::size_t key, std::size_t cells, Visit visit) const;
    /// Calls `visit(begin, end)` for the range of bodies in each row of the block. If scanning all
    /// bodies is cheaper, it does that instead and returns true.
    template <class Visit>
    bool forEachRun(const Block& block, Trace<D>* trace, Visit visit) const;
    /// Returns whether two cells of the block may share a key, so that a body could be visited
    /// twice.
    bool mayShareKeys(const Block& block) const;
    /// Returns the bodies in `runs` that may touch `probe`. They are stored in `buffer`.
    std::span<std::uint32_t> filterRuns(const typename SphereFilter<D>::Sphere& probe,
                                        std::span<const Run> runs,
                                        std::vector<std::uint32_t>& buffer) const;
    void addPair(std::size_t own, const GridLevel& other, std::size_t theirs, PairList& list) const;
    void pairsOf(Run bodies, PairList& list) const;

    bool m_usesThreads;
    double m_cellSize = 1;
    double m_cellsPerUnit = 1;
    double m_reach = 0;
    double m_minReach = 0;
    int m_depth = 0;
    bool m_allSpheres = false;
    /// The bounding box of all the centres.
    Bounds<D> m_extent;
    Coordinates m_strides{1};
    std::size_t m_keyMask = 0;
    /// The index of the first body of each key, followed by the total number of bodies.
    std::vector<std::uint32_t> m_starts;
    std::vector<Ball> m_balls;
    SphereFilter<D> m_filter;
    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_keys;
    /// The keys in the order of the members, before they are sorted.
    std::vector<std::uint32_t> m_unsortedKeys;
};

} // namespace shoal::spatial
