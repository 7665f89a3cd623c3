#pragma once

#include "core/progress.h"
#include "objects/maze/maze_detail.h"

namespace shoal {

/// Caches one running Search and the rows of its image. Only the rows that the search has touched
/// since the last image are redrawn.
class SearchCache final : private SearchObserver {
public:
    /// Returns the search of these inputs after `expansions` expansions, or at its end if that
    /// comes sooner. The cached search is resumed if possible, and otherwise restarted.
    const Search& advanceTo(const SearchInputs& inputs, std::int64_t expansions,
                            const Progress& progress);

    /// Throws NoValue if the search has stopped because its heuristic's formula has no value.
    void requireValues() const;

    /// Returns whether the search, as `advanceTo` left it, has yet to end.
    bool isSearching() const { return m_search && m_search->status() == SearchStatus::Searching; }

    /// Describes the search as `advanceTo` left it. `image` supplies everything but the cells'
    /// rows.
    MazeDetail describe(CellImage image, const Progress& progress);
    /// Returns the figures for a comparison. The first call runs separate, complete searches.
    const ReferenceFigures& yardstick(const Progress& progress);

private:
    void resume(std::int64_t expansions, const Progress& progress);
    std::string formulaWarning(const Progress& progress);
    void restart(const SearchInputs& inputs);
    void expanded(Cell cell) override;
    void jumpedTo(Cell cell) override { m_rowStates[cell.y + 1] = RowState::Searched; }
    void redrawRow(int y, std::span<const Cell> pathInRow);

    SearchInputs m_inputs;
    std::optional<Search> m_search;
    std::vector<std::string> m_warnings;
    /// Why the search stopped short, when it was allowed `m_failedWithin` expansions.
    std::optional<Problem> m_failure;
    std::int64_t m_failedWithin = 0;
    /// Whether and where a formula overestimates, once that has been worked out.
    std::optional<std::string> m_formulaWarning;
    std::optional<SearchStep> m_step;
    double m_seconds = 0;
    std::optional<ReferenceFigures> m_yardstick;

    /// Whether a row is up to date, needs only its terrain redrawn, or needs its search state too.
    /// The states are indexed by row + 1, so the rows beside a cell need no bounds check.
    enum class RowState : std::uint8_t { Drawn, Blank, Searched };
    std::vector<RowState> m_rowStates;
    std::optional<Cell> m_drawnCurrent;
    std::vector<std::shared_ptr<const CellImage::Row>> m_rows;
    std::vector<std::shared_ptr<const std::vector<Visit>>> m_visits;
    std::vector<Cell> m_pathCorners;
};

} // namespace shoal
