#include "objects/maze/search_cache.h"

#include "core/stopwatch.h"
#include "objects/maze/maze_look.h"

namespace shoal {
namespace {

/// A few milliseconds of work.
constexpr std::int64_t expansionsBetweenReports = 1 << 16;

std::vector<Cell> cornersOf(const std::vector<Cell>& path) {
    std::vector<Cell> corners;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i == 0 || i + 1 == path.size() || path[i - 1].x + path[i + 1].x != 2 * path[i].x ||
            path[i - 1].y + path[i + 1].y != 2 * path[i].y) {
            corners.push_back(path[i]);
        }
    }
    return corners;
}

static_assert(int(Mark::Frontier) == int(Visit::State::Frontier) &&
              int(Mark::Explored) == int(Visit::State::Explored));

} // namespace

const Search& SearchCache::bringTo(const SearchInputs& inputs, std::int64_t expansions,
                                   const Progress& progress) {
    const bool sameGrid = m_search && m_inputs.settings == inputs.settings &&
                          (m_inputs.grid == inputs.grid || *m_inputs.grid == *inputs.grid);
    if (!sameGrid) {
        m_search.reset();
        m_search.emplace(*inputs.grid, inputs.settings);
    }
    if (!sameGrid || m_inputs.ends != inputs.ends || m_search->expanded() > expansions) {
        restart(inputs);
    } else if (m_inputs.grid != inputs.grid) {
        m_inputs.grid = inputs.grid;
    }

    const auto unfinished = [&] {
        return m_search->status() == SearchStatus::Searching && m_search->expanded() < expansions;
    };
    while (unfinished()) {
        const Stopwatch stopwatch;
        m_search->advance(std::min(expansions - m_search->expanded(), expansionsBetweenReports),
                          *this);
        m_seconds += stopwatch.seconds();
        if (unfinished()) {
            progress.report(double(m_search->expanded()) /
                            std::min(double(expansions), double(inputs.grid->cells().size())));
        }
    }
    return *m_search;
}

void SearchCache::restart(const SearchInputs& inputs) {
    m_inputs = inputs;
    m_search->start(inputs.ends.start, inputs.ends.goal);
    m_seconds = 0;
    m_rowStates.assign(inputs.grid->height() + 2, RowState::Blank);
    m_rowStates[inputs.ends.start.y + 1] = RowState::Searched;
    m_rows.resize(inputs.grid->height());
    m_visits.assign(inputs.grid->height(), nullptr);
    m_drawnCurrent.reset();
    m_pathCorners.clear();
}

void SearchCache::expanded(Cell cell) {
    std::fill_n(&m_rowStates[cell.y], 3, RowState::Searched);
}

MazeDetail SearchCache::describe(CellImage& image) {
    const Search& search = *m_search;
    if (m_drawnCurrent && m_drawnCurrent != search.current()) {
        m_rowStates[m_drawnCurrent->y + 1] = RowState::Searched;
    }
    m_drawnCurrent = search.current();

    // Once there is a path the search is over, and its rows are drawn for the last time.
    std::vector<Cell> path = m_pathCorners.empty() ? search.path() : std::vector<Cell>();
    if (!path.empty()) {
        m_pathCorners = cornersOf(path);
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
            return swatchOf(cost, static_cast<Mark>(visit.state));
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
    mark(m_inputs.ends.start, Mark::Start);
    mark(m_inputs.ends.goal, Mark::Goal);
    if (!m_rows[y] || *m_rows[y] != row) {
        m_rows[y] = std::make_shared<const CellImage::Row>(std::move(row));
    }
}

} // namespace shoal
