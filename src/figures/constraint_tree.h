#pragma once

#include "fleet/planner.h"

#include <QPainter>
#include <QPalette>

namespace shoal {

/// The constraint tree of CBS as it stands after some expansions, laid out in an area.
class ConstraintTreeFigure {
public:
    /// `expansions` must not be empty. The last is the current one.
    ConstraintTreeFigure(std::span<const CbsExpansion> expansions, const QRectF& area,
                         const QFont& font);

    void paint(QPainter& painter, const QPalette& colors) const;
    /// Returns the number of the node under a point.
    std::optional<int> nodeAt(QPointF point) const;

private:
    struct Node {
        std::int64_t cost = 0;
        /// The agent that its constraint is on.
        int agent = 0;
        bool isExpanded = false;
        std::vector<int> children;
        /// In columns and rows.
        QPointF place;
    };

    void arrange(int number, int depth);
    QRectF boxOf(const Node& node) const;

    std::vector<Node> m_nodes;
    int m_current;
    bool m_isSolved;
    int m_columns = 0;
    int m_rows = 0;
    QRectF m_area;
    double m_em;
};

} // namespace shoal
