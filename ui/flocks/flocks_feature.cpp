#include "flocks/flocks_feature.h"

#include "flocks/goal_tool.h"
#include "flocks/lure_tool.h"
#include "flocks/start_tool.h"
#include "objects/flock/flock_gestures.h"
#include "viewport/viewport_pane.h"

namespace shoal {

namespace {

QAction* makeNewGoalAction(ViewportPane& pane) {
    const ToolContext context = pane.toolContext();
    QAction* action = makeAction(
        &pane,
        {QObject::tr("New Ran&dom Goal"), "shuffle", Qt::Key_G,
         QObject::tr("Send the flocks to a new random goal of the roadmap.")},
        [context] {
            for (const ObjectId id : targetRoadmaps(context.document)) {
                context.runner.gesture(newGoalEvent(context.document.scene().find(id)->name));
            }
        });
    QObject::connect(&context.runner, &Runner::updated, action, [action, context] {
        action->setEnabled(!targetRoadmaps(context.document).empty());
    });
    return action;
}

QAction* makeFollowAction(ViewportPane& pane) {
    const Runner& runner = pane.toolContext().runner;
    QAction* action = makeAction(
        &pane,
        {QObject::tr("Follow the &Boid or Agent"), "video", Qt::Key_J,
         QObject::tr("Click a boid or an agent first. The camera then goes along with it.")},
        [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &pane, &ViewportPane::setFollowing);
    QObject::connect(&runner, &Runner::updated, action, [action, &pane, &runner] {
        const bool showsBoid = pane.canDraw() && runner.frame() && runner.frame()->watched();
        // After a click on another boid, the frame has no watched boid until the next snapshot.
        action->setChecked(action->isChecked() && runner.frame() &&
                           (showsBoid || runner.watched()));
        action->setEnabled(showsBoid);
    });
    return action;
}

} // namespace

void registerFlockTools(ViewportPane& pane) {
    pane.addTool(std::make_unique<LureTool>(pane.toolContext()));
    pane.addTool(std::make_unique<GoalTool>(pane.toolContext()));
    pane.addTool(std::make_unique<StartTool>(pane.toolContext()));
    pane.addToolCommand(makeNewGoalAction(pane));
    pane.addViewCommand(makeFollowAction(pane));
}

} // namespace shoal
