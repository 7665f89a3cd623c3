#pragma once

#include "objects/maze/maze_detail.h"

#include <QCoreApplication>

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

    /// What the latest step did with one neighbour.
    struct Neighbour {
        Cell cell;
        SearchStep::Outcome outcome;
        QString text;
    };

    explicit Explanation(const MazeDetail& search) : m_search(search) {}

    std::vector<Line> pseudocode() const;
    /// Says what the latest step did, and why.
    QString sentence() const;
    /// Lists the neighbours that the step looked at, beginning with those that it changed.
    std::vector<Neighbour> neighbours() const;

private:
    bool did(SearchStep::Outcome outcome) const;
    QString reason(const RankedCell& taken) const;
    QString ending() const;

    const MazeDetail& m_search;
};

QString cellText(Cell cell);
QString mistakeText(const StepMistake& mistake);

} // namespace shoal
