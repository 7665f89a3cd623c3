#include "kit/table_view.h"

#include "figures/number_text.h"
#include "formats/csv.h"
#include "formats/output_file.h"
#include "kit/file_dialogs.h"
#include "kit/job_dialog.h"

#include <QHeaderView>

#include <numeric>

namespace shoal {

class TableView::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& /*parent*/) const override { return int(order.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return int(headings.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings.value(section)
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::TextAlignmentRole) {
            return {};
        }
        const QVariant cell = cells(order[index.row()], index.column());
        const bool isNumber = cell.isValid() && cell.typeId() != QMetaType::QString;
        if (role == Qt::TextAlignmentRole) {
            return int(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
        }
        return isNumber ? roundedText(cell.toDouble(), decimals) : cell;
    }

    void sort(int column, Qt::SortOrder wanted) override {
        m_column = column;
        m_direction = wanted;
        arrange(int(order.size()));
    }

    void setHeadings(const QStringList& texts) {
        beginResetModel();
        headings = texts;
        order.clear();
        endResetModel();
    }

    void arrange(int count) {
        const bool resizes = count != std::ssize(order);
        if (resizes) {
            beginResetModel();
        }
        order.resize(count);
        std::iota(order.begin(), order.end(), 0);
        if (m_column >= 0 && m_column < headings.size()) {
            std::vector<std::pair<double, QString>> keys;
            for (const int row : order) {
                const QVariant cell = cells(row, m_column);
                keys.emplace_back(cell.isValid() ? cell.toDouble() : -1e300,
                                  cell.typeId() == QMetaType::QString ? cell.toString()
                                                                      : QString());
            }
            std::ranges::stable_sort(order, [&](int a, int b) {
                return m_direction == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
            });
        }
        if (resizes) {
            endResetModel();
        } else if (count > 0) {
            emit dataChanged(index(0, 0), index(count - 1, int(headings.size()) - 1));
        }
    }

    QStringList headings;
    Cells cells;
    std::vector<int> order;
    int decimals = 3;

private:
    int m_column = -1;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
};

TableView::TableView(const QString& name, const QStringList& headings) : m_model(new Model(this)) {
    setObjectName(name);
    setAccessibleName(name);
    m_model->headings = headings;
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] {
        showSelected(m_selected);
        scrollToTop();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_selecting && !selected.isEmpty()) {
                    m_selected = m_model->order[selected.front().top()];
                    emit rowChosen(*m_selected);
                }
            });
}

void TableView::setHeadings(const QStringList& headings) {
    if (headings != m_model->headings) {
        m_model->setHeadings(headings);
    }
}

void TableView::setRows(int count, Cells cells) {
    m_model->cells = std::move(cells);
    m_model->arrange(count);
    showSelected(m_selected);
}

void TableView::setRows(std::vector<QVariantList> rows) {
    const int count = int(rows.size());
    setRows(count,
            [rows = std::move(rows)](int row, int column) { return rows[row].value(column); });
}

void TableView::setDecimals(int decimals) {
    m_model->decimals = decimals;
}

void TableView::exportCsv(const QString& suggestion) {
    const QString path =
        askWhereToSave(this, tr("Export the Table"), suggestion, {{tr("CSV tables"), "csv"}});
    if (path.isEmpty()) {
        return;
    }
    CsvRow heading;
    for (const QString& text : m_model->headings) {
        heading.text(text.toStdString());
    }
    std::string text = heading.line();
    for (const int row : m_model->order) {
        CsvRow line;
        for (int column = 0; column < m_model->headings.size(); ++column) {
            const QVariant cell = m_model->cells(row, column);
            cell.isValid() && cell.typeId() != QMetaType::QString
                ? line.number(cell.toDouble())
                : line.text(cell.toString().trimmed().toStdString());
        }
        text += line.line();
    }
    runExport(this, path,
              [&](const Progress& /*progress*/) { writeFile(path.toStdString(), text); });
}

void TableView::showSelected(std::optional<int> row) {
    const bool isNew = std::exchange(m_selected, row) != row;
    const QModelIndex index =
        m_model->index(int(std::ranges::find(m_model->order, row) - m_model->order.begin()), 0);
    m_selecting = true;
    selectionModel()->select(index,
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_selecting = false;
    if (isNew && index.isValid()) {
        scrollTo(index);
    }
}

} // namespace shoal
