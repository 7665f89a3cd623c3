#pragma once

#include "core/vectors.h"

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace shoal {

/// A sparse symmetric matrix of 3 × 3 blocks, with a block row for each node, and its LDLᵀ
/// factorization.
class BlockCholesky {
public:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    BlockCholesky();
    ~BlockCholesky();

    /// Says which nodes are coupled. This is slow only if the pattern differs from the last one.
    void setPattern(std::size_t nodes, const std::vector<Edge>& edges);

    /// Sets all entries to zero. The factorization stays as it is until `factor` is called.
    void clear();
    /// These add a symmetric block: on the diagonal, or on both sides of it for an edge.
    void addToNode(std::size_t node, const Mat3& block);
    void addToEdge(std::size_t edge, const Mat3& block);

    /// Factors the matrix, and returns whether it is positive definite.
    bool factor();
    /// Replaces the right-hand side with the solution.
    void solve(std::span<Vec3> vector) const;

private:
    struct Matrices;

    std::unique_ptr<Matrices> m_matrices;
    std::size_t m_nodes = 0;
    std::vector<Edge> m_edges;
    /// For each block, where the first stored entry of each of its columns is among the values.
    std::vector<std::array<std::ptrdiff_t, 3>> m_nodeColumns;
    std::vector<std::array<std::ptrdiff_t, 3>> m_edgeColumns;
};

} // namespace shoal
