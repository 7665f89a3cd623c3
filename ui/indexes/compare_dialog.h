#pragma once

#include "kit/background_job.h"
#include "kit/mailbox.h"
#include "sim/index_comparison.h"
#include "sim/world_state.h"

#include <QDialog>

#include <optional>

class QLabel;
class QProgressBar;
class QTableWidget;

namespace shoal {

class BarCharts;
class Runner;

/// Runs all five indexes on the present frame's particles, on a thread of its own, and shows how
/// they did. It stays open beside the editor, so that a setting can be changed and tried again.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(Runner& runner, QWidget* parent);

    void compare();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void start(const WorldState& state);
    void present(const std::vector<IndexFigures>& results);
    void finish(const QString& message);

    Runner& m_runner;
    QLabel* m_status;
    QProgressBar* m_progress;
    BarCharts* m_charts;
    QTableWidget* m_table;
    /// Counts comparisons, so that the results of one that was overtaken are dropped.
    int m_comparison = 0;
    Mailbox m_mail;
    /// Last, so that it has ended before the rest is destroyed.
    std::optional<BackgroundJob> m_job;
};

} // namespace shoal
