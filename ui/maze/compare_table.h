#pragma once

#include "panels/value_editors.h"

#include <QGridLayout>
#include <QLabel>

namespace shoal {

class MazeModel;

/// The table under the canvas while searches are compared. It has a row for each search, with its
/// settings and results.
class CompareTable : public QWidget {
    Q_OBJECT

public:
    explicit CompareTable(MazeModel& model);

private:
    void refresh();
    void rebuild(std::size_t count);
    void addRow(std::size_t number, QGridLayout& grid);
    void addEditors(std::size_t number, int row, QGridLayout& grid);

    MazeModel& m_model;
    QWidget* m_body = nullptr;
    /// For each row, whether it is a list of steps that was opened.
    std::vector<bool> m_areListed;
    std::vector<ValueEditor> m_editors;
    std::vector<std::vector<QLabel*>> m_figures;
    /// The maze's keys when the editors were last refreshed.
    Value m_keys;
};

} // namespace shoal
