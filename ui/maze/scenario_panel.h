#pragma once

#include "formats/scenario.h"
#include "kit/file_dialogs.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace shoal {

class MazeModel;
class TableView;

/// The Scenario dock: runs the queries of a .scen file on the maze, and shows any of them there.
class ScenarioPanel : public QWidget {
    Q_OBJECT

public:
    ScenarioPanel(MazeModel& model, const SuggestPath& suggest);

    /// Sets the queries, which belong to the maze that has just been opened.
    void setQueries(std::vector<Query> queries);

private:
    struct Row {
        std::size_t query;
        Algorithm algorithm;
        std::optional<QueryAnswer> answer;
    };

    void run();
    void showRows();
    QVariant cellOf(const Row& row, int column) const;
    void watch(const Row& row);

    MazeModel& m_model;
    std::vector<Query> m_queries;
    std::vector<Row> m_rows;
    std::vector<QCheckBox*> m_algorithms;
    QPushButton* m_run = new QPushButton(tr("Run All"));
    QLabel* m_summary = new QLabel;
    TableView* m_table;
};

} // namespace shoal
