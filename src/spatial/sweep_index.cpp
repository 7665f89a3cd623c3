#include "spatial/body_statistics.h"
#include "spatial/indexes.h"

namespace shoal::spatial {
namespace {

/// Sweep and prune. The bodies are sorted by their lower bound along the axis of greatest spread.
/// They move little between refreshes, so an insertion sort restores the order. A second list holds
/// the highest upper bound of each run of bodies, which lets a query skip whole runs.
template <int D>
class SweepIndex final : public Index<D> {
public:
    void update(const Members<D>& members, bool /*isRefresh*/) override {
        updateEntries(m_entries, members);
        m_runs.clear();
        if (m_entries.empty()) {
            return;
        }
        const Bounds<D> bulk = trimmedBoundsOf(members);
        if (largestOf(bulk.size()) > 1.5 * bulk.size()[m_axis]) {
            m_axis = longestAxis(bulk);
        }
        if (!insertionSort()) {
            std::ranges::sort(m_entries, {},
                              [this](const Entry<D>& entry) { return lowOf(entry); });
        }
        m_all = {};
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            const double high = m_entries[i].bounds.max[m_axis];
            double& highest = i % runLength == 0 ? m_runs.emplace_back(high) : m_runs.back();
            highest = std::max(highest, high);
            m_all.include(m_entries[i].bounds);
        }
    }

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const override {
        search(bounds.min[m_axis], bounds.max[m_axis], overlapTest(bounds), found, trace);
    }

    void along(const Segment<D>& segment, std::vector<Slot>& found,
               Trace<D>* trace) const override {
        Bounds<D> bounds = Bounds<D>::around(segment.from, Shape<D>::sphere(segment.radius));
        bounds.include(Bounds<D>::around(segment.to, Shape<D>::sphere(segment.radius)));
        search(bounds.min[m_axis], bounds.max[m_axis], overlapTest(segment), found, trace);
    }

    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const override {
        const auto offerIfNear = [&](std::size_t run) {
            const double gap = std::max({0.0, lowOf(m_entries[run * runLength]) - point[m_axis],
                                         point[m_axis] - m_runs[run]});
            if (gap * gap <= set.limitSquared()) {
                offerAll(visit(run, trace), point, set, trace);
            }
        };
        const std::size_t own = countUpTo(point[m_axis]) / runLength;
        for (std::size_t step = 0; step < own || own + step < m_runs.size(); ++step) {
            if (own + step < m_runs.size()) {
                offerIfNear(own + step);
            }
            if (step < own) {
                offerIfNear(own - 1 - step);
            }
        }
    }

    void pairs(PairList& list) const override {
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            const std::size_t end = countUpTo(m_entries[i].bounds.max[m_axis]);
            pairWith<D>(m_entries[i], std::span(m_entries).subspan(i + 1, end - i - 1), list);
        }
    }

    /// Draws each body's interval as a strip from the body down to the sweep axis.
    void outline(std::vector<Region<D>>& regions) const override {
        const int down = m_axis == 1 ? 0 : 1;
        for (const Entry<D>& entry : m_entries) {
            Bounds<D> shadow{entry.center, entry.center};
            shadow.min[m_axis] = entry.bounds.min[m_axis];
            shadow.max[m_axis] = entry.bounds.max[m_axis];
            shadow.min[down] = m_all.min[down];
            regions.push_back({shadow});
        }
    }
    std::size_t bytes() const override { return bytesOf(m_entries) + bytesOf(m_runs); }

private:
    static constexpr std::size_t runLength = 32;

    double lowOf(const Entry<D>& entry) const { return entry.bounds.min[m_axis]; }

    /// Returns the number of bodies whose interval starts at or before `place`.
    std::size_t countUpTo(double place) const {
        return std::ranges::upper_bound(m_entries, place, {},
                                        [this](const Entry<D>& e) { return lowOf(e); }) -
               m_entries.begin();
    }

    /// Sorts the entries by insertion. Gives up, and returns false, once a full sort would be
    /// faster.
    bool insertionSort() {
        constexpr std::size_t movesPerEntry = 64;
        std::size_t moves = 0;
        for (std::size_t i = 1; i < m_entries.size() && moves <= movesPerEntry * m_entries.size();
             ++i) {
            const Entry<D> entry = m_entries[i];
            std::size_t place = i;
            for (; place > 0 && lowOf(m_entries[place - 1]) > lowOf(entry); --place) {
                m_entries[place] = m_entries[place - 1];
            }
            m_entries[place] = entry;
            moves += i - place;
        }
        return moves <= movesPerEntry * m_entries.size();
    }

    std::span<const Entry<D>> visit(std::size_t run, Trace<D>* trace) const {
        const std::size_t first = run * runLength;
        const auto entries =
            std::span(m_entries).subspan(first, std::min(runLength, m_entries.size() - first));
        if (trace) {
            Bounds<D> slab = m_all;
            slab.min[m_axis] = lowOf(entries.front());
            slab.max[m_axis] = m_runs[run];
            trace->visited.push_back({slab});
        }
        return entries;
    }

    template <class Test>
    void search(double low, double high, Test test, std::vector<Slot>& found,
                Trace<D>* trace) const {
        const std::size_t end = countUpTo(high);
        for (std::size_t run = 0; run * runLength < end; ++run) {
            if (m_runs[run] >= low) {
                collect(visit(run, trace), test, found, trace);
            }
        }
    }

    int m_axis = 0;
    std::vector<Entry<D>> m_entries;
    std::vector<double> m_runs;
    Bounds<D> m_all;
};

} // namespace

template <int D>
std::unique_ptr<Index<D>> makeSweepIndex() {
    return std::make_unique<SweepIndex<D>>();
}

template std::unique_ptr<Index<2>> makeSweepIndex();
template std::unique_ptr<Index<3>> makeSweepIndex();

} // namespace shoal::spatial
