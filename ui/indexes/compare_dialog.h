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

/// Benchmarks all five spatial indexes on the current frame's particles, in a background job. The
/// dialog is modeless, so that a setting can be changed and tried again.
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
    /// Numbers the comparisons, so that the results of a superseded one are dropped.
    int m_comparison = 0;
    Mailbox m_mail;
    /// This is the last member, so that the job ends before anything that it uses is destroyed.
    std::optional<BackgroundJob> m_job;
};

} // namespace shoal
