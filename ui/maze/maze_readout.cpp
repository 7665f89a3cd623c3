#include "maze/maze_readout.h"

#include "figures/explanation.h"
#include "figures/fleet_marks.h"
#include "figures/number_text.h"
#include "figures/shown_costs.h"
#include "maze/legend_bar.h"
#include "maze/maze_canvas.h"
#include "maze/maze_model.h"
#include "objects/maze/maze_overlay.h"

#include <QEvent>
#include <QGridLayout>

namespace shoal {

MazeReadout::MazeReadout(MazeModel& model, MazeCanvas& canvas)
    : m_model(model), m_canvas(canvas), m_legend(new LegendBar) {
    m_search->setObjectName("search");
    m_search->setTextFormat(Qt::RichText);
    m_cell->setObjectName("cell");
    m_cell->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_warning->setObjectName("warning");
    m_warning->setWordWrap(true);
    m_warning->setStyleSheet("background: #fdeec5; color: #1c2430; padding: 4px");
    for (QLabel* label : {m_cell, m_warning}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_search->setMinimumWidth(1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 5, 8, 3);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_cell, 0, 1);
    layout->addWidget(m_warning, 1, 0, 1, 2);
    layout->addWidget(m_legend, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(&model, &MazeModel::switched, this, [this] {
        m_answer.clear();
        m_previousAnswer.clear();
    });
    connect(&model, &MazeModel::changed, this, &MazeReadout::refresh);
    connect(&canvas, &MazeCanvas::hoverChanged, this, &MazeReadout::refresh);
}

void MazeReadout::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
}

void MazeReadout::rememberAnswer(const MazeDetail& search) {
    const SearchInputs& inputs = search.inputs;
    const SearchInputs& old = m_answeredInputs;
    if (!m_answer.isEmpty() && (inputs.settings != old.settings || inputs.ends != old.ends ||
                                (inputs.grid != old.grid && *inputs.grid != *old.grid))) {
        m_previousAnswer = std::exchange(m_answer, {});
    }
    m_answeredInputs = inputs;
    if (search.status != SearchStatus::Searching) {
        m_answer = tr("Before: %1, %2 expanded")
                       .arg(search.length ? tr("length %1").arg(roundedText(*search.length, 3))
                                          : tr("no path"),
                            countText(search.expanded));
    }
}

void MazeReadout::refresh() {
    const MazeDetail* search = m_model.search();
    if (search) {
        rememberAnswer(*search);
    }
    m_search->setFixedHeight(fontMetrics().height() + 2);
    const FleetDetail* fleet = m_model.fleet().isInFront() ? m_model.fleet().detail() : nullptr;
    m_search->setText(fleet ? fleetText(*fleet) : search ? searchText() : QString());
    m_cell->setText(search && (!fleet || m_canvas.hovered()) ? cellText() : QString());
    QStringList warnings;
    for (std::size_t number = 0;
         search && search->inputs.showsEnds && number <= search->rivals.size(); ++number) {
        for (const std::string& warning : searchOf(*search, number).warnings) {
            warnings << QString::fromStdString(warning) + ".";
        }
        if (const MazeDetail& each = searchOf(*search, number); each.mistake) {
            warnings << mistakeText(*each.mistake);
        }
    }
    if (search && search->target != search->inputs.ends.goal) {
        warnings << tr("The goal is shut off, so the path ends at the nearest cell, %1,%2.")
                        .arg(search->target.x)
                        .arg(search->target.y);
    }
    warnings.removeDuplicates();
    if (m_model.isPlaying() && m_model.settings() && m_model.settings()->live) {
        warnings << tr("Live keeps the search at its answer. Switch it off to watch the steps.");
    }
    m_warning->setText(warnings.join(' '));
    m_warning->setVisible(!warnings.isEmpty());
    if (search) {
        m_legend->setLegend({*search, {.explains = m_model.isExplaining()}});
    }
}

QString MazeReadout::searchText() const {
    const MazeDetail& search = *m_model.search();
    const QString gap = "&nbsp; · &nbsp;";
    const QString work = gap + tr("%1 expanded").arg(countText(search.expanded));
    const QString time = search.rivals.empty()
                             ? gap + tr("%1 of stepping").arg(durationText(search.seconds))
                             : QString();
    for (const MazeDetail& rival : search.rivals) {
        if (rival.used.listed.cells && rival.status != SearchStatus::Searching) {
            return rival.mistake
                       ? tr("<b style='color:#e0483a'>The opened steps go wrong at step %1</b>")
                             .arg(rival.mistake->step)
                       : tr("<b style='color:#1a9560'>All the opened steps are right</b>");
        }
    }
    if (search.status == SearchStatus::Found) {
        return tr("<b>Path found: length %1</b>").arg(roundedText(*search.length, 3)) + work + time;
    }
    if (search.status == SearchStatus::NoPath) {
        const Grid& grid = *search.inputs.grid;
        const QString reason = !grid.isOpen(search.inputs.ends.start) ? tr("the start is in a wall")
                               : !grid.isOpen(search.inputs.ends.goal) ? tr("the goal is in a wall")
                               : !search.endsFit.first  ? tr("the agent does not fit at the start")
                               : !search.endsFit.second ? tr("the agent does not fit at the goal")
                                                        : tr("the goal cannot be reached");
        return tr("<b style='color:#e0483a'>No path: %1</b>").arg(reason) + work + time;
    }
    if (m_model.settings() && !m_model.settings()->runsSearch) {
        return tr("The maze's own search is off. Its Inspector switches it on.");
    }
    if (search.expanded == 0) {
        return tr("<b>Ready.</b> Space plays the search, and S solves it.");
    }
    return tr("<b>Searching</b>") + work + gap +
           tr("%1 on the frontier").arg(countText(search.frontier)) + time;
}

QString MazeReadout::fleetText(const FleetDetail& fleet) const {
    const FleetCourse& course = fleet.course();
    if (course.paths.empty()) {
        return tr("The fleet has no agents. The Agents tool adds them.");
    }
    const QString gap = "&nbsp; · &nbsp;";
    const QString text = tr("<b>%1: %2</b>").arg(titleOf(course), resultOf(course)) + gap +
                         tr("step %1").arg(std::floor(fleet.step));
    if (!fleet.watched) {
        return text;
    }
    const FleetPath& path = course.paths[*fleet.watched];
    return text + gap +
           tr("agent %1: %2, %3")
               .arg(*fleet.watched)
               .arg(countedText(arrivalOf(path), tr("step")),
                    countedText(waitsOf(path), tr("wait")));
}

QString MazeReadout::cellText() const {
    const MazeDetail& search = *m_canvas.hoveredSearch();
    const std::optional<Cell> cell = m_canvas.hovered();
    if (!cell || !search.inputs.grid->contains(*cell)) {
        return m_previousAnswer;
    }
    const QString place = tr("Cell %1,%2").arg(cell->x).arg(cell->y);
    if (const std::optional<double> number =
            search.overlay ? search.overlay->numberAt(*cell) : std::nullopt) {
        return (search.overlay->flow            ? tr("%1:  %2 to the goal")
                : search.overlay->overestimates ? tr("%1:  h is %2 above the true cost")
                : search.overlay->kind == Overlay::Landmarks ? tr("%1:  h %2")
                                                             : tr("%1:  clearance %2"))
            .arg(place, roundedText(*number, 2));
    }
    const Visit visit = search.visitOf(*cell);
    if (visit.state == Visit::State::Unseen) {
        return place;
    }
    const auto [g, h, f] = shownCosts(search, search.ranked(*cell), 2);
    return (search.used.algorithm == Algorithm::Greedy ? tr("%1:  g %2, h %3 = f %4")
                                                       : tr("%1:  g %2 + h %3 = f %4"))
        .arg(place, g, h, f);
}

} // namespace shoal
