#include "physics/block_cholesky.h"

#include <Eigen/SparseCholesky>

namespace shoal {

/// Only the lower triangle is stored.
struct BlockCholesky::Matrices {
    Eigen::SparseMatrix<double> lower;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors;
};

BlockCholesky::BlockCholesky() : m_matrices(std::make_unique<Matrices>()) {}
BlockCholesky::~BlockCholesky() = default;

void BlockCholesky::setPattern(std::size_t nodes, const std::vector<Edge>& edges) {
    if (nodes == m_nodes && edges == m_edges) {
        return;
    }
    m_nodes = nodes;
    m_edges = edges;
    std::vector<Edge> blocks;
    for (std::uint32_t node = 0; node < nodes; ++node) {
        blocks.emplace_back(node, node);
    }
    for (const auto& [a, b] : edges) {
        blocks.emplace_back(std::max(a, b), std::min(a, b));
    }
    std::vector<Eigen::Triplet<double>> entries;
    for (const auto& [below, beside] : blocks) {
        for (int column = 0; column < 3; ++column) {
            for (int row = below == beside ? column : 0; row < 3; ++row) {
                entries.emplace_back(3 * int(below) + row, 3 * int(beside) + column, 0);
            }
        }
    }
    Eigen::SparseMatrix<double>& lower = m_matrices->lower;
    lower.resize(Eigen::Index(3 * nodes), Eigen::Index(3 * nodes));
    lower.setFromTriplets(entries.begin(), entries.end());
    m_matrices->factors.analyzePattern(lower);

    m_nodeColumns.clear();
    m_edgeColumns.clear();
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const auto [below, beside] = blocks[i];
        auto& columns = (i < nodes ? m_nodeColumns : m_edgeColumns).emplace_back();
        for (int column = 0; column < 3; ++column) {
            const int row = 3 * int(below) + (i < nodes ? column : 0);
            columns[column] = &lower.coeffRef(row, 3 * int(beside) + column) - lower.valuePtr();
        }
    }
}

void BlockCholesky::clear() {
    m_matrices->lower.coeffs().setZero();
}

void BlockCholesky::addToNode(std::size_t node, const Mat3& block) {
    double* values = m_matrices->lower.valuePtr();
    for (int column = 0; column < 3; ++column) {
        for (int row = column; row < 3; ++row) {
            values[m_nodeColumns[node][column] + row - column] += block[column][row];
        }
    }
}

void BlockCholesky::addToEdge(std::size_t edge, const Mat3& block) {
    double* values = m_matrices->lower.valuePtr();
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            values[m_edgeColumns[edge][column] + row] += block[column][row];
        }
    }
}

bool BlockCholesky::factor() {
    auto& factors = m_matrices->factors;
    factors.factorize(m_matrices->lower);
    return factors.info() == Eigen::Success && (factors.vectorD().array() > 0).all();
}

void BlockCholesky::solve(std::span<Vec3> vector) const {
    static_assert(sizeof(Vec3) == 3 * sizeof(double));
    Eigen::Map<Eigen::VectorXd> flat(&vector.front().x, Eigen::Index(3 * vector.size()));
    flat = m_matrices->factors.solve(Eigen::VectorXd(flat));
}

} // namespace shoal
