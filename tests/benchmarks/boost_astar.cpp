#include "benchmarks/boost_astar.h"

#include "search/moves.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <numbers>

namespace shoal::bench {
namespace {

using Vertex = std::uint32_t;
struct Edge {
    double cost;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Vertex, Vertex>;
constexpr double infinity = std::numeric_limits<double>::max();

/// Throwing is how a Boost.Graph search is stopped.
struct GoalReached {};

struct Visitor : boost::default_astar_visitor {
    Vertex goal;
    std::vector<Vertex>* touched;
    std::int64_t* expanded;

    // NOLINTBEGIN(readability-identifier-naming): Boost's names.
    void discover_vertex(Vertex vertex, const Graph& /*graph*/) const {
        touched->push_back(vertex);
    }
    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
        ++*expanded;
        if (vertex == goal) {
            throw GoalReached();
        }
    }
    // NOLINTEND(readability-identifier-naming)
};

} // namespace

struct BoostAStar::Data {
    Grid grid;
    std::vector<Vertex> vertexOfCell;
    std::vector<Cell> cells;
    Graph graph;
    std::vector<Vertex> parents;
    std::vector<double> g;
    std::vector<double> f;
    std::vector<boost::default_color_type> colors;
    std::vector<Vertex> touched;
};

BoostAStar::BoostAStar(const Grid& grid) : m_data(std::make_unique<Data>(Data{grid})) {
    Data& data = *m_data;
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        data.vertexOfCell.push_back(Vertex(data.cells.size()));
        if (grid.cells()[index] != wallTerrain) {
            data.cells.push_back(grid.cellAt(index));
        }
    }
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Edge> costs;
    for (Vertex vertex = 0; vertex < data.cells.size(); ++vertex) {
        const Cell cell = data.cells[vertex];
        for (const Cell step : moveSteps) {
            const Cell next{cell.x + step.x, cell.y + step.y};
            if (grid.isOpen(next) && grid.isOpen({next.x, cell.y}) &&
                grid.isOpen({cell.x, next.y})) {
                edges.emplace_back(vertex, data.vertexOfCell[grid.indexOf(next)]);
                costs.push_back({step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1});
            }
        }
    }
    const auto count = Vertex(data.cells.size());
    data.graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), costs.begin(), count);
    data.parents.resize(count);
    data.g.assign(count, infinity);
    data.f.assign(count, infinity);
    data.colors.assign(count, boost::white_color);
}

BoostAStar::~BoostAStar() = default;

Answer BoostAStar::solve(const Endpoints& query) {
    Data& data = *m_data;
    for (const Vertex vertex : data.touched) {
        data.g[vertex] = data.f[vertex] = infinity;
        data.colors[vertex] = boost::white_color;
    }
    data.touched.clear();

    const Vertex start = data.vertexOfCell[data.grid.indexOf(query.start)];
    const Vertex goal = data.vertexOfCell[data.grid.indexOf(query.goal)];
    const auto octile = [&](Vertex vertex) {
        const int dx = std::abs(data.cells[vertex].x - query.goal.x);
        const int dy = std::abs(data.cells[vertex].y - query.goal.y);
        return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
    };
    // Without a tolerance, rounding makes equal paths look shorter and cells are expanded again.
    const auto shorter = [](double a, double b) { return a < b - 1e-9; };
    data.g[start] = 0;
    data.f[start] = octile(start);
    Answer answer;
    try {
        boost::astar_search_no_init(
            data.graph, start, octile, Visitor{{}, goal, &data.touched, &answer.expanded},
            data.parents.data(), data.f.data(), data.g.data(), get(&Edge::cost, data.graph),
            data.colors.data(), get(boost::vertex_index, data.graph), shorter, std::plus(),
            infinity, 0.0);
    } catch (const GoalReached&) {
        std::vector<Cell> path{query.goal};
        for (Vertex vertex = goal; vertex != start;) {
            path.push_back(data.cells[vertex = data.parents[vertex]]);
        }
        answer.length = data.g[goal];
        answer.pathCells = path.size();
    }
    return answer;
}

} // namespace shoal::bench
