#include "maze/maze_docks.h"

#include "maze/cbs_panel.h"
#include "maze/explain_panel.h"
#include "maze/maze_model.h"
#include "maze/maze_pane.h"
#include "maze/scenario_panel.h"

#include <QStackedWidget>

namespace shoal {

ShowScenario registerMazeDocks(const Workspace& workspace, MazePane& maze) {
    auto* pages = new QStackedWidget;
    pages->addWidget(new ExplainPanel(maze.model()));
    pages->addWidget(new CbsPanel(maze.model()));
    QObject::connect(&maze.model(), &MazeModel::changed, pages, [pages, &maze] {
        pages->setCurrentIndex(maze.model().fleet().isInFront() ? 1 : 0);
    });
    QDockWidget* explain = workspace.docks.addClosed("explain", QObject::tr("Explain"), pages,
                                                     Qt::RightDockWidgetArea, rightDockSize);
    workspace.docks.keepWhilePresenting(explain, 0.31);
    QObject::connect(&workspace.docks, &DockLayout::presentingChanged, &maze,
                     &MazePane::setPresenting);
    maze.addExplainAction(explain->toggleViewAction());
    QObject::connect(&workspace.document, &Document::sceneReplaced, explain, [explain, &maze] {
        if (!maze.hasMaze()) {
            explain->hide();
        }
    });

    auto* scenario = new ScenarioPanel(maze.model(), workspace.suggestPath);
    QDockWidget* dock = workspace.docks.addClosed("scenario", QObject::tr("Scenario"), scenario,
                                                  Qt::BottomDockWidgetArea, bottomDockSize);
    QObject::connect(&workspace.document, &Document::sceneReplaced, dock, &QWidget::hide);
    return [scenario, dock](const std::vector<Query>& queries) {
        scenario->setQueries(queries);
        dock->show();
        dock->raise();
    };
}

} // namespace shoal
