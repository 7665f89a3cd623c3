#include "maze/cbs_panel.h"

#include "figures/colors.h"
#include "maze/maze_model.h"

#include <QMouseEvent>
#include <QVBoxLayout>

namespace shoal {

CbsPanel::CbsPanel(MazeModel& model) : m_model(model) {
    setAccessibleName(tr("Conflict-based search"));
    m_text->setObjectName("cbs text");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_position->setAlignment(Qt::AlignCenter);
    for (QPushButton* button : {m_back, m_next, m_useCbs}) {
        button->setObjectName(button->text());
        button->setFocusPolicy(Qt::TabFocus);
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_back);
    buttons->addWidget(m_position, 1);
    buttons->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addLayout(buttons);
    layout->addWidget(m_text);
    layout->addWidget(m_useCbs);
    layout->addStretch(1);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_expansion - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_expansion + 1); });
    connect(m_useCbs, &QPushButton::clicked, this,
            [this] { m_model.fleet().set(tr("Use CBS"), "solver", Value("cbs")); });
    connect(&model, &MazeModel::switched, this, [this] { m_expansion = 0; });
    connect(&model, &MazeModel::changed, this, &CbsPanel::refresh);
}

void CbsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CbsPanel::hideEvent(QHideEvent* /*event*/) {
    m_model.fleet().explain(std::nullopt);
}

void CbsPanel::goTo(std::size_t expansion) {
    m_expansion = expansion;
    if (const FleetDetail* fleet = m_model.fleet().detail();
        fleet && fleet->step > 0 && fleet->course().plannedAt == 0) {
        m_model.rewind();
    }
    refresh();
}

void CbsPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const FleetDetail* fleet = m_model.fleet().detail();
    const std::size_t count = m_model.fleet().expansions().size();
    m_expansion = std::min(m_expansion, std::max<std::size_t>(count, 1) - 1);
    m_back->setEnabled(m_expansion > 0);
    m_next->setEnabled(m_expansion + 1 < count);
    m_position->setText(count == 0 ? QString()
                                   : tr("Expansion %1 of %2").arg(m_expansion + 1).arg(count));
    m_useCbs->setVisible(fleet && fleet->course().solver &&
                         fleet->course().solver != FleetSolver::Cbs);
    m_text->setText(explanation());
    // Once the agents have walked on, the canvas shows them and not the search.
    const bool isAtPlan = fleet && fleet->step <= fleet->course().plannedAt;
    m_model.fleet().explain(isAtPlan ? std::optional(m_expansion) : std::nullopt);
    update();
}

QString CbsPanel::explanation() const {
    const std::span<const CbsExpansion> all = m_model.fleet().expansions();
    const FleetDetail* fleet = m_model.fleet().detail();
    if (all.empty()) {
        return fleet && fleet->course().solver == FleetSolver::Cbs
                   ? tr("There is nothing to step through: %1.")
                         .arg(QString::fromStdString(fleet->course().warning).toHtmlEscaped())
                   : tr("Explain steps through conflict-based search (CBS), which this fleet does "
                        "not use.");
    }
    const CbsExpansion& step = all[m_expansion];
    QString text =
        step.heuristic > 0
            ? tr("<p><b>Node %1</b> is the most promising: its paths cost %2, and their conflicts "
                 "add at least %3.</p>")
                  .arg(step.node)
                  .arg(step.cost)
                  .arg(step.heuristic)
            : tr("<p><b>Node %1</b> is the cheapest that is still open: its paths cost %2.</p>")
                  .arg(step.node)
                  .arg(step.cost);
    if (!step.conflict) {
        return text + tr("<p><b>They have no conflict</b>, so they are the best plan. Space plays "
                         "it.</p>");
    }
    text += tr("<p><b>Conflict.</b> %1</p>").arg(QString::fromStdString(step.conflict->text));
    for (const CbsExpansion::Branch& branch : step.branches) {
        const QString outcome =
            branch.isBypass ? tr("That costs no more and has fewer conflicts, so the node takes "
                                 "the new path (a bypass).")
            : branch.node
                ? tr("That gives <b>node %1</b>, of cost %2.").arg(*branch.node).arg(branch.cost)
                : tr("Then there is no path.");
        text += QString("<p><span style='color:%1'>■</span> %2 %3</p>")
                    .arg(toQColor(fleetColor(std::size_t(branch.agent))).name(),
                         QString::fromStdString(branch.text), outcome);
    }
    return text + (m_expansion + 1 == all.size() ? tr("<p>Later expansions were not recorded.</p>")
                                                 : QString());
}

std::optional<ConstraintTreeFigure> CbsPanel::tree() const {
    const std::span<const CbsExpansion> all = m_model.fleet().expansions();
    const QRect area = rect().adjusted(4, m_text->geometry().bottom() + 12, -4, -4);
    if (m_expansion >= all.size() || area.isEmpty()) {
        return std::nullopt;
    }
    return ConstraintTreeFigure(all.first(m_expansion + 1), area, font());
}

void CbsPanel::paintEvent(QPaintEvent* /*event*/) {
    if (const std::optional<ConstraintTreeFigure> figure = tree()) {
        QPainter painter(this);
        figure->paint(painter, palette());
    }
}

/// A click on a node goes to its expansion.
void CbsPanel::mousePressEvent(QMouseEvent* event) {
    const std::optional<ConstraintTreeFigure> figure = tree();
    const std::optional<int> node = figure ? figure->nodeAt(event->position()) : std::nullopt;
    const std::span<const CbsExpansion> all = m_model.fleet().expansions();
    if (const auto found = std::ranges::find(all, node.value_or(-1), &CbsExpansion::node);
        found != all.end()) {
        goTo(std::size_t(found - all.begin()));
    }
}

} // namespace shoal
