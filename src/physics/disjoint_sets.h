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

    void unite(std::uint32_t a, std::uint32_t b) { uniteWithRoot(findRoot(a), b); }

    /// Unites the set whose root is known with a member's set, and returns the new root.
    std::uint32_t uniteWithRoot(std::uint32_t root, std::uint32_t member) {
        const std::uint32_t other = findRoot(member);
        return m_parents[std::max(root, other)] = std::min(root, other);
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace shoal
