#include "fleet/instance.h"

#include "search/moves.h"

namespace shoal::fleet {

Graph::Graph(const Grid& grid) {
    std::vector<Vertex> vertices(grid.cells().size(), noVertex);
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        if (grid.cells()[index] != wallTerrain) {
            vertices[index] = size();
            m_cells.push_back(grid.cellAt(index));
        }
    }
    m_links.resize(m_cells.size());
    for (Vertex vertex = 0; vertex < size(); ++vertex) {
        Links& links = m_links[vertex];
        links.moves.fill(vertex);
        links.count = 1;
        for (int move = 0; move < straightMoves; ++move) {
            if (const Cell next = m_cells[vertex] + moveSteps[move]; grid.isOpen(next)) {
                links.moves[links.count++] = vertices[grid.indexOf(next)];
            }
        }
    }
}

Vertex Graph::vertexOf(Cell cell) const {
    const auto rowAndColumn = [](Cell each) { return std::pair(each.y, each.x); };
    return Vertex(std::ranges::lower_bound(m_cells, rowAndColumn(cell), {}, rowAndColumn) -
                  m_cells.begin());
}

std::vector<int> Graph::distancesTo(Vertex target) const {
    std::vector<int> distances(m_cells.size(), forever);
    std::vector<Vertex> queue(m_cells.size());
    distances[target] = 0;
    queue[0] = target;
    for (std::size_t head = 0, tail = 1; head < tail; ++head) {
        const int further = distances[queue[head]] + 1;
        for (const Vertex next : neighbours(queue[head])) {
            if (distances[next] == forever) {
                distances[next] = further;
                queue[tail++] = next;
            }
        }
    }
    return distances;
}

FleetPath Graph::cellsOf(const Path& path) const {
    FleetPath cells(path.size());
    std::ranges::transform(path, cells.begin(), [this](Vertex vertex) { return cellOf(vertex); });
    return cells;
}

Instance::Instance(const Grid& grid, std::span<const FleetAgent> ends, const Progress& progress)
    : graph(grid) {
    for (const FleetAgent& each : ends) {
        progress.checkCancelled();
        const Vertex goal = graph.vertexOf(each.goal);
        agents.push_back({graph.vertexOf(each.start), goal, graph.distancesTo(goal)});
    }
}

} // namespace shoal::fleet
