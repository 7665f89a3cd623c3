#pragma once

#include "objects/maze/maze_detail.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>

namespace shoal {

/// Explains the cells' colours and signs, wrapped over as many lines as needed.
class MazeLegend {
    Q_DECLARE_TR_FUNCTIONS(MazeLegend)

public:
    /// What the view that the legend belongs to can show.
    struct Scope {
        /// Whether it marks what each step does with the neighbours.
        bool explains = false;
        /// Whether it shows only this one step. Otherwise the legend covers the whole search.
        bool isStill = false;
        /// The size of a cell in pixels. It is empty for a view that the user can zoom.
        std::optional<double> cellPixels;
    };

    MazeLegend() = default;
    MazeLegend(const MazeDetail& maze, const Scope& scope);

    QStringList labels() const;
    int heightForWidth(int width, const QFont& font) const;
    /// Paints from the painter's origin, in its font.
    void paint(QPainter& painter, int width, const QPalette& colors) const;

    bool operator==(const MazeLegend&) const = default;

private:
    struct Entry {
        QString label;
        /// A cell's swatch or a badge. A line of explanation has neither.
        std::variant<std::monostate, std::uint8_t, SearchStep::Outcome> sign;

        bool operator==(const Entry&) const = default;
    };

    void addCells(const MazeDetail& maze, const Scope& scope);
    void addBadges(const MazeDetail& maze, const Scope& scope);
    void addNotes(const MazeDetail& maze, const Scope& scope);
    /// Returns each entry's rectangle for a legend of that width.
    std::vector<QRect> arrange(int width, const QFont& font) const;
    void paintSwatch(QPainter& painter, const QRectF& cell, std::uint8_t swatch) const;

    std::vector<Entry> m_entries;
    CellImage::Palette m_swatches;
};

} // namespace shoal
