#include "figures/maze_legend.h"

#include "figures/cell_glyphs.h"
#include "figures/maze_painter.h"
#include "figures/number_text.h"
#include "figures/search_marks.h"
#include "objects/maze/maze_overlay.h"

namespace shoal {
namespace {

template <class Test>
bool anySearch(const MazeDetail& maze, Test test) {
    return test(maze) || std::ranges::any_of(maze.rivals, test);
}

bool usesAlgorithm(const MazeDetail& maze, Algorithm algorithm) {
    return anySearch(maze,
                     [=](const MazeDetail& each) { return each.used.algorithm == algorithm; });
}

/// Returns a costly terrain of the grid, if it has any. A large grid is only sampled.
std::optional<Terrain> costlyTerrainOf(const Grid& grid) {
    constexpr std::size_t mostSamples = 100'003;
    const std::span<const Terrain> cells = grid.cells();
    for (std::size_t i = 0; i < cells.size(); i += 1 + cells.size() / mostSamples) {
        if (cells[i] > openTerrain) {
            return cells[i];
        }
    }
    return std::nullopt;
}

} // namespace

MazeLegend::MazeLegend(const MazeDetail& maze, const Scope& scope)
    : m_swatches(*maze.cells.palette) {
    if (!maze.inputs.showsEnds) {
        m_entries = {{tr("Wall"), swatchOf(wallTerrain, Mark::None)},
                     {tr("Discs are agents, and frames are their goals")},
                     {tr("+2 on a path is a wait of two steps")}};
        return;
    }
    addCells(maze, scope);
    if (scope.explains && scope.cellPixels.value_or(signPixels) >= signPixels) {
        addBadges(maze, scope);
    }
    addNotes(maze, scope);
}

void MazeLegend::addCells(const MazeDetail& maze, const Scope& scope) {
    const auto add = [&](const QString& label, Mark mark, auto isShown) {
        if (!scope.isStill || anySearch(maze, isShown)) {
            m_entries.push_back({label, swatchOf(openTerrain, mark)});
        }
    };
    m_entries = {{tr("Start"), swatchOf(openTerrain, Mark::Start)},
                 {tr("Goal"), swatchOf(openTerrain, Mark::Goal)},
                 {tr("Wall"), swatchOf(wallTerrain, Mark::None)}};
    if (maze.overlay) {
        return;
    }
    if (const std::optional<Terrain> costly = costlyTerrainOf(*maze.inputs.grid)) {
        m_entries.push_back({tr("Costly"), swatchOf(*costly, Mark::None)});
    }
    const auto hasExplored = [](const MazeDetail& each) { return each.expanded > 1; };
    add(tr("Frontier"), Mark::Frontier,
        [](const MazeDetail& each) { return each.frontier > 0 && each.expanded > 0; });
    add(tr("Explored"), Mark::Explored, hasExplored);
    if (const std::optional<Terrain> costly = costlyTerrainOf(*maze.inputs.grid);
        costly && anySearch(maze, hasExplored)) {
        m_entries.push_back({tr("Costly, explored"), swatchOf(*costly, Mark::Explored)});
    }
    if (usesAlgorithm(maze, Algorithm::Bidirectional)) {
        add(tr("From the goal"), Mark::BackExplored, hasExplored);
    }
    add(tr("Current"), Mark::Current, [](const MazeDetail& each) {
        return each.current && each.status == SearchStatus::Searching;
    });
    add(tr("Path"), Mark::Path, [](const MazeDetail& each) { return each.length.has_value(); });
}

void MazeLegend::addBadges(const MazeDetail& maze, const Scope& scope) {
    using enum SearchStep::Outcome;
    for (const Entry& entry :
         {Entry{tr("Added"), Added}, Entry{tr("Improved"), Improved}, Entry{tr("Kept"), Kept},
          Entry{tr("Closed"), Closed}, Entry{tr("Blocked"), Wall}}) {
        const auto showsBadge = [&](const MazeDetail& each) {
            return each.step && each.status == SearchStatus::Searching &&
                   std::ranges::any_of(each.step->offers, [&](const SearchStep::Offer& offer) {
                       return each.inputs.grid->contains(offer.cell) &&
                              (offer.outcome == Corner ? Wall : offer.outcome) ==
                                  std::get<SearchStep::Outcome>(entry.sign);
                   });
        };
        if (!scope.isStill || anySearch(maze, showsBadge)) {
            m_entries.push_back(entry);
        }
    }
}

void MazeLegend::addNotes(const MazeDetail& maze, const Scope& scope) {
    if (maze.overlay && maze.overlay->kind == Overlay::Overestimates) {
        m_entries.push_back({!maze.overlay->overestimates ? tr("h has no value at some cells")
                             : maze.overlay->greatest == 0
                                 ? tr("h overestimates nowhere")
                                 : tr("h overestimates at the purple cells, by up to %1")
                                       .arg(roundedText(maze.overlay->greatest, 2))});
        return;
    }
    if (maze.overlay && maze.overlay->kind == Overlay::Landmarks) {
        m_entries.push_back(
            {tr("Diamonds are landmarks. Their h is yellow at the goal, and blue at %1")
                 .arg(roundedText(maze.overlay->greatest, 1))});
        return;
    }
    if (maze.overlay) {
        m_entries.push_back(
            {(maze.overlay->flow
                  ? tr("Flow field: yellow at the goal, blue at %1; pink has no way there")
                  : tr("Clearance: yellow is tight, blue is %1; pink is too tight for the agent"))
                 .arg(roundedText(maze.overlay->greatest, 1))});
        return;
    }
    if (anySearch(maze, [](const MazeDetail& each) { return each.used.landmarks != nullptr; })) {
        m_entries.push_back({tr("Diamonds are landmarks")});
    }
    if (anySearch(maze, [](const MazeDetail& each) { return each.mistake.has_value(); })) {
        m_entries.push_back(
            {tr("The red frame is the wrong cell, and the green frame a right one")});
    }
    const auto hasArrows = [](const MazeDetail& each) {
        return !jumps(each.used.algorithm) && each.used.algorithm != Algorithm::Theta;
    };
    const bool isScanning = !scope.isStill || anySearch(maze, [&](const MazeDetail& each) {
        return !hasArrows(each) && each.step && each.status == SearchStatus::Searching;
    });
    const double pixels = scope.cellPixels.value_or(MazePainter::numberPixels);
    if (pixels >= MazePainter::numberPixels) {
        const QString numbers = maze.rivals.empty() && usesAlgorithm(maze, Algorithm::Greedy)
                                    ? tr("g top left, h top right, f = h below")
                                    : tr("g top left, h top right, f = g + h below");
        m_entries.push_back({scope.cellPixels ? numbers : tr("Close up: %1").arg(numbers)});
    }
    if (pixels >= MazePainter::arrowPixels && anySearch(maze, hasArrows)) {
        m_entries.push_back({tr("Arrows point to parents")});
    }
    if (usesAlgorithm(maze, Algorithm::Jps) || usesAlgorithm(maze, Algorithm::JpsPlus)) {
        m_entries.push_back({tr("JPS marks only jump points")});
    }
    if (anySearch(maze, std::not_fn(hasArrows))) {
        m_entries.push_back({tr("Blue lines lead to parents")});
        if (isScanning) {
            m_entries.push_back({tr("Purple lines are this step's looks, dashed if they fail")});
        }
    }
}

QStringList MazeLegend::labels() const {
    QStringList all;
    std::ranges::transform(m_entries, std::back_inserter(all), &Entry::label);
    return all;
}

std::vector<QRect> MazeLegend::arrange(int width, const QFont& font) const {
    const QFontMetrics metrics(font);
    const int line = metrics.height() + 5;
    std::vector<QRect> places;
    QPoint next;
    for (const Entry& entry : m_entries) {
        const int needed =
            (entry.sign.index() > 0 ? line : 0) + metrics.horizontalAdvance(entry.label) + 1;
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + line};
        }
        places.emplace_back(next, QSize(std::min(needed, width), line));
        next.rx() += needed + line * 2 / 3;
    }
    return places;
}

