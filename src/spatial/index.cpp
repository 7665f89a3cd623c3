#include "spatial/index.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "spatial/indexes.h"

namespace shoal::spatial {

void PairList::removeDuplicatesFrom(std::size_t first) {
    const auto begin = m_pairs.begin() + std::ptrdiff_t(first);
    std::sort(begin, m_pairs.end());
    m_pairs.erase(std::unique(begin, m_pairs.end()), m_pairs.end());
}

void PairList::check() {
    constexpr std::uint64_t testsBetweenChecks = 1 << 20;
    m_nextCheck = m_tests + testsBetweenChecks;
    if (m_progress) {
        m_progress->checkCancelled();
    }
    if (m_pairs.size() + (m_overlaps ? m_overlaps->size() : 0) > limits::overlappingPairs) {
        throw Error(
            {.cause = concat("more than ", limits::overlappingPairs, " pairs of bodies overlap")});
    }
}

template <int D>
std::unique_ptr<Index<D>> makeIndex(const IndexSettings& settings) {
    switch (settings.index) {
    case IndexKind::BinaryTree:
    case IndexKind::PowerTree:
        return makeTreeIndex<D>(settings);
    case IndexKind::Grid:
        return makeGridIndex<D>(settings);
    case IndexKind::Sweep:
        return makeSweepIndex<D>();
    default:
        return makeArrayIndex<D>();
    }
}

template std::unique_ptr<Index<2>> makeIndex(const IndexSettings&);
template std::unique_ptr<Index<3>> makeIndex(const IndexSettings&);

} // namespace shoal::spatial
