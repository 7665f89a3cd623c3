#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace shoal {

/// Union-find with path halving. The root of a set is always its smallest member.
class DisjointSets {
public:
    /// Starts again with `count` sets of one member each.
    void reset(std::size_t count) {
        m_parents.resize(count);
        std::iota(m_parents.begin(), m_parents.end(), 0U);
    }

    std::uint32_t findRoot(std::uint32_t member) {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }

    void unite(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = findRoot(a);
        const std::uint32_t second = findRoot(b);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace shoal
