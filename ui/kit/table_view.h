#pragma once

#include <QTableView>

namespace shoal {

/// A read-only table that sorts on a click on a heading. It fetches cells on demand, so it may be
/// long.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// Returns a cell's value: a number, a text or an invalid QVariant.
    using Cells = std::function<QVariant(int row, int column)>;

    TableView(const QString& name, const QStringList& headings);

    void setHeadings(const QStringList& headings);
    /// Replaces the rows, and keeps the user's sort order and the selected row.
    void setRows(int count, Cells cells);
    void setRows(std::vector<QVariantList> rows);
    void setDecimals(int decimals);
    /// Asks for a file, and writes the rows in their displayed order at full precision.
    void exportCsv(const QString& suggestion);
    /// Selects a row without emitting `rowChosen`. Row numbers refer to the unsorted order.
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
