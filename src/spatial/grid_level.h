#pragma once

#include "spatial/ball_lanes.h"

namespace shoal::spatial {

/// Bodies no wider than a cell, sorted by the cell of their centres.
///
/// The cells go on for ever. Cell (x, y, z) is filed under x + y·Sy + z·Sz in a table that wraps
/// round, so a row of cells is one run of bodies, and bodies far outside the crowd merely share a
/// place in the table with some inside it.
template <int D>
class GridLevel {
public:
    /// A cell is this much wider than its widest body, which covers the rounding of a cell's
    /// number.
    static constexpr double slack = 1.001;

    /// There must be at least one member, and `reach` is the largest of theirs.
    void fill(const Members<D>& members, double cellSize, double reach, int depth);

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const;
    void along(const Segment<D>& segment, std::vector<Slot>& found, Trace<D>* trace) const;
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const;
    void pairs(PairList& list) const;
    void pairsWith(const GridLevel& other, PairList& list) const;

    void outline(std::vector<Region<D>>& regions) const;
    std::size_t bytes() const;

private:
    /// Cell numbers are counted from this far below 0, so that truncation rounds them down.
    static constexpr double cellBias = 0x1p40;

    using Coordinates = glm::vec<D, std::int64_t>;
    /// A block of cells, both corners included.
    struct Block {
        Coordinates first;
        Coordinates last;
    };
    struct Ball {
        Vector<D> center;
        double reach;
    };

    void layOutTable(const Bounds<D>& bulk, std::size_t count);
    Coordinates cellOf(const Vector<D>& point) const {
        return Coordinates(glm::clamp(point * m_cellsPerUnit + cellBias, 0.0, 2 * cellBias));
    }
    std::size_t keyOf(const Coordinates& cell) const;
    Bounds<D> boundsOf(const Block& block) const;
    Block blockRound(const Bounds<D>& centers) const;
    /// Roughly the work of going through a block, in rows.
    double costOf(const Block& block) const;
    double likelyRadius(const Vector<D>& point, std::size_t count) const;
    double costOfSearching(const GridLevel& other) const;

    template <class Visit>
    void forEachRun(std::size_t key, std::size_t cells, Visit visit) const;
    /// Goes through everything instead, and returns true, if that is quicker.
    template <class Visit>
    bool forEachRun(const Block& block, Trace<D>* trace, Visit visit) const;
    /// Whether two of a block's cells may have one key.
    bool mayFold(const Block& block) const;
    void addPairs(std::size_t own, const GridLevel& other, std::span<const std::uint32_t> near,
                  PairList& list) const;

    double m_cellSize = 1;
    double m_cellsPerUnit = 1;
    double m_reach = 0;
    double m_leastReach = 0;
    int m_depth = 0;
    bool m_allRound = false;
    /// Round all the centres.
    Bounds<D> m_extent;
    Coordinates m_strides{1};
    std::size_t m_keyMask = 0;
    /// Where each key's bodies start, and after them the count of all.
    std::vector<std::uint32_t> m_starts;
    std::vector<Ball> m_balls;
    BallLanes<D> m_lanes;
    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_keys;
};

} // namespace shoal::spatial
