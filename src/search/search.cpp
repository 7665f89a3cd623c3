#include "search/search.h"

#include "search/frontier_queues.h"
#include "search/metric.h"
#include "search/moves.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <variant>

namespace shoal {
namespace {

/// All that is stored for a cell. From the top: the query's stamp, g, an explored bit, and the
/// move that reached it. Stamps count down, so a cell left over from an earlier query compares as
/// dearer than any cell of this one, and one comparison asks "unseen, or improved?".
using Node = std::uint64_t;
constexpr Node moveMask = 0b0111;
constexpr Node exploredBit = 0b1000;
constexpr Node lowBits = moveMask | exploredBit;
constexpr int costShift = 4;
constexpr int stampShift = 53;
constexpr Node stampUnit = Node{1} << stampShift;
constexpr Node blankNode = ~Node{0};

static_assert(Cost{limits::gridSide} * limits::gridSide * dearestTerrain *
                      Metric::of(Costs::Exact).diagonal <
                  stampUnit >> costShift,
              "the dearest possible path must fit in a Node");

Cost costOf(Node node) {
    return (node & (stampUnit - 1)) >> costShift;
}

struct NoObserver {
    void expanded(Cell /*cell*/) {}
};

using Queue = std::variant<LaneQueue, HeapQueue>;

/// Lanes wherever a move can only raise f by a few known amounts, and otherwise the heap.
Queue chooseQueue(const Grid& grid, const SearchSettings& settings) {
    const auto [s, d, unit] = Metric::of(settings.costs);
    const Heuristic heuristic = effectiveHeuristic(settings);
    if (!grid.isWeighted()) {
        if (heuristic == Heuristic::Zero) {
            return LaneQueue(std::array{s, d});
        }
        if (settings.weight == 1 && heuristic == Heuristic::Octile) {
            return LaneQueue(std::array{2 * s - d, 2 * d - 2 * s, d, 2 * s, 2 * d});
        }
        if (settings.weight == 1 && heuristic == Heuristic::Manhattan &&
            settings.diagonal == Diagonal::Never) {
            return LaneQueue(std::array{2 * s});
        }
    }
    return HeapQueue(settings.weight);
}

} // namespace

class Search::Engine {
public:
    Engine(const Grid& grid, const SearchSettings& settings)
        : m_size{grid.width(), grid.height()}, m_costs(settings.costs),
          m_heuristic(effectiveHeuristic(settings)), m_table(grid, settings.diagonal),
          m_nodes(m_table.terrain.size(), blankNode), m_queue(chooseQueue(grid, settings)) {}

    void start(Cell from, Cell to) {
        if (m_stamp == 0) {
            std::ranges::fill(m_nodes, blankNode);
            m_stamp = firstStamp;
        }
        m_stamp -= stampUnit;
        m_start = from;
        m_goal = to;
        expanded = frontier = 0;
        status = SearchStatus::NoPath;
        if (isOpen(from) && isOpen(to)) {
            m_nodes[m_table.indexOf(from)] = m_stamp;
            const Cost h = Metric::of(m_costs).estimate(m_heuristic, from, to);
            std::visit([&](auto& queue) { queue.restart(from, h); }, m_queue);
            frontier = 1;
            status = SearchStatus::Searching;
        }
    }

    template <class Observer>
    SearchStatus advance(std::int64_t count, Observer& observer) {
        if (status == SearchStatus::Searching && count > 0) {
            std::visit([&](auto& queue) { expand(count, queue, observer); }, m_queue);
        }
        return status;
    }

    /// Calls `visit(cell, move)` for each cell of the path but the start, from the goal backwards.
    template <class Visitor>
    void walkBack(Visitor visit) const {
        for (Cell cell = m_goal; cell != m_start;) {
            const auto move = int(m_nodes[m_table.indexOf(cell)] & moveMask);
            visit(cell, move);
            cell = {cell.x - moveSteps[move].x, cell.y - moveSteps[move].y};
        }
    }

    std::vector<Cell> path() const {
        std::vector<Cell> cells;
        walkBack([&](Cell cell, int /*move*/) { cells.push_back(cell); });
        cells.push_back(m_start);
        std::ranges::reverse(cells);
        return cells;
    }

    /// Counted from the path, because a Cost holds √2 to only twelve digits.
    double length() const {
        std::array<double, 2> steps{};
        walkBack([&](Cell cell, int move) {
            steps[move < straightMoves ? 0 : 1] += m_table.terrain[m_table.indexOf(cell)];
        });
        return m_costs == Costs::Exact ? steps[0] + std::numbers::sqrt2 * steps[1]
                                       : 10 * steps[0] + 14 * steps[1];
    }

    void readRow(int y, std::span<Visit> visits) const {
        const Metric metric = Metric::of(m_costs);
        for (int x = 0; x < m_size.x; ++x) {
            const Node node = m_nodes[m_table.indexOf({x, y})];
            if (node >= m_stamp + stampUnit || m_stamp == firstStamp) {
                visits[x] = {};
                continue;
            }
            const Cell step = Cell{x, y} == m_start ? Cell{} : moveSteps[node & moveMask];
            visits[x] = {float(metric.toLength(costOf(node))),
                         node & exploredBit ? Visit::State::Explored : Visit::State::Frontier,
                         std::int8_t(-step.x), std::int8_t(-step.y)};
        }
    }

