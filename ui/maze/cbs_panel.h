#pragma once

#include "figures/constraint_tree.h"

#include <QLabel>
#include <QPushButton>

namespace shoal {

class MazeModel;

/// The Explain dock's page for a fleet. It steps through the expansions of CBS: the conflict, the
/// two constraints and the tree so far.
class CbsPanel : public QWidget {
    Q_OBJECT

public:
    explicit CbsPanel(MazeModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void goTo(std::size_t expansion);
    QString explanation() const;
    std::optional<ConstraintTreeFigure> tree() const;

    MazeModel& m_model;
    QPushButton* m_back = new QPushButton(tr("Back"));
    QPushButton* m_next = new QPushButton(tr("Next"));
    QPushButton* m_useCbs = new QPushButton(tr("Use CBS"));
    QLabel* m_position = new QLabel;
    QLabel* m_text = new QLabel;
    std::size_t m_expansion = 0;
};

} // namespace shoal
