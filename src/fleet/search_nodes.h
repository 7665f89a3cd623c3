#pragma once

#include "fleet/instance.h"

namespace shoal::fleet {

/// The nodes of a search over vertices and time, with its frontier. A node's `label` tells it from
/// the other nodes of its vertex.
class SearchNodes {
public:
    static constexpr int none = -1;

    struct Node {
        Vertex vertex = noVertex;
        int label = 0;
        int step = 0;
        int parent = none;
        int collisions = 0;
        /// The previous node of the same vertex.
        int sibling = none;
        /// Whether a better node of the same vertex and label has been added.
        bool isReplaced = false;
    };

    explicit SearchNodes(int vertices) : m_latest(vertices, none) {}

    void clear() {
        for (const Node& node : m_nodes) {
            m_latest[node.vertex] = none;
        }
        m_nodes.clear();
        m_frontier.clear();
    }

    const Node& operator[](int index) const { return m_nodes[index]; }
    std::size_t bytes() const { return m_nodes.size() * (sizeof(Node) + sizeof(Entry)); }

    /// Adds a node to the frontier, unless one of its vertex and label is at least as good. The
    /// frontier is ordered by f, then by collisions, and then by h. Returns how many nodes it had
    /// to look at.
    int offer(Node node, int f, int h) {
        int looked = 0;
        for (int index = m_latest[node.vertex]; index != none; index = m_nodes[index].sibling) {
            ++looked;
            if (Node& rival = m_nodes[index]; rival.label == node.label) {
                if (std::pair(rival.step, rival.collisions) <=
                    std::pair(node.step, node.collisions)) {
                    return looked;
                }
                rival.isReplaced = true;
                break;
            }
        }
        node.sibling = std::exchange(m_latest[node.vertex], int(m_nodes.size()));
        const auto clipped = [](int value) { return std::uint64_t(std::min(value, 0xffff)); };
        m_frontier.emplace_back(std::uint64_t(f) << 32 | clipped(node.collisions) << 16 |
                                    clipped(h),
                                -int(m_nodes.size()));
        std::push_heap(m_frontier.begin(), m_frontier.end(), std::greater());
        m_nodes.push_back(node);
        return looked;
    }

    /// Takes the best node off the frontier, or returns `none`.
    int pop() {
        while (!m_frontier.empty()) {
            std::pop_heap(m_frontier.begin(), m_frontier.end(), std::greater());
            const int index = -m_frontier.back().second;
            m_frontier.pop_back();
            if (!m_nodes[index].isReplaced) {
                return index;
            }
        }
        return none;
    }

    /// Returns the path to a node. The agent waits at each node's vertex until its next move.
    Path pathTo(int index) const {
        Path path(m_nodes[index].step + 1);
        for (auto end = path.end(); index != none; index = m_nodes[index].parent) {
            const auto begin = path.begin() + m_nodes[index].step;
            std::fill(begin, std::exchange(end, begin), m_nodes[index].vertex);
        }
        return path;
    }

private:
    /// A rank, and the negated index of its node, so that the newest of equals comes first.
    using Entry = std::pair<std::uint64_t, int>;

    std::vector<Node> m_nodes;
    std::vector<int> m_latest;
    std::vector<Entry> m_frontier;
};

} // namespace shoal::fleet
