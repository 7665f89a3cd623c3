#pragma once

#include <QTableView>

namespace shoal {

/// A table that only shows, and sorts by a click on a heading. It asks for its cells as it needs
/// them, so it may be long.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// A number, a text, or nothing.
    using Cells = std::function<QVariant(int row, int column)>;

    TableView(const QString& name, const QStringList& headings);

    void setHeadings(const QStringList& headings);
    /// Keeps the order that the user chose, and the selected row.
    void setRows(int count, Cells cells);
    void setRows(std::vector<QVariantList> rows);
    void setDecimals(int decimals);
    /// Asks for a file, and writes the rows as they are sorted, with all their digits.
    void exportCsv(const QString& suggestion);
    /// Rows are numbered as they were given, however they are sorted.
    void showSelected(std::optional<int> row);

signals:
    void rowChosen(int row);

private:
    class Model;

    Model* m_model;
    std::optional<int> m_selected;
    bool m_selecting = false;
};

} // namespace shoal
