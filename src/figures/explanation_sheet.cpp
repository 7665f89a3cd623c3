#include "figures/explanation_sheet.h"

#include "figures/cell_glyphs.h"
#include "figures/explanation.h"
#include "figures/number_text.h"
#include "figures/shown_costs.h"

namespace shoal {
namespace {

/// The lines that are kept free for the sentence, and for the frontier with its heading.
constexpr int sentenceLines = 2;
constexpr int frontierLines = 5;
/// The gap between two parts, in lines.
constexpr double partGap = 0.4;
constexpr double lineSpacing = 1.08;
constexpr int smallestFontPixels = 8;

/// Each level of the pseudocode is indented by two spaces, which are drawn this many lines wide.
constexpr double indentPerSpace = 0.4;

double indentOf(const QString& line) {
    return double(line.size() - line.trimmed().size()) * indentPerSpace;
}

} // namespace

ExplanationSheet::ExplanationSheet(const MazeDetail& search, const QRectF& area,
                                   const QFont& largest)
    : m_search(search), m_area(area) {
    const std::vector<Explanation::Line> code = Explanation(search).pseudocode();
    const double lines =
        double(code.size()) + sentenceLines + neighbourRows() + frontierLines + 3 * partGap;
    for (int pixels = QFontInfo(largest).pixelSize();; --pixels) {
        m_font = fontOf(largest, pixels);
        const QFontMetricsF metrics(m_font);
        m_line = metrics.height() * lineSpacing;
        const auto fitsAcross = [&](const Explanation::Line& line) {
            return (indentOf(line.text) + 0.5) * m_line +
                       metrics.horizontalAdvance(line.text.trimmed()) <=
                   area.width();
        };
        if (pixels <= smallestFontPixels ||
            (lines * m_line <= area.height() && std::ranges::all_of(code, fitsAcross))) {
            return;
        }
    }
}

int ExplanationSheet::neighbourRows() const {
    return m_search.used.diagonal == Diagonal::Never ? 4 : 8;
}

void ExplanationSheet::paint(QPainter& painter, const QPalette& colors) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    const double top = paintPseudocode(painter, m_area.top(), colors);
    painter.setPen(colors.color(QPalette::WindowText));
    paintFrontier(painter, paintStep(painter, top), colors);
    painter.restore();
}

double ExplanationSheet::paintPseudocode(QPainter& painter, double top,
                                         const QPalette& colors) const {
    for (const auto& [text, isActive] : Explanation(m_search).pseudocode()) {
        const QRectF row(m_area.left(), top, m_area.width(), m_line);
        if (isActive) {
            painter.fillRect(row.toAlignedRect(), QColor(0xffe9a8));
        }
        painter.setPen(isActive ? QColor(0x1c2430) : colors.color(QPalette::WindowText));
        drawFittedText(painter, row.adjusted((indentOf(text) + 0.25) * m_line, 0, 0, 0),
                       Qt::AlignLeft, text.trimmed());
        top += m_line;
    }
    return top + partGap * m_line;
}

/// A sentence that is longer than usual pushes the rest down, which costs rows of the frontier.
double ExplanationSheet::paintStep(QPainter& painter, double top) const {
    const Explanation explanation(m_search);
    QRectF used;
    painter.setFont(fontOf(m_font, m_font.pixelSize(), true));
    painter.drawText(QRectF(m_area.left(), top, m_area.width(), m_area.bottom() - top),
                     Qt::TextWordWrap, explanation.sentence(), &used);
    painter.setFont(m_font);
    const double usualEnd = top + (sentenceLines + neighbourRows() + 2 * partGap) * m_line;
    top += std::max(used.height(), sentenceLines * m_line) + partGap * m_line;

    const Cell furthest{m_search.cells.width, m_search.cells.height()};
    const double cellWidth =
        painter.fontMetrics().horizontalAdvance(cellText(furthest)) + 0.6 * m_line;
    for (const auto& [cell, outcome, text] : explanation.neighbours()) {
        const QRectF row(m_area.left(), top, m_area.width(), m_line);
        paintOutcomeBadge(painter,
                          QRectF(row.left(), top, m_line, m_line) - (QMarginsF() + 0.1 * m_line),
                          outcome);
        drawFittedText(painter, row.adjusted(1.3 * m_line, 0, 0, 0), Qt::AlignLeft, cellText(cell));
        drawFittedText(painter, row.adjusted(1.3 * m_line + cellWidth, 0, 0, 0), Qt::AlignLeft,
                       text);
        top += m_line;
    }
    return std::max(top + partGap * m_line, usualEnd);
}

void ExplanationSheet::paintFrontier(QPainter& painter, double top, const QPalette& colors) const {
    const auto paintRow = [&](const QString& cell, const ShownCosts& costs) {
        const double column = m_area.width() * 0.18;
        QRectF room(m_area.left(), top, m_area.width() - 3 * column, m_line);
        drawFittedText(painter, room, Qt::AlignLeft, cell);
        for (const QString& number : {costs.g, costs.h, costs.f}) {
            room = {room.right(), top, column, m_line};
            drawFittedText(painter, room.adjusted(4, 0, 0, 0), Qt::AlignRight, number);
        }
        top += m_line;
    };
    const auto hasRoom = [&] { return top + m_line <= m_area.bottom() + 1; };
    if (!hasRoom()) {
        return;
    }
    painter.setFont(fontOf(m_font, m_font.pixelSize(), true));
    paintRow(Explanation::tr("Frontier (%1)").arg(countText(m_search.frontier)), {"g", "h", "f"});
    painter.setFont(m_font);
    painter.fillRect(QRectF(m_area.left(), top - 1, m_area.width(), 1), colors.placeholderText());
    for (auto cell = m_search.queue.begin(); cell != m_search.queue.end() && hasRoom(); ++cell) {
        const bool isNext = cell == m_search.queue.begin() &&
                            m_search.status == SearchStatus::Searching &&
                            m_search.used.algorithm != Algorithm::Bidirectional;
        paintRow(cellText(cell->cell) + (cell->fromGoal ? Explanation::tr(" from G")
                                         : isNext       ? Explanation::tr(" is next")
                                                        : QString()),
                 shownCosts(m_search, *cell, 2));
    }
}

} // namespace shoal
