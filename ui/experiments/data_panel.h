#pragma once

#include <QLabel>
#include <QPushButton>

namespace shoal {

class Document;
class Runner;
class TableView;

/// The Data dock: the selected object's bodies at this frame.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    DataPanel(Document& document, Runner& runner);

signals:
    /// Asks for these metrics of one body to be plotted. The run has only just begun to track them.
    void plotRequested(const QStringList& metrics);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    Document& m_document;
    Runner& m_runner;
    QLabel* m_caption = new QLabel;
    QPushButton* m_plot = new QPushButton(tr("Plot This Body"));
    TableView* m_table;
    /// The id of the body in each row.
    std::vector<std::uint32_t> m_ids;
};

/// Creates the Step Time dock's table, which lists each object's time per step.
TableView* makeCostTable(Runner& runner);

} // namespace shoal
