#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace shoal {

enum class SearchStatus { Searching, Found, NoPath };

/// The state of one cell in a search, for display.
struct Visit {
    enum class State : std::uint8_t { Unseen, Frontier, Explored };

    /// The cost of the best known path from the start. Single precision is enough for display.
    float g = 0;
    State state : 2 = State::Unseen;
    /// Whether the cell belongs to the backward half of a bidirectional search.
    bool fromGoal : 1 = false;
    /// The offset from the cell to its parent, which is zero for the start.
    int toParentX : 14 = 0;
    int toParentY : 14 = 0;
};

/// A cell with the values by which a search ranks it. h includes the heuristic's weight.
struct RankedCell {
    Cell cell;
    double g = 0;
    double h = 0;
    bool fromGoal = false;
};

/// A record of one expansion: the cell that was taken, and what happened to each neighbour.
struct SearchStep {
    enum class Outcome {
        Wall,
        /// The diagonal rule forbids the move.
        Corner,
        /// The neighbour has been explored already.
        Closed,
        /// The neighbour is already on the frontier with a cost that is at least as good.
        Kept,
        Added,
        Improved
    };
    struct Offer {
        Cell cell;
        Outcome outcome;
        /// The neighbour's cost by this path, and its best cost before this step.
        double g = 0;
        double oldG = 0;
        /// The proposed parent. For Theta* this may be the parent of the expanded cell.
        Cell parent;
    };
    /// One scan of Jump Point Search, or one line-of-sight test of Theta*.
    struct Look {
        Cell from;
        Cell to;
        bool succeeded;
    };

    RankedCell taken;
    std::vector<Offer> offers;
    std::vector<Look> looks;
};

/// The first step of a list of expansions that its algorithm cannot have taken.
struct StepMistake {
    /// The start is step 1.
    std::int64_t step = 0;
    /// The cell of the list, unless the list has ended, and one that would have been right.
    std::optional<Cell> taken;
    std::optional<Cell> right;
    /// For example, "took 4,7 with f 54, but 3,7 had 52".
    std::string reason;
};

/// Is notified of each cell that a search takes off its frontier.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    virtual void expanded(Cell cell) = 0;
    /// Called when a jump adds a cell to the frontier. The cell may be far from the expanded one.
    virtual void jumpedTo(Cell /*cell*/) {}
};

/// A number of expansions that finishes quickly. Cancellable work advances in slices of this size.
inline constexpr std::int64_t expansionsPerSlice = 4096;

class SearchEngine;

/// A grid search that can pause after any expansion and resume later. `solve` simply advances to
/// the end, so a stepped search and a complete one cannot differ.
///
/// It expands the cell of lowest f, and breaks ties by lowest h. Only JPS ever reopens an explored
/// cell, and only under a heuristic that overestimates. One Search answers any number of queries on
/// its grid without clearing its arrays. It must be used by one thread at a time.
class Search {
public:
    /// The Search copies the grid, so a changed grid needs a new Search.
    Search(const Grid& grid, const SearchSettings& settings);
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// Returns the settings that are really used; see effectiveSettings.
    const SearchSettings& settings() const { return m_settings; }
    /// Returns whether the agent can stand on the cell.
    bool fits(Cell cell) const { return m_ground->isOpen(cell); }

    /// Starts a query. If the agent does not fit at one of the ends, the status is NoPath at once.
    void start(Cell from, Cell to);
    /// Returns the goal or, with the setting `nearest`, the reachable cell that replaces it.
    Cell target() const { return m_target; }

    /// Expands up to `count` more cells.
    SearchStatus advance(std::int64_t count);
    SearchStatus advance(std::int64_t count, SearchObserver& observer);
    SearchStatus solve();
    /// Expands one cell and returns a record of it. Returns nothing if the search has ended.
    std::optional<SearchStep> explainStep(SearchObserver* observer = nullptr);

    SearchStatus status() const;
    /// Returns the number of cells taken off the frontier, including the goal.
    std::int64_t expanded() const;
    std::int64_t frontierSize() const;
    std::int64_t peakFrontier() const;
    /// Returns the cell that was expanded last.
    std::optional<Cell> current() const;
    /// Returns up to `count` cells of the frontier, best first.
    std::vector<RankedCell> frontier(std::size_t count) const;

    /// Once a search with the setting `listed` has ended, returns the list's first wrong step, if
    /// it has one. The search stops before that step, with the status NoPath unless it had found
    /// the goal. A list need not name the goal as its last step.
    std::optional<StepMistake> mistake() const;

    /// Returns every cell from the start to the target, or only the corners for Theta* and smoothed
    /// paths. It is empty unless the status is Found.
    std::vector<Cell> path() const;
    /// Returns the ends of the path and the cells where it turns.
    std::vector<Cell> corners() const;
    /// Returns the cost of `path()`, or nothing unless the status is Found.
    std::optional<double> length() const;

    /// Fills in one Visit for each column of row `y`.
    void readRow(int y, std::span<Visit> visits) const;
    /// Returns the memory used by the search's arrays and queues.
    std::size_t bytes() const;

private:
    Cell nearestReachable(Cell from, Cell to);

    /// The grid, with walls added wherever the agent does not fit.
    std::unique_ptr<const Grid> m_ground;
    SearchSettings m_settings;
    std::unique_ptr<SearchEngine> m_engine;
    Cell m_target;
    /// The cells that are reachable from the last start. It is used only with `nearest`.
    std::vector<bool> m_reachable;
};

/// Returns the weighted heuristic h that a search with these settings gives a cell. In the
/// backward half of a bidirectional search, `goal` is the start.
double estimate(const SearchSettings& settings, Cell from, Cell goal, bool runsBackwards = false);

/// Returns the cell at which a jump between two cells turns. A jump first runs diagonally
/// (vertically if diagonals are forbidden), and then straight.
Cell bendOfJump(Cell from, Cell to, Diagonal diagonal);

} // namespace shoal
