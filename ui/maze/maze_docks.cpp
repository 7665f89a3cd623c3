#include "maze/maze_docks.h"

#include "maze/explain_panel.h"
#include "maze/maze_pane.h"
#include "maze/scenario_panel.h"

namespace shoal {

ShowScenario registerMazeDocks(const Workspace& workspace, MazePane& maze) {
    QDockWidget* explain =
        workspace.docks.addClosed("explain", QObject::tr("Explain"), new ExplainPanel(maze.model()),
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
