#include "maze/explain_panel.h"

#include "figures/cell_glyphs.h"
#include "figures/explanation.h"
#include "figures/maze_panels.h"
#include "maze/maze_model.h"

#include <QVBoxLayout>

namespace shoal {

ExplainPanel::ExplainPanel(MazeModel& model) : m_model(model) {
    setAccessibleName(tr("Explanation"));
    setMinimumSize(220, 260);
    m_which->setAccessibleName(tr("Search to explain"));
    m_which->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addWidget(m_which);
    layout->addStretch();
    connect(&model, &MazeModel::changed, this, &ExplainPanel::refresh);
    connect(m_which, &QComboBox::activated, this, &ExplainPanel::refresh);
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    m_model.setExplaining(true);
}

void ExplainPanel::hideEvent(QHideEvent* /*event*/) {
    m_model.setExplaining(false);
}

const MazeDetail* ExplainPanel::explainedSearch() const {
    return m_model.search() ? &searchOf(*m_model.search(), std::max(m_which->currentIndex(), 0))
                            : nullptr;
}

std::optional<ExplanationSheet> ExplainPanel::sheet() const {
    constexpr double greatestEnlargement = 1.25;
    const MazeDetail* search = explainedSearch();
    if (!search) {
        return std::nullopt;
    }
    const int top = m_which->isHidden() ? 0 : m_which->geometry().bottom();
    return ExplanationSheet(*search, rect().adjusted(0, top, 0, 0) - layout()->contentsMargins(),
                            fontOf(font(), fontInfo().pixelSize() * greatestEnlargement));
}

void ExplainPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const std::optional<ExplanationSheet> shown = sheet()) {
        shown->paint(painter, palette());
    } else {
        painter.drawText(rect() - layout()->contentsMargins(), Qt::TextWordWrap,
                         accessibleDescription());
    }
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
    // The sheet is only painted, so a screen reader is given its words.
    QStringList lines{tr("There is no search to explain. File > New Maze starts one.")};
    if (maze) {
        const Explanation explanation(*explainedSearch());
        lines = {explanation.sentence()};
        for (const Explanation::Neighbour& neighbour : explanation.neighbours()) {
            lines << cellText(neighbour.cell) + ' ' + neighbour.text;
        }
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

} // namespace shoal
