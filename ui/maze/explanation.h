#pragma once

#include "objects/maze/maze_detail.h"

#include <QCoreApplication>
#include <QVariant>

/// Describes a search's latest step in words.

namespace shoal {

class Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    struct Line {
        QString text;
        /// Whether the latest step executed this line.
        bool isActive;
    };

    explicit Explanation(const MazeDetail& search) : m_search(search) {}

    std::vector<Line> pseudocode() const;
    /// Says what the latest step did, and why.
    QString sentence() const;
    /// Returns a table row for each neighbour that the step looked at: the cell, and what happened
    /// to it.
    std::vector<QVariantList> neighbours() const;

private:
    bool did(SearchStep::Outcome outcome) const;
    QString reason(const RankedCell& taken) const;
    QString ending() const;

    const MazeDetail& m_search;
};

QString cellText(Cell cell);

} // namespace shoal
