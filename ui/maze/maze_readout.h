#pragma once

#include "objects/maze/maze_detail.h"

#include <QLabel>

namespace shoal {

class MazeCanvas;
class LegendBar;
class MazeModel;
struct FleetDetail;

/// The area under the canvas. It shows the search's status, the cell under the mouse, warnings and
/// the legend.
class MazeReadout : public QWidget {
    Q_OBJECT

public:
    MazeReadout(MazeModel& model, MazeCanvas& canvas);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString searchText() const;
    QString fleetText(const FleetDetail& fleet) const;
    QString cellText() const;
    void rememberAnswer(const MazeDetail& search);

    MazeModel& m_model;
    MazeCanvas& m_canvas;
    QLabel* m_search = new QLabel;
    QLabel* m_cell = new QLabel;
    QLabel* m_warning = new QLabel;
    LegendBar* m_legend;
    /// The latest result is kept with its inputs, so that it can be shown for comparison once they
    /// change.
    SearchInputs m_answeredInputs;
    QString m_answer;
    QString m_previousAnswer;
};

} // namespace shoal
