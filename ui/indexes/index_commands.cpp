#include "indexes/index_commands.h"

#include "document/runner.h"
#include "indexes/compare_dialog.h"
#include "kit/actions.h"

namespace shoal {

QList<QAction*> makeIndexCommands(Runner& runner, QWidget& window) {
    QAction* show = makeAction(
        &window,
        {CompareDialog::tr("Show &Index"), "layout-grid", Qt::Key_I,
         CompareDialog::tr("Draw the spatial index, and what the selected probe visits.")},
        [] {});
    show->setCheckable(true);
    QObject::connect(show, &QAction::toggled, &runner, &Runner::showIndex);

    auto* dialog = new CompareDialog(runner, &window);
    return {
        show,
        makeAction(&window,
                   {CompareDialog::tr("&Compare Indexes…"),
                    "chart-bar",
                    {},
                    CompareDialog::tr("Time all five spatial indexes on this frame's particles.")},
                   [dialog] { dialog->compare(); })};
}

} // namespace shoal
