#pragma once

#include "experiments/plot.h"
#include "kit/file_dialogs.h"
#include "sim/metric_log.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace shoal {

class Document;
class Runner;

/// The Plots dock. It plots metrics against time or against another metric, with the previous run's
/// curves behind them.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(Document& document, Runner& runner, const SuggestPath& suggest);

    /// Plots only these metrics, as soon as the run has them.
    void choose(const QStringList& metrics);
    /// A presentation shows only the plot, and not the list to choose from.
    void setPresenting(bool presenting) { m_choices->setHidden(presenting); }

signals:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void filter();
    /// Returns a colour for each chosen metric.
    std::vector<QColor> colors() const;
    void listMetrics(const std::vector<std::string>& names);
    std::vector<QPointF> pointsOf(const MetricLog& log, const QString& metric) const;

    const Document& m_document;
    Runner& m_runner;
    QLineEdit* m_filter = new QLineEdit;
    QWidget* m_choices = new QWidget;
    QListWidget* m_list = new QListWidget;
    QComboBox* m_against = new QComboBox;
    Plot* m_plot = new Plot;
    std::vector<std::string> m_names;
    QStringList m_chosen;
    /// The samples behind the points of the current run's curves, which give each point's frame.
    std::vector<MetricLog::Sample> m_rows;
};

/// Appends a metric's unit to its name, as in "ball.kinetic_energy, J".
QString withUnit(const QString& metric);

} // namespace shoal
