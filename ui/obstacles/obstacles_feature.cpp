#include "obstacles/obstacles_feature.h"

#include "kit/icons.h"
#include "obstacles/block_tool.h"
#include "obstacles/player_tool.h"
#include "obstacles/wall_tool.h"
#include "viewport/viewport_pane.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace shoal {
namespace {

/// Creates the row of buttons that choose what the tool draws.
QWidget* makeShapeBar(BlockTool& tool) {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(8, 3, 8, 3);
    row->addWidget(new QLabel(QObject::tr("Draw a")));
    for (const auto& [label, shape, icon] :
         {std::tuple(QObject::tr("Box"), "box", "box"),
          std::tuple(QObject::tr("Ramp"), "wedge", "triangle-right"),
          std::tuple(QObject::tr("Pillar"), "cylinder", "cylinder")}) {
        auto* button = new QToolButton;
        button->setObjectName(QString("draw %1").arg(shape));
        button->setText(label);
        button->setIcon(lineIcon(icon));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(row->count() == 1);
        QObject::connect(button, &QToolButton::clicked,
                         [&tool, name = shape] { tool.setShape(name); });
        row->addWidget(button);
    }
    auto* advice =
        new QLabel(QObject::tr("Drag from corner to corner. A ramp rises towards the end."));
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(advice, 1);
    return row->parentWidget();
}

} // namespace

void registerObstacleTools(ViewportPane& pane) {
    pane.addTool(std::make_unique<WallTool>(pane.toolContext()));
    auto blocks = std::make_unique<BlockTool>(pane.toolContext());
    QWidget* shapes = makeShapeBar(*blocks);
    pane.addTool(std::move(blocks), shapes);
    pane.addTool(std::make_unique<PlayerTool>(pane.toolContext()));
}

} // namespace shoal
