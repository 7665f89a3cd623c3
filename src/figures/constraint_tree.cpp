#include "figures/constraint_tree.h"

#include "figures/cell_glyphs.h"
#include "objects/fleet/fleet_detail.h"

#include <QFontMetricsF>

namespace shoal {

ConstraintTreeFigure::ConstraintTreeFigure(std::span<const CbsExpansion> expansions,
                                           const QRectF& area, const QFont& font)
    : m_nodes{{.cost = expansions.front().cost}}, m_current(expansions.back().node),
      m_isSolved(!expansions.back().conflict), m_area(area), m_em(QFontMetricsF(font).height()) {
    for (const CbsExpansion& expansion : expansions) {
        m_nodes[expansion.node].isExpanded = true;
        for (const CbsExpansion::Branch& branch : expansion.branches) {
            if (branch.node) {
                m_nodes[expansion.node].children.push_back(*branch.node);
                m_nodes.push_back({branch.cost, branch.agent});
            }
        }
    }
    arrange(0, 0);
}

/// Leaves take the columns in turn, and any other node stands midway above its children.
void ConstraintTreeFigure::arrange(int number, int depth) {
    Node& node = m_nodes[number];
    for (const int child : node.children) {
        arrange(child, depth + 1);
    }
    node.place = {node.children.empty() ? m_columns++
                                        : (m_nodes[node.children.front()].place.x() +
                                           m_nodes[node.children.back()].place.x()) /
                                              2,
                  double(depth)};
    m_rows = std::max(m_rows, depth + 1);
}

QRectF ConstraintTreeFigure::boxOf(const Node& node) const {
    const double across = std::min(m_area.width() / m_columns, 6 * m_em);
    const double down = std::min(m_area.height() / m_rows, 3.4 * m_em);
    const QSizeF size(std::clamp(across - 3, 3.0, 3.4 * m_em),
                      std::clamp(down * 0.65, 3.0, 2.1 * m_em));
    const QPointF top(m_area.center().x() + (node.place.x() - (m_columns - 1) / 2.0) * across,
                      m_area.top() + 2 + node.place.y() * down);
    return {top - QPointF(size.width() / 2, 0), size};
}

std::optional<int> ConstraintTreeFigure::nodeAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        m_nodes, [&](const Node& node) { return boxOf(node).contains(point); });
    return found == m_nodes.end() ? std::nullopt : std::optional(int(found - m_nodes.begin()));
}

void ConstraintTreeFigure::paint(QPainter& painter, const QPalette& colors) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = painter.font();
    for (int number = 0; const Node& node : m_nodes) {
        const QRectF box = boxOf(node);
        for (const int child : node.children) {
            const QRectF below = boxOf(m_nodes[child]);
            painter.setPen(QPen(toQColor(fleetColor(std::size_t(m_nodes[child].agent))), 2));
            painter.drawLine(QPointF(box.center().x(), box.bottom()),
                             QPointF(below.center().x(), below.top()));
        }
        const bool isCurrent = number == m_current;
        const Color fill = Color::fromHex(isCurrent         ? (m_isSolved ? 0x9fe0b5 : 0xffd966)
                                          : node.isExpanded ? 0xd5d9e0
                                                            : 0xffffff);
        painter.setPen(QPen(colors.color(QPalette::WindowText), isCurrent ? 2 : 1));
        painter.setBrush(toQColor(fill));
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(textColorOn(fill));
        if (box.height() >= 1.5 * m_em && box.width() >= 1.5 * m_em) {
            const double half = box.height() / 2;
            painter.setFont(fontOf(font, 0.62 * m_em));
            drawFittedText(painter, box.adjusted(1, 1, -1, -half), Qt::AlignHCenter,
                           QObject::tr("node %1").arg(number));
            painter.setFont(fontOf(font, 0.78 * m_em, true));
            drawFittedText(painter, box.adjusted(1, half - 2, -1, 0), Qt::AlignHCenter,
                           QString::number(node.cost));
        } else if (box.height() >= 0.7 * m_em && box.width() >= m_em) {
            painter.setFont(fontOf(font, 0.65 * m_em));
            drawFittedText(painter, box, Qt::AlignHCenter, QString::number(node.cost));
        }
        ++number;
    }
    painter.restore();
}

} // namespace shoal
