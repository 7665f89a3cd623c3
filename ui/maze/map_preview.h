#pragma once

#include "formats/maps/map_legend.h"

#include <QWidget>

namespace shoal {

/// Shows a whole map as a legend would have it read, with its start and its goal.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    /// A symbol without a meaning is drawn in a colour of its own.
    void showMap(const SymbolTable& table, const MapLegend& legend,
                 const std::optional<Endpoints>& ends);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// It has a pixel for each cell, or for every few cells of a large map.
    QImage m_cells;
    QSize m_mapSize;
    std::optional<Endpoints> m_ends;
};

} // namespace shoal
