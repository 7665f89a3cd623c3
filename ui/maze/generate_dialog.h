#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class GenerateDialog;
}

namespace shoal {

class MazeModel;

/// Fills the maze with a generator, and previews the result as the settings change.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(MazeModel& model, QWidget* parent);
    ~GenerateDialog() override;

    /// Shows the dialog. Accepting it makes one undo step, and cancelling it changes nothing.
    void run();

private:
    void showSettings();
    void preview();

    MazeModel& m_model;
    std::unique_ptr<Ui::GenerateDialog> m_form;
};

} // namespace shoal
