#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class RandomFillDialog;
}

namespace shoal {

class MazeModel;

/// Fills the maze with random walls, which show as the density and the seed are changed.
class RandomFillDialog : public QDialog {
    Q_OBJECT

public:
    RandomFillDialog(MazeModel& model, QWidget* parent);
    ~RandomFillDialog() override;

    /// One undo step if it is accepted, and no change otherwise.
    void run();

private:
    void preview();

    MazeModel& m_model;
    std::unique_ptr<Ui::RandomFillDialog> m_form;
};

} // namespace shoal
