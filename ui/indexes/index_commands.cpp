#include "indexes/index_commands.h"

#include "app/actions.h"
#include "document/document.h"
#include "document/runner.h"
#include "indexes/compare_dialog.h"

namespace shoal {

QList<QAction*> makeIndexCommands(Document& document, Runner& runner, QWidget& window) {
    QAction* show = makeAction(
        &window,
        {CompareDialog::tr("Show &Index"), "layout-grid", Qt::Key_I,
         CompareDialog::tr("Draw the spatial index, and what the selected probe visits.")},
        [] {});
    show->setCheckable(true);
    const auto update = [&document, &runner, show] {
        runner.setDescribeOptions({show->isChecked(), document.selection()});
    };
    QObject::connect(show, &QAction::toggled, show, update);
    QObject::connect(&document, &Document::selectionChanged, show, [show, update] {
        if (show->isChecked()) {
            update();
        }
    });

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
