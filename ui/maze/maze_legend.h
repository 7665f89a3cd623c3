#pragma once

#include "objects/maze/maze_detail.h"

#include <QWidget>

namespace shoal {

/// Explains the cells' colours and glyphs, wrapped over as many lines as needed.
class MazeLegend : public QWidget {
    Q_OBJECT

public:
    MazeLegend();

    /// Chooses the entries that apply to the searches on show.
    void describe(const MazeDetail& maze);
    void paint(QPainter& painter, int width, const QPalette& colors) const;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString label;
        /// This is empty for the entry that is only a line of explanation.
        std::optional<std::uint8_t> swatch;

        bool operator==(const Entry&) const = default;
    };

    /// Returns each entry's rectangle for a legend of that width.
    std::vector<QRect> arrange(int width) const;

    std::vector<Entry> m_entries;
    CellImage::Palette m_swatches;
};

} // namespace shoal
