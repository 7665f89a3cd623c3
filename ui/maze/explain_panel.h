#pragma once

#include "figures/explanation_sheet.h"

#include <QComboBox>

namespace shoal {

class MazeModel;

/// The Explain dock: the pseudocode, what the latest step did and why, and the frontier.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPanel(MazeModel& model);

    /// Returns the sheet as it is shown, or nothing if there is no search.
    std::optional<ExplanationSheet> sheet() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const MazeDetail* explainedSearch() const;
    void refresh();

    MazeModel& m_model;
    QComboBox* m_which = new QComboBox;
};

} // namespace shoal