    SearchStatus status = SearchStatus::NoPath;
    std::int64_t expanded = 0;
    std::int64_t frontier = 0;
    Cell current;

private:
    static constexpr Node firstStamp = blankNode << stampShift;

    bool isOpen(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_size.x && cell.y < m_size.y &&
               m_table.terrain[m_table.indexOf(cell)] != wallTerrain;
    }

    /// A*: take the best cell off the frontier, and offer each neighbour the way through it.
    template <class FrontierQueue, class Observer>
    void expand(std::int64_t count, FrontierQueue& queue, Observer& observer) {
        // Local copies: a store to a Node could otherwise alias any of these members.
        const Metric metric = Metric::of(m_costs);
        const Heuristic heuristic = m_heuristic;
        const Cell goal = m_goal;
        const Node unseen = m_stamp + stampUnit;
        const std::ptrdiff_t stride = m_table.stride;
        const int origin = m_table.indexOf({0, 0});
        Node* const nodes = &m_nodes[origin];
        const std::uint8_t* const legal = &m_table.legal[origin];
        const Terrain* const terrain = &m_table.terrain[origin];
        const auto offsetOf = [stride](Cell cell) { return cell.y * stride + cell.x; };
        const auto stepCost = [&](int move) {
            return (move < straightMoves ? metric.straight : metric.diagonal) << costShift;
        };

        std::int64_t waiting = frontier;
        std::int64_t done = 0;
        Cell cell;
        do {
            cell = queue.pop([&](Cell c) { return (nodes[offsetOf(c)] & exploredBit) != 0; });
            const std::ptrdiff_t here = offsetOf(cell);
            nodes[here] |= exploredBit;
            --waiting;
            ++done;
            observer.expanded(cell);
            if (cell == goal) {
                status = SearchStatus::Found;
                break;
            }

            // Which neighbours gain is found without a branch: it is too hard to predict.
            const Node base = nodes[here] | lowBits;
            unsigned gains = 0;
#pragma GCC unroll 8
            for (int move = 0; move < 8; ++move) {
                gains |= unsigned(base + stepCost(move) < nodes[here + offsetOf(moveSteps[move])])
                         << move;
            }
            for (gains &= legal[here]; gains != 0; gains &= gains - 1) {
                const int move = std::countr_zero(gains);
                const Cell next{cell.x + moveSteps[move].x, cell.y + moveSteps[move].y};
                Node& node = nodes[offsetOf(next)];
                Node offer = base + stepCost(move);
                if constexpr (std::is_same_v<FrontierQueue, HeapQueue>) {
                    // Only the heap meets dear terrain, and heuristics that explore too early.
                    offer = base + stepCost(move) * terrain[offsetOf(next)];
                    if (offer >= node || (node < unseen && (node & exploredBit))) {
                        continue;
                    }
                }
                waiting += node >= unseen ? 1 : 0;
                node = offer - lowBits + Node(move);
                queue.push(next, costOf(offer), metric.estimate(heuristic, next, goal));
            }
            if (waiting == 0) {
                status = SearchStatus::NoPath;
                break;
            }
        } while (done < count);

        frontier = waiting;
        expanded += done;
        current = cell;
    }

    Cell m_size;
    Costs m_costs;
    Heuristic m_heuristic;
    MoveTable m_table;
    std::vector<Node> m_nodes;
    Queue m_queue;
    Node m_stamp = firstStamp;
    Cell m_start;
    Cell m_goal;
};

Search::Search(const Grid& grid, const SearchSettings& settings)
    : m_engine(std::make_unique<Engine>(grid, settings)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

void Search::start(Cell from, Cell to) {
    m_engine->start(from, to);
}

SearchStatus Search::advance(std::int64_t count) {
    NoObserver nobody;
    return m_engine->advance(count, nobody);
}

SearchStatus Search::advance(std::int64_t count, SearchObserver& observer) {
    return m_engine->advance(count, observer);
}

SearchStatus Search::solve() {
    return advance(std::numeric_limits<std::int64_t>::max());
}

SearchStatus Search::status() const {
    return m_engine->status;
}

std::int64_t Search::expanded() const {
    return m_engine->expanded;
}

std::int64_t Search::frontierSize() const {
    return m_engine->frontier;
}

std::optional<Cell> Search::current() const {
    return expanded() > 0 ? std::optional(m_engine->current) : std::nullopt;
}

std::vector<Cell> Search::path() const {
    return status() == SearchStatus::Found ? m_engine->path() : std::vector<Cell>();
}

std::optional<double> Search::length() const {
    return status() == SearchStatus::Found ? std::optional(m_engine->length()) : std::nullopt;
}

void Search::readRow(int y, std::span<Visit> visits) const {
    m_engine->readRow(y, visits);
}

double estimate(const SearchSettings& settings, Cell from, Cell goal) {
    const Metric metric = Metric::of(settings.costs);
    return settings.weight *
           metric.toLength(metric.estimate(effectiveHeuristic(settings), from, goal));
}

} // namespace shoal
