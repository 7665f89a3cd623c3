#include "spatial/indexes.h"

namespace shoal::spatial {
namespace {

/// The brute-force index, which tests every body in every query.
template <int D>
class ArrayIndex final : public Index<D> {
public:
    void update(const Members<D>& members, bool /*isRefresh*/) override {
        updateEntries(m_entries, members);
    }

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const override {
        collect<D>(visitAll(trace), overlapTest(bounds), found, trace);
    }
    void along(const Segment<D>& segment, std::vector<Slot>& found,
               Trace<D>* trace) const override {
        collect<D>(visitAll(trace), overlapTest(segment), found, trace);
    }
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const override {
        offerAll<D>(visitAll(trace), point, set, trace);
    }
    void pairs(PairList& list) const override { pairAmong<D>(m_entries, list); }

    void outline(std::vector<Region<D>>& regions) const override {
        Bounds<D> all;
        for (const Entry<D>& entry : m_entries) {
            all.include(entry.bounds);
        }
        if (!m_entries.empty()) {
            regions.push_back({all});
        }
    }
    std::size_t bytes() const override { return bytesOf(m_entries); }

private:
    std::span<const Entry<D>> visitAll(Trace<D>* trace) const {
        if (trace) {
            outline(trace->visited);
        }
        return m_entries;
    }

    std::vector<Entry<D>> m_entries;
};

} // namespace

template <int D>
std::unique_ptr<Index<D>> makeArrayIndex() {
    return std::make_unique<ArrayIndex<D>>();
}

template std::unique_ptr<Index<2>> makeArrayIndex();
template std::unique_ptr<Index<3>> makeArrayIndex();

} // namespace shoal::spatial
