#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace shoal {

enum class SearchStatus { Searching, Found, NoPath };

/// What a search knows about one cell.
struct Visit {
    enum class State : std::uint8_t { Unseen, Frontier, Explored };

    /// The cost of the best known way from the start. A float: this is for display.
    float g = 0;
    State state = State::Unseen;
    /// The step to the cell's parent; none for the start.
    std::int8_t toParentX = 0;
    std::int8_t toParentY = 0;
};

/// Hears of each cell as it is taken off the frontier.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    virtual void expanded(Cell cell) = 0;
};

/// A best-first search that can stop after any expansion and go on later. Solving is advancing to
/// the end, so the stepped search and the fast one cannot differ.
///
/// It expands the cell of lowest f, and among those the one of lowest h. An explored cell is never
/// reopened. One Search answers any number of queries on its grid without clearing its arrays,
/// which take 10 bytes a cell.
class Search {
public:
    /// Keeps no reference to the grid.
    Search(const Grid& grid, const SearchSettings& settings);
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// Begins a query, with only `from` on the frontier. If either end is in a wall or outside
    /// the grid, the status is NoPath at once.
    void start(Cell from, Cell to);

    /// Expands up to `count` more cells.
    SearchStatus advance(std::int64_t count);
    SearchStatus advance(std::int64_t count, SearchObserver& observer);
    SearchStatus solve();

    SearchStatus status() const;
    /// Cells taken off the frontier, the goal included.
    std::int64_t expanded() const;
    std::int64_t frontierSize() const;
    /// The cell expanded last.
    std::optional<Cell> current() const;

    /// Every cell from the start to the goal, by the stored parents; empty unless Found.
    std::vector<Cell> path() const;
    /// The cost of `path()`; nothing unless Found.
    std::optional<double> length() const;

    /// Fills in one Visit for each column of row `y`.
    void readRow(int y, std::span<Visit> visits) const;

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

/// The h that a search with these settings gives a cell, its weight included.
double estimate(const SearchSettings& settings, Cell from, Cell goal);

} // namespace shoal
