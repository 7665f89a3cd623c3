#include "objects/maze/search_cache.h"

#include "core/stopwatch.h"
#include "formula/evaluator.h"
#include "objects/maze/maze_look.h"
#include "search/overestimates.h"

namespace shoal {
namespace {

constexpr std::size_t maxListedFrontierCells = 60;

Mark markOf(const Visit& visit) {
    switch (visit.state) {
    case Visit::State::Frontier:
        return visit.fromGoal ? Mark::BackFrontier : Mark::Frontier;
    case Visit::State::Explored:
        return visit.fromGoal ? Mark::BackExplored : Mark::Explored;
    default:
        return Mark::None;
    }
}

} // namespace

const Search& SearchCache::advanceTo(const SearchInputs& inputs, std::int64_t expansions,
                                     const Progress& progress) {
    const bool sameGrid = m_search && m_inputs.settings == inputs.settings &&
                          (m_inputs.grid == inputs.grid || *m_inputs.grid == *inputs.grid);
    if (!sameGrid) {
        m_search.reset();
        m_search.emplace(*inputs.grid, inputs.settings);
        m_warnings = searchWarnings(inputs.settings, inputs.grid->isWeighted());
    }
    try {
        if (!sameGrid || m_inputs.ends != inputs.ends || m_inputs.showsEnds != inputs.showsEnds ||
            m_search->expanded() > expansions ||
            (m_search->mistake() && expansions <= m_search->expanded() &&
             m_search->status() == SearchStatus::NoPath) ||
            (m_failure && expansions < m_failedWithin)) {
            restart(inputs);
        } else if (m_inputs.grid != inputs.grid) {
            m_inputs.grid = inputs.grid;
        }
        resume(expansions, progress);
    } catch (const formula::NoValue& error) {
        m_failure = error.problem();
        m_failedWithin = expansions;
    }
    return *m_search;
}

void SearchCache::requireValues() const {
    if (m_failure) {
        throw formula::NoValue(*m_failure);
    }
}

/// Checking a formula takes a search of the whole maze, which would make a larger one slow to edit.
std::string SearchCache::formulaWarning(const Progress& progress) {
    constexpr std::size_t maxCheckedCells = 1 << 20;
    const SearchSettings& used = m_search->settings();
    if (!m_formulaWarning && effectiveHeuristic(used) == Heuristic::Custom &&
        used.algorithm != Algorithm::Greedy && m_inputs.grid->cells().size() <= maxCheckedCells) {
        try {
            m_formulaWarning =
                Overestimates(*m_inputs.grid, m_search->target(), used, progress).warning();
        } catch (const formula::NoValue& error) {
            m_formulaWarning =
                toText(Problem{.place = "Heuristic", .cause = error.problem().cause});
        }
    }
    return m_formulaWarning.value_or("");
}

void SearchCache::resume(std::int64_t expansions, const Progress& progress) {
    const auto unfinished = [&] {
        return !m_failure && m_search->status() == SearchStatus::Searching &&
               m_search->expanded() < expansions;
    };
    while (unfinished()) {
        const Stopwatch stopwatch;
        if (const std::int64_t left = expansions - m_search->expanded(); left > 1) {
            m_step.reset();
            m_search->advance(std::min(left - 1, expansionsPerSlice), *this);
        } else {
            m_step = m_search->explainStep(this);
        }
        m_seconds += stopwatch.seconds();
        if (unfinished()) {
            progress.report(double(m_search->expanded()) /
                            std::min(double(expansions), double(m_inputs.grid->cells().size())));
        }
    }
}

void SearchCache::restart(const SearchInputs& inputs) {
    m_inputs = inputs;
    m_failure.reset();
    m_formulaWarning.reset();
    m_seconds = 0;
    m_step.reset();
    m_yardstick.reset();
    m_rowStates.assign(inputs.grid->height() + 2, RowState::Blank);
    m_rowStates[inputs.ends.start.y + 1] = inputs.showsEnds ? RowState::Searched : RowState::Blank;
    m_rows.resize(inputs.grid->height());
    m_visits.assign(inputs.grid->height(), nullptr);
    m_drawnCurrent.reset();
    m_pathCorners.clear();
    m_search->start(inputs.ends.start, inputs.ends.goal);
    m_rowStates[m_search->target().y + 1] = inputs.showsEnds ? RowState::Searched : RowState::Blank;
}

void SearchCache::expanded(Cell cell) {
    std::fill_n(&m_rowStates[cell.y], 3, RowState::Searched);
}

const ReferenceFigures& SearchCache::yardstick(const Progress& progress) {
    constexpr double secondsToWarmUp = 0.002;
    const auto solve = [&](Search& search) {
        const Stopwatch stopwatch;
        try {
            search.start(m_inputs.ends.start, m_inputs.ends.goal);
            while (search.advance(expansionsPerSlice) == SearchStatus::Searching) {
                progress.checkCancelled();
            }
        } catch (const formula::NoValue&) {
            return 0.0; // The maze's own search reports it when it gets that far.
        }
        return stopwatch.seconds();
    };
    if (!m_yardstick) {
        const SearchSettings& rules = m_inputs.settings;
        Search best(*m_inputs.grid, {.diagonal = rules.diagonal,
                                     .costs = rules.costs,
                                     .agentSize = rules.agentSize,
                                     .nearest = rules.nearest});
        solve(best);
        Search own(*m_inputs.grid, rules);
        double seconds = solve(own);
        // Take the best of several runs, because one run can be shorter than a stall of the
        // machine.
        for (int round = 1;
             (round < 1000 && round * seconds < secondsToWarmUp) || (round < 3 && seconds < 0.05);
             ++round) {
            seconds = std::min(seconds, solve(own));
        }
        m_yardstick = {best.length(), seconds};
    }
    return *m_yardstick;
}

MazeDetail SearchCache::describe(CellImage image, const Progress& progress) {
    const Search& search = *m_search;
    if (m_drawnCurrent && m_drawnCurrent != search.current()) {
        m_rowStates[m_drawnCurrent->y + 1] = RowState::Searched;
    }
    m_drawnCurrent = search.current();

    // A path exists only once the search has ended, so its rows need to be drawn only once.
    std::vector<Cell> path = m_pathCorners.empty() ? search.path() : std::vector<Cell>();
    if (!path.empty()) {
        m_pathCorners = search.corners();
        std::ranges::sort(path, {}, &Cell::y);
    }
    for (int y = 0; y < m_inputs.grid->height(); ++y) {
        const std::span<const Cell> pathInRow = std::ranges::equal_range(path, y, {}, &Cell::y);
        if (!pathInRow.empty()) {
            m_rowStates[y + 1] = RowState::Searched;
        }
        if (m_rowStates[y + 1] != RowState::Drawn) {
            redrawRow(y, pathInRow);
        }
    }

    image.width = m_inputs.grid->width();
    image.rows = m_rows;
    MazeDetail detail;
    detail.inputs = m_inputs;
    detail.used = search.settings();
    detail.target = search.target();
    detail.endsFit = {search.fits(m_inputs.ends.start), search.fits(search.target())};
    detail.warnings = m_warnings;
    if (std::string warning = formulaWarning(progress); !warning.empty()) {
        detail.warnings.push_back(std::move(warning));
    }
    detail.mistake = search.mistake();
    detail.peakFrontier = search.peakFrontier();
    detail.step = m_step;
    detail.queue = search.frontier(maxListedFrontierCells);
    detail.cells = std::move(image);
    detail.status = search.status();
    detail.expanded = search.expanded();
    detail.frontier = search.frontierSize();
    detail.current = search.current();
    detail.length = search.length();
    detail.seconds = m_seconds;
    detail.pathCorners = m_pathCorners;
    detail.visits = m_visits;
    return detail;
}

void SearchCache::redrawRow(int y, std::span<const Cell> pathInRow) {
    const std::span<const Terrain> terrain = m_inputs.grid->row(y);
    CellImage::Row row(terrain.begin(), terrain.end());
    if (std::exchange(m_rowStates[y + 1], RowState::Drawn) == RowState::Searched) {
        std::vector<Visit> visits(row.size());
        m_search->readRow(y, visits);
        std::ranges::transform(terrain, visits, row.begin(), [](Terrain cost, const Visit& visit) {
            return swatchOf(cost, markOf(visit));
        });
        m_visits[y] = std::make_shared<const std::vector<Visit>>(std::move(visits));
    }
    const auto mark = [&](Cell cell, Mark what) {
        if (cell.y == y) {
            row[cell.x] = swatchOf(terrain[cell.x], what);
        }
    };
    for (const Cell cell : pathInRow) {
        mark(cell, Mark::Path);
    }
    if (m_drawnCurrent && m_search->status() == SearchStatus::Searching) {
        mark(*m_drawnCurrent, Mark::Current);
    }
    if (m_inputs.showsEnds) {
        mark(m_inputs.ends.start, Mark::Start);
        mark(m_inputs.ends.goal, Mark::Goal);
    }
    if (!m_rows[y] || *m_rows[y] != row) {
        m_rows[y] = std::make_shared<const CellImage::Row>(std::move(row));
    }
}

} // namespace shoal
