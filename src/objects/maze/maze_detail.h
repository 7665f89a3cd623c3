#pragma once

#include "search/far_apart.h"
#include "search/search.h"
#include "sim/frame.h"

namespace shoal {

struct MazeOverlay;

/// Everything that a search's result depends on.
struct SearchInputs {
    std::shared_ptr<const Grid> grid;
    Endpoints ends;
    SearchSettings settings;
    /// The start and the goal are hidden in a maze that only fleets use.
    bool showsEnds = true;
};

/// The reference figures by which searches of one maze are compared.
struct ReferenceFigures {
    /// The length of a shortest grid path under the same movement rules.
    std::optional<double> optimum;
    /// The wall-clock time of the whole search, without any observer.
    double seconds = 0;
};

/// The state of a maze's search at one frame, for the maze editor.
struct MazeDetail final : PictureDetail {
    SearchInputs inputs;
    /// The effective settings and target; see Search::settings and Search::target.
    SearchSettings used;
    Cell target;
    /// Whether the agent fits on the start, and on the target.
    std::pair<bool, bool> endsFit;
    std::vector<std::string> warnings;
    /// The wrong step at which a list of expansions has stopped.
    std::optional<StepMistake> mistake;

    SearchStatus status = SearchStatus::Searching;
    std::int64_t expanded = 0;
    /// The total number of expansions that the frames so far have allowed.
    std::int64_t allowed = 0;
    std::int64_t frontier = 0;
    std::int64_t peakFrontier = 0;
    std::optional<Cell> current;
    std::optional<double> length;
    /// The wall-clock time spent searching so far.
    double seconds = 0;
    /// The latest expansion. It is empty if the search ended before using all that were allowed.
    std::optional<SearchStep> step;
    /// The best cells of the frontier, best first.
    std::vector<RankedCell> queue;
    /// The ends of the path and the cells where it turns.
    std::vector<Cell> pathCorners;
    CellImage cells;
    /// The search state of each row. A row that the search has not reached is null.
    std::vector<std::shared_ptr<const std::vector<Visit>>> visits;

    std::shared_ptr<const MazeOverlay> overlay;
    /// The searches that this one is compared with. `yardstick` is filled in only if there is a
    /// comparison.
    std::vector<MazeDetail> rivals;
    ReferenceFigures yardstick;

    Visit visitOf(Cell cell) const { return visits[cell.y] ? (*visits[cell.y])[cell.x] : Visit(); }
    /// Returns the g and h of a cell that the search has seen.
    RankedCell ranked(Cell cell) const {
        const Visit visit = visitOf(cell);
        return {cell, visit.g,
                estimate(used, cell, visit.fromGoal ? inputs.ends.start : target, visit.fromGoal),
                visit.fromGoal};
    }
    /// Returns the value by which the frontier is sorted.
    double rankOf(const RankedCell& cell) const {
        return used.algorithm == Algorithm::Greedy ? cell.h : cell.g + cell.h;
    }
    /// Returns the chain of parents from a cell back towards the root of its search.
    std::vector<Cell> walkBack(Cell cell) const {
        std::vector<Cell> way{cell};
        for (Visit visit = visitOf(cell); visit.toParentX != 0 || visit.toParentY != 0;) {
            way.push_back(way.back() + Cell{visit.toParentX, visit.toParentY});
            if (visitOf(way.back()).fromGoal != visit.fromGoal) {
                break;
            }
            visit = visitOf(way.back());
        }
        return way;
    }
};

} // namespace shoal
