#include "experiments/experiments_feature.h"

#include "experiments/data_panel.h"
#include "experiments/plots_panel.h"
#include "experiments/sweep_dialog.h"
#include "kit/actions.h"
#include "kit/table_view.h"

#include <QMenu>

namespace shoal {

void registerExperiments(const Workspace& workspace, QMenu& runMenu, QAction& exportMetrics) {
    auto* plots = new PlotsPanel(workspace.document, workspace.runner, workspace.suggestPath);
    auto* bodies = new DataPanel(workspace.document, workspace.runner);
    QDockWidget* plotsDock = workspace.docks.addClosed("plots", QObject::tr("Plots"), plots,
                                                       Qt::BottomDockWidgetArea, bottomDockSize);
    QDockWidget* dataDock = workspace.docks.addClosed("data", QObject::tr("Data"), bodies,
                                                      Qt::BottomDockWidgetArea, bottomDockSize);
    QDockWidget* costDock = workspace.docks.addClosed("costs", QObject::tr("Step Time"),
                                                      makeCostTable(workspace.runner),
                                                      Qt::BottomDockWidgetArea, bottomDockSize);
    workspace.docks.keepWhilePresenting(plotsDock, 0.22);
    QObject::connect(&workspace.docks, &DockLayout::presentingChanged, plots,
                     &PlotsPanel::setPresenting);
    describeAction(plotsDock->toggleViewAction(),
                   {QObject::tr("Plots"), "chart-line", QObject::tr("Ctrl+P"),
                    QObject::tr("Plot any metric against time.")});
    QObject::connect(bodies, &DataPanel::plotRequested, plots, [=](const QStringList& metrics) {
        plots->choose(metrics);
        plotsDock->show();
        plotsDock->raise();
    });
    QObject::connect(plots, &PlotsPanel::exportRequested, &exportMetrics, &QAction::trigger);
    auto* sweep = new SweepDialog(workspace.document, workspace.runner, workspace.suggestPath,
                                  &workspace.window);
    runMenu.addSeparator();
    runMenu.addActions({plotsDock->toggleViewAction(), dataDock->toggleViewAction(),
                        costDock->toggleViewAction(),
                        makeAction(&workspace.window,
                                   {QObject::tr("S&weep…"),
                                    "",
                                    {},
                                    QObject::tr("Run the scene for many values and seeds.")},
                                   [sweep] {
                                       sweep->show();
                                       sweep->activateWindow();
                                   })});
}

} // namespace shoal
