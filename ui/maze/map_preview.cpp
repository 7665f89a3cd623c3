#include "maze/map_preview.h"

#include "figures/cell_glyphs.h"

namespace shoal {
namespace {

constexpr int maxPreviewSide = 2048;
constexpr double minMarkerPixels = 16;
constexpr Color openColor = Color::fromHex(0xf7f5f0);
constexpr Color dearestColor = Color::fromHex(0x8a6a3a);

QRgb previewColorOf(const std::optional<Meaning>& meaning, std::size_t symbol) {
    if (!meaning) {
        constexpr int goldenAngle = 137;
        return QColor::fromHsv(int(200 + symbol * goldenAngle) % 360, 90, 225).rgb();
    }
    const double dearness = double(meaning->terrain - openTerrain) / (dearestTerrain - openTerrain);
    return toQColor(meaning == wallMeaning ? defaultWallColor
                                           : mix(openColor, dearestColor, dearness))
        .rgb();
}

} // namespace

MapPreview::MapPreview() {
    setMinimumSize(440, 340);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::showMap(const SymbolTable& table, const MapLegend& legend,
                         const std::optional<Endpoints>& ends) {
    std::vector<QRgb> colors(legend.size());
    for (std::size_t symbol = 0; symbol < legend.size(); ++symbol) {
        colors[symbol] = previewColorOf(legend[symbol], symbol);
    }
    const int stride = (std::max(table.width, table.height) - 1) / maxPreviewSide + 1;
    m_cells = QImage((table.width - 1) / stride + 1, (table.height - 1) / stride + 1,
                     QImage::Format_RGB32);
    for (int y = 0; y < m_cells.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(m_cells.scanLine(y));
        for (int x = 0; x < m_cells.width(); ++x) {
            pixels[x] = colors[table.cells[(std::size_t(y) * table.width + x) * stride]];
        }
    }
    m_mapSize = {table.width, table.height};
    m_ends = ends;
    update();
}

void MapPreview::clear() {
    m_cells = {};
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x8b939f));
    if (m_cells.isNull()) {
        return;
    }
    QRect area({0, 0},
               m_mapSize.scaled(size() - QSize(16, 16), Qt::KeepAspectRatio).expandedTo({1, 1}));
    area.moveCenter(rect().center());
    const double cellPixels = double(area.width()) / m_mapSize.width();
    painter.drawImage(area, cellPixels < 2
                                ? m_cells.scaled(area.size() * devicePixelRatioF(),
                                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                : m_cells);
    if (m_ends) {
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [mark, cell] :
             {std::pair(Mark::Start, m_ends->start), std::pair(Mark::Goal, m_ends->goal)}) {
            QRectF box(0, 0, std::max(cellPixels, minMarkerPixels),
                       std::max(cellPixels, minMarkerPixels));
            box.moveCenter(area.topLeft() + QPointF(cell.x + 0.5, cell.y + 0.5) * cellPixels);
            paintMarkGlyph(painter, mark, box, mazePalette(defaultWallColor));
        }
    }
}

} // namespace shoal
