#pragma once

#include "batch/sweep_plan.h"
#include "experiments/plot.h"
#include "kit/background_job.h"
#include "kit/file_dialogs.h"
#include "kit/mailbox.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <optional>

namespace shoal {

class Document;
class Runner;

/// Runs the scene for several values and seeds while the editor stays in use, and plots a metric
/// against the first key.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    SweepDialog(Document& document, Runner& runner, SuggestPath suggest, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Varied {
        QComboBox* key = new QComboBox;
        QLineEdit* values = new QLineEdit;
    };

    void buildForm();
    void offerKeys();
    SweepRequest request() const;
    QString column() const;
    void start();
    void finish(const QString& failure);
    void showRows();
    void openRun(std::int64_t run);
    void exportRows();

    Document& m_document;
    Runner& m_runner;
    SuggestPath m_suggest;
    std::array<Varied, 2> m_varied;
    QLineEdit* m_seeds = new QLineEdit;
    QSpinBox* m_frames = new QSpinBox;
    QComboBox* m_metric = new QComboBox;
    QComboBox* m_summary = new QComboBox;
    QLineEdit* m_stopWhen = new QLineEdit;
    QPushButton* m_start = new QPushButton(tr("&Start"));
    QPushButton* m_export = new QPushButton(tr("&Export CSV…"));
    QPushButton* m_picture = new QPushButton(tr("P&icture…"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_message = new QLabel;
    Plot* m_plot = new Plot;

    std::shared_ptr<const SweepPlan> m_plan;
    std::vector<SweepRow> m_rows;
    /// For each curve, the run number of each of its dots.
    std::vector<std::vector<std::int64_t>> m_runsOfDots;
    Mailbox m_mail;
    /// This is the last member, so that the job ends before anything that it uses is destroyed.
    std::optional<BackgroundJob> m_job;
};

} // namespace shoal