int MazeLegend::heightForWidth(int width, const QFont& font) const {
    return m_entries.empty() ? 0 : arrange(width, font).back().bottom() + 1;
}

void MazeLegend::paint(QPainter& painter, int width, const QPalette& colors) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = arrange(width, painter.font());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto& [label, sign] = m_entries[i];
        QColor ink = colors.color(QPalette::WindowText);
        ink.setAlpha(sign.index() > 0 ? 255 : 180);
        painter.setPen(ink);
        drawFittedText(painter, places[i], Qt::AlignRight, label);
        const int side = places[i].height() - 4;
        const QRectF cell(places[i].topLeft() + QPoint(0, 2), QSize(side, side));
        if (const auto* swatch = std::get_if<std::uint8_t>(&sign)) {
            paintSwatch(painter, cell, *swatch);
        } else if (const auto* outcome = std::get_if<SearchStep::Outcome>(&sign)) {
            paintOutcomeBadge(painter, cell, *outcome);
        }
    }
}

void MazeLegend::paintSwatch(QPainter& painter, const QRectF& cell, std::uint8_t swatch) const {
    const Mark mark = markOf(swatch);
    const Color color = m_swatches[swatch].color;
    if (mark != Mark::Start && mark != Mark::Goal) {
        painter.setPen(QColor(0, 0, 0, 70));
        painter.setBrush(toQColor(color));
        painter.drawRect(cell - (QMarginsF() + 0.5));
    }
    paintMarkGlyph(painter, mark, cell, m_swatches);
    if (mark == Mark::Path) {
        const QPointF half(cell.width() / 2 - 1, 0);
        paintPathLine(painter, QPolygonF({cell.center() - half, cell.center() + half}),
                      cell.width());
    } else if (terrainOf(swatch) > openTerrain) {
        painter.setPen(textColorOn(color));
        painter.drawText(cell, Qt::AlignCenter, QString::number(terrainOf(swatch)));
    }
}

} // namespace shoal
