#pragma once

#include "core/limits.h"
#include "search/metric.h"

#include <hwy/base.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <limits>
#include <optional>
#include <span>
#include <vector>

/// The queues that hold a search's frontier (its open list). The two priority queues pop the cell
/// of lowest f, and break ties by lowest h, which favours cells nearer the goal. They use lazy
/// deletion: an improved cell is pushed again, and `pop` skips entries for which `isStale(cell)` is
/// true.
namespace shoal {

/// A cell and its heuristic value h, packed into one word that compares by h first.
class Candidate {
public:
    Candidate() = default;
    Candidate(Cell cell, Cost h)
        : m_bits((h << sideBits | Cost(cell.y)) << sideBits | Cost(cell.x)) {}

    Cell cell() const { return {int(m_bits & sideMask), int(m_bits >> sideBits & sideMask)}; }

    auto operator<=>(const Candidate&) const = default;

private:
    static constexpr int sideBits = std::bit_width(unsigned(limits::gridSide - 1));
    static constexpr Cost sideMask = (Cost{1} << sideBits) - 1;

    std::uint64_t m_bits = 0;
};

/// An entry of a priority queue, in which the lowest `rank` comes first.
struct QueueEntry {
    double rank;
    Candidate candidate;

    /// The comparison is branchless, because its outcome in a heap is unpredictable.
    bool operator>(const QueueEntry& other) const {
        return (int(rank > other.rank) |
                (int(rank == other.rank) & int(candidate > other.candidate))) != 0;
    }
};

/// Returns the first `count` distinct cells that a queue with these entries would pop.
template <class IsStale>
std::vector<Cell> firstCells(std::vector<QueueEntry> entries, std::size_t count, IsStale isStale) {
    std::vector<Cell> cells;
    std::make_heap(entries.begin(), entries.end(), std::greater());
    for (; !entries.empty() && cells.size() < count; entries.pop_back()) {
        std::pop_heap(entries.begin(), entries.end(), std::greater());
        if (const Cell cell = entries.back().candidate.cell();
            !isStale(cell) && std::ranges::count(cells, cell) == 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// A first-in, first-out queue for breadth-first search.
class FifoQueue {
public:
    void restart(Cell start, Cost /*h*/) { m_cells.assign(1, start); }
    void push(Cell cell, Cost /*g*/, Cost /*h*/) { m_cells.push_back(cell); }
    template <class IsStale>
    Cell pop(IsStale /*isStale*/) {
        const Cell cell = m_cells.front();
        m_cells.pop_front();
        return cell;
    }

    std::vector<QueueEntry> entries() const {
        std::vector<QueueEntry> all;
        all.reserve(m_cells.size());
        for (const Cell cell : m_cells) {
            all.push_back({double(all.size()), {cell, 0}});
        }
        return all;
    }
    std::size_t bytes() const { return m_cells.size() * sizeof(Cell); }

private:
    std::deque<Cell> m_cells;
};

/// A binary heap, which works for any terrain, heuristic and weight.
class HeapQueue {
public:
    /// Cells are ranked by `gWeight` × g + `weight` × h.
    HeapQueue(double gWeight, double weight) : m_gWeight(gWeight), m_weight(weight) {}

    void restart(Cell start, Cost h) {
        m_entries.clear();
        push(start, 0, h);
    }

    void push(Cell cell, Cost g, Cost h) {
        m_entries.push_back(
            {m_gWeight * double(std::int64_t(g)) + m_weight * double(std::int64_t(h)), {cell, h}});
        std::push_heap(m_entries.begin(), m_entries.end(), std::greater());
    }

    /// Returns the lowest rank. This and `pop` require at least one entry that is not stale.
    template <class IsStale>
    double lowest(IsStale isStale) {
        while (isStale(m_entries.front().candidate.cell())) {
            dropFirst();
        }
        return m_entries.front().rank;
    }
    template <class IsStale>
    Cell pop(IsStale isStale) {
        lowest(isStale);
        const Cell cell = m_entries.front().candidate.cell();
        dropFirst();
        return cell;
    }

    const std::vector<QueueEntry>& entries() const { return m_entries; }
    std::size_t bytes() const { return m_entries.capacity() * sizeof(QueueEntry); }

private:
    /// Works like std::pop_heap, but selects each child without a branch.
    void dropFirst() {
        const std::size_t count = m_entries.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < count; child = 2 * hole + 1) {
            child += std::size_t(m_entries[child] > m_entries[std::min(child + 1, count - 1)]);
            m_entries[hole] = m_entries[child];
            hole = child;
        }
        m_entries[hole] = m_entries[count];
        std::push_heap(m_entries.begin(), m_entries.begin() + std::ptrdiff_t(hole) + 1,
                       std::greater());
        m_entries.pop_back();
    }

    double m_gWeight;
    double m_weight;
    std::vector<QueueEntry> m_entries;
};

/// An exact priority queue that needs no heap, for searches in which a move increases f by one of a
/// few known amounts.
///
/// The f of expanded cells never decreases. So cells that are pushed with the same increase arrive
/// in order of f, and one FIFO queue (a lane) per increase keeps them sorted. The cells with the
/// lowest f are kept on a stack, sorted by h. A move that leaves f unchanged lowers h, so its cell
/// belongs on top of the stack.
class LaneQueue {
public:
    static constexpr std::size_t laneCount = 5;

    /// `increments` are the positive amounts by which f can increase, in ascending order.
    explicit LaneQueue(std::span<const Cost> increments) {
        m_increments.fill(never);
        std::ranges::copy(increments, m_increments.begin());
    }

    void restart(Cell start, Cost h) {
        for (Lane& lane : m_lanes) {
            lane.clear();
        }
        m_lowest.assign(1, {start, h});
        m_f = h;
    }

    void push(Cell cell, Cost g, Cost h) {
        const Cost increment = g + h - m_f;
        if (increment == 0) {
            m_lowest.emplace_back(cell, h);
            return;
        }
        std::size_t lane = 0;
        for (std::size_t i = 0; i + 1 < laneCount; ++i) {
            lane += increment > m_increments[i] ? 1 : 0;
        }
        m_lanes[lane].push({g + h, {cell, h}});
    }

    /// The queue must hold at least one entry that is not stale.
    template <class IsStale>
    Cell pop(IsStale isStale) {
        while (m_lowest.empty()) {
            takeNextLevel(isStale);
        }
        // A cell on the stack has the lowest f, so it cannot be improved and become stale there.
        const Cell cell = m_lowest.back().cell();
        m_lowest.pop_back();
        return cell;
    }

    std::vector<QueueEntry> entries() const {
        std::vector<QueueEntry> all;
        all.reserve(m_lowest.size());
        for (const Candidate candidate : m_lowest) {
            all.push_back({double(m_f), candidate});
        }
        for (Lane lane : m_lanes) {
            for (; lane.front().f != never; lane.pop()) {
                all.push_back({double(lane.front().f), lane.front().candidate});
            }
        }
        return all;
    }
    std::size_t bytes() const {
        std::size_t sum = m_lowest.capacity() * sizeof(Candidate);
        for (const Lane& lane : m_lanes) {
            sum += lane.bytes();
        }
        return sum;
    }

private:
    static constexpr Cost never = std::numeric_limits<Cost>::max();

    struct Entry {
        Cost f = never;
        Candidate candidate;
    };

    /// A ring buffer. The slot after its last entry holds a sentinel whose f is `never`.
    class Lane {
    public:
        void clear() {
            m_head = m_tail = 0;
            m_slots[0].f = never;
        }
        std::size_t bytes() const { return m_slots.size() * sizeof(Entry); }
        const Entry& front() const { return m_slots[m_head]; }
        void pop() { m_head = (m_head + 1) & m_mask; }
        void push(const Entry& entry) {
            m_slots[m_tail] = entry;
            m_tail = (m_tail + 1) & m_mask;
            if (m_tail == m_head) [[unlikely]] {
                grow();
            }
            m_slots[m_tail].f = never;
        }

    private:
        HWY_NOINLINE void grow() {
            std::rotate(m_slots.begin(), m_slots.begin() + std::ptrdiff_t(m_head), m_slots.end());
            m_head = 0;
            m_tail = m_slots.size();
            m_slots.resize(2 * m_slots.size());
            m_mask = m_slots.size() - 1;
        }

        std::vector<Entry> m_slots = std::vector<Entry>(64);
        std::size_t m_mask = m_slots.size() - 1;
        std::size_t m_head = 0;
        std::size_t m_tail = 0;
    };

    template <class IsStale>
    void takeNextLevel(IsStale isStale) {
        Cost f = never;
        for (const Lane& lane : m_lanes) {
            f = std::min(f, lane.front().f);
        }
        for (Lane& lane : m_lanes) {
            for (; lane.front().f == f; lane.pop()) {
                if (!isStale(lane.front().candidate.cell())) {
                    m_lowest.push_back(lane.front().candidate);
                }
            }
        }
        m_f = f;
        std::sort(m_lowest.begin(), m_lowest.end(), std::greater());
    }

    std::array<Cost, laneCount> m_increments{};
    std::array<Lane, laneCount> m_lanes;
    std::vector<Candidate> m_lowest;
    Cost m_f = 0;
};

} // namespace shoal
