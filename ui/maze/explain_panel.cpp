#include "maze/explain_panel.h"

#include "kit/number_text.h"
#include "kit/table_view.h"
#include "maze/explanation.h"
#include "maze/maze_model.h"
#include "maze/maze_panels.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace shoal {

ExplainPanel::ExplainPanel(MazeModel& model)
    : m_model(model), m_neighbours(new TableView("neighbours", {tr("Cell"), tr("What happened")})),
      m_frontier(new TableView("frontier", {})) {
    m_which->setAccessibleName(tr("Search to explain"));
    m_code->setTextFormat(Qt::RichText);
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setObjectName("sentence");
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    m_sentence->setFont(bold);
    m_neighbours->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_neighbours->setColumnWidth(0, fontMetrics().horizontalAdvance("0000,0000000"));
    m_frontier->setDecimals(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addWidget(m_which);
    layout->addWidget(m_code);
    layout->addWidget(m_sentence);
    for (TableView* table : {m_neighbours, m_frontier}) {
        table->setSortingEnabled(false);
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->setMinimumHeight(50);
        layout->addWidget(table, 1);
    }
    connect(&model, &MazeModel::changed, this, &ExplainPanel::refresh);
    connect(m_which, &QComboBox::activated, this, &ExplainPanel::refresh);
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    m_model.setExplaining(true);
}

void ExplainPanel::hideEvent(QHideEvent* /*event*/) {
    m_model.setExplaining(false);
}

void ExplainPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const MazeDetail* maze = m_model.search();
    const int count = maze ? 1 + int(maze->rivals.size()) : 0;
    m_which->setMaxCount(count);
    for (int number = 0; number < count; ++number) {
        const QString title = titleOf(searchOf(*maze, number));
        number < m_which->count() ? m_which->setItemText(number, title) : m_which->addItem(title);
    }
    m_which->setVisible(count > 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_code, m_neighbours, m_frontier}) {
        widget->setVisible(maze != nullptr);
    }
    if (!maze) {
        m_sentence->setText(tr("There is no search to explain. File > New Maze starts one."));
        return;
    }
    const MazeDetail& search = searchOf(*maze, std::max(m_which->currentIndex(), 0));
    const Explanation explanation(search);
    QString code;
    for (const auto& [text, isActive] : explanation.pseudocode()) {
        code +=
            QString("<div style='white-space: pre; font-family: monospace; %1'>%2</div>")
                .arg(isActive ? "background: #ffe9a8; color: #1c2430" : "", text.toHtmlEscaped());
    }
    m_code->setText(code);
    m_sentence->setText(explanation.sentence());
    m_neighbours->setRows(explanation.neighbours());

    std::vector<QVariantList> rows;
    for (const RankedCell& each : search.queue) {
        rows.push_back({cellText(each.cell) + (each.fromGoal ? tr(" (G)") : QString()), each.g,
                        each.h, search.rankOf(each)});
    }
    m_frontier->setHeadings({tr("Frontier"), "g", "h", "f"});
    m_frontier->setToolTip(
        tr("The best of %1 cells. The first goes next.").arg(countText(search.frontier)));
    m_frontier->setRows(std::move(rows));
}

} // namespace shoal
