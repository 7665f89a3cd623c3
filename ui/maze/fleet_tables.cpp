#include "maze/fleet_tables.h"

#include "figures/fleet_marks.h"
#include "figures/number_text.h"
#include "kit/table_view.h"
#include "maze/maze_model.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace shoal {

FleetTables::FleetTables(MazeModel& model)
    : m_model(model),
      m_solvers(new TableView(tr("Solvers"), {tr("Solver"), tr("Sum of costs"), tr("Lower bound"),
                                              tr("Makespan"), tr("Time"), tr("Result")})),
      m_faults(new TableView(tr("Faults"), {tr("Step"), tr("Fault (click to go there)")})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (TableView* table : {m_solvers, m_faults}) {
        table->horizontalHeader()->setSectionResizeMode(
            table == m_solvers ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
        table->horizontalHeader()->setStretchLastSection(true);
        layout->addWidget(table);
        table->hide();
    }
    connect(m_faults, &TableView::rowChosen, this,
            [this](int row) { goToFault(std::size_t(row)); });
    connect(&model, &MazeModel::changed, this, &FleetTables::refresh);
}

void FleetTables::refresh() {
    const FleetDetail* fleet = m_model.fleet().isInFront() ? m_model.fleet().detail() : nullptr;
    const std::vector<SharedCourse> courses = fleet ? fleet->courses : std::vector<SharedCourse>();
    if (std::exchange(m_shown, courses) == courses) {
        return;
    }
    std::vector<QVariantList> solvers;
    for (const SharedCourse& course :
         courses.size() > 1 ? std::span(courses) : std::span<const SharedCourse>()) {
        const bool isGood = course->reachesAllGoals() && course->faults.empty();
        const auto ifGood = [&](qint64 figure) { return isGood ? QVariant(figure) : QVariant(); };
        const QString result = !isGood                              ? resultOf(*course)
                               : course->plannedAt > 0              ? tr("replanned")
                               : course->solver == FleetSolver::Cbs ? tr("optimal")
                                                                    : tr("valid");
        solvers.push_back({titleOf(*course), ifGood(course->cost), qint64(course->lowerBound),
                           ifGood(course->makespan),
                           course->solver ? durationText(course->seconds) : QString(), result});
    }
    showRows(*m_solvers, std::move(solvers));
    std::vector<QVariantList> faults;
    for (const PlanFault& fault :
         fleet ? std::span(fleet->course().faults) : std::span<const PlanFault>()) {
        faults.push_back({fault.step, QString::fromStdString(toText(fault)).section(": ", 1)});
    }
    showRows(*m_faults, std::move(faults));
}

void FleetTables::showRows(TableView& table, std::vector<QVariantList> rows) {
    constexpr int mostVisible = 4;
    table.setVisible(!rows.empty());
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height() + 2 * table.frameWidth() +
                         std::min(int(rows.size()), mostVisible) *
                             table.verticalHeader()->defaultSectionSize());
    table.setRows(std::move(rows));
}

void FleetTables::goToFault(std::size_t number) {
    const FleetDetail* fleet = m_model.fleet().detail();
    if (!fleet || number >= fleet->course().faults.size()) {
        return;
    }
    const PlanFault fault = fleet->course().faults[number];
    m_model.fleet().goToStep(fault.step);
    m_model.fleet().watch(fault.agent);
}

} // namespace shoal
