#pragma once

#include "core/progress.h"
#include "core/random.h"
#include "fleet/plan.h"

#include <array>

namespace shoal::fleet {

/// The number of an open cell.
using Vertex = int;
/// An agent's vertex at each step, up to its last arrival at its goal.
using Path = std::vector<Vertex>;

inline constexpr Vertex noVertex = -1;
inline constexpr int noAgent = -1;
/// A step later than any other, and the distance to what cannot be reached.
inline constexpr int forever = 1 << 29;

inline int costOf(const Path& path) {
    return int(path.size()) - 1;
}
inline Vertex vertexAt(const Path& path, int step) {
    return path[std::min(step, costOf(path))];
}

/// Shuffles alike on every platform, which std::shuffle does not.
inline void shuffle(std::span<int> items, Random& random) {
    for (int count = int(items.size()); count > 1; --count) {
        std::swap(items[count - 1], items[random.below(count)]);
    }
}

/// The open cells of a grid, joined to their four neighbours.
class Graph {
public:
    explicit Graph(const Grid& grid);

    int size() const { return int(m_cells.size()); }
    Cell cellOf(Vertex vertex) const { return m_cells[vertex]; }
    /// The cell must be open.
    Vertex vertexOf(Cell cell) const;

    std::span<const Vertex> neighbours(Vertex vertex) const { return moves(vertex).subspan(1); }
    /// Returns where one step can lead: the vertex itself, and then its neighbours.
    std::span<const Vertex> moves(Vertex vertex) const {
        return {m_links[vertex].moves.data(), m_links[vertex].count};
    }

    /// Returns the number of steps from each vertex to `target`.
    std::vector<int> distancesTo(Vertex target) const;
    FleetPath cellsOf(const Path& path) const;

private:
    struct Links {
        std::array<Vertex, 5> moves{};
        std::uint32_t count = 0;
    };

    /// In row-major order.
    std::vector<Cell> m_cells;
    std::vector<Links> m_links;
};

struct Agent {
    Vertex start = noVertex;
    Vertex goal = noVertex;
    /// The number of steps from each vertex to the goal.
    std::vector<int> distances;

    int shortest() const { return distances[start]; }
};

/// One problem for the solvers.
struct Instance {
    /// The agents' ends must be open cells.
    Instance(const Grid& grid, std::span<const FleetAgent> ends, const Progress& progress);

    int count() const { return int(agents.size()); }

    Graph graph;
    std::vector<Agent> agents;
};

} // namespace shoal::fleet
