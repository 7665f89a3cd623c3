#include "maze/maze_pane.h"

#include "document/runner.h"
#include "figures/cell_glyphs.h"
#include "kit/actions.h"
#include "kit/file_dialogs.h"
#include "kit/number_field.h"
#include "maze/cell_commands.h"
#include "maze/compare_table.h"
#include "maze/fleet_commands.h"
#include "maze/fleet_tables.h"
#include "maze/generate_dialog.h"
#include "maze/maze_canvas.h"
#include "maze/maze_exports.h"
#include "maze/maze_model.h"
#include "maze/maze_readout.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace shoal {
namespace {

constexpr int largestBrush = 99;

} // namespace

MazePane::MazePane(Document& document, Runner& runner)
    : m_model(new MazeModel(document, runner, this)), m_canvas(new MazeCanvas(*m_model)) {
    m_toolBar->setIconSize({18, 18});
    m_searchBar->setIconSize({18, 18});
    m_searchBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addTools();
    addBrushControls();
    addGridCommands();
    addOverlays();
    addSearchCommands(runner);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(new CompareTable(*m_model));
    layout->addWidget(new FleetTables(*m_model));
    layout->addWidget(new MazeReadout(*m_model, *m_canvas));
    setFocusProxy(m_canvas);
    connect(m_model, &MazeModel::changed, this, &MazePane::refresh);
}

void MazePane::addTools() {
    const auto add = [this](MazeTool tool, const ActionText& text) {
        QAction* action =
            addCommand(makeAction(this, text, [this, tool] { m_canvas->setTool(tool); }));
        action->setCheckable(true);
        m_toolBar->addAction(m_tools->addAction(action));
    };
    add(MazeTool::Brush,
        {tr("&Brush"), "pencil", Qt::Key_B, tr("Drag to draw, or from a wall to erase.")});
    add(MazeTool::Line,
        {tr("&Line"), "slash", Qt::Key_L, tr("Drag a line, or from a wall to erase.")});
    add(MazeTool::Rectangle,
        {tr("&Rectangle"), "square", Qt::Key_R, tr("Drag a block, or from a wall to erase.")});
    add(MazeTool::Fill, {tr("&Fill"), "paint-bucket", Qt::Key_K,
                         tr("Click an area to fill it, or a wall to erase it.")});
    add(MazeTool::Start,
        {tr("Place S&tart"), "map-pin", {}, tr("Click where the search is to start.")});
    add(MazeTool::Goal, {tr("Place G&oal"), "flag", {}, tr("Click where the search is to end.")});
    add(MazeTool::Select, {tr("S&elect Cells"), "square-dashed", Qt::Key_Q,
                           tr("Drag round cells, then drag them  ·  Ctrl+C, Ctrl+V and Delete  ·  "
                              "X and Y flip, and Z turns.")});
    add(MazeTool::RunUntil, {tr("Run &Until Cell"), "footprints", Qt::Key_U,
                             tr("Click a cell to go to the step that expands it.")});
    add(MazeTool::Agents, {tr("Agents"), "bot", Qt::Key_N,
                           tr("Click to add an agent, or drag from its start to its goal  ·  Drag "
                              "an end to move it  ·  Shift-click removes."),
                           "fleet mapf robots"});
    m_tools->actions().front()->setChecked(true);
    connect(m_canvas, &MazeCanvas::toolChanged, this, [this] {
        m_tools->actions()[int(m_canvas->tool())]->setChecked(true);
        emit hintChanged();
    });
    auto* selected = new QMenu(tr("Selecte&d Cells"), this);
    selected->addActions((new CellCommands(*m_model, *m_canvas))->actions());
    m_menuActions << selected->menuAction();
    auto* fleet = new QMenu(tr("Fleet"), this);
    const QList<QAction*> fleetCommands = makeFleetCommands(*m_model, *this);
    fleet->addActions(fleetCommands);
    m_mazeActions << fleetCommands;
    m_menuActions << fleet->menuAction();
    m_toolBar->addSeparator();
    addMenuSeparator();
}

void MazePane::addBrushControls() {
    auto* terrain = new QComboBox;
    terrain->setObjectName("terrain");
    terrain->setAccessibleName(tr("Terrain"));
    terrain->setToolTip(
        tr("What the tools draw. A cell of cost 3 is three times as dear to enter."));
    terrain->setFocusPolicy(Qt::TabFocus);
    const CellImage::Palette colors = mazePalette(defaultWallColor);
    for (Terrain cost = wallTerrain; cost <= dearestTerrain; ++cost) {
        QPixmap swatch(14, 14);
        swatch.fill(toQColor(colors[swatchOf(cost, Mark::None)].color));
        terrain->addItem(swatch, cost == wallTerrain   ? tr("Wall")
                                 : cost == openTerrain ? tr("Open")
                                                       : tr("Swamp ×%1").arg(cost));
    }
    connect(terrain, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_canvas->setBrush({Terrain(index), m_canvas->brush().size}); });
    terrain->view()->setMinimumWidth(terrain->sizeHint().width() + 24);
    m_toolBar->addWidget(terrain);

    const auto size = [this] { return m_canvas->brush().size; };
    addField("brush size", tr("Brush"), tr("The brush's width in cells. [ and ] change it."), size,
             [this](int cells) { setBrushSize(cells); });
    addCommand(makeAction(this, {tr("L&arger Brush"), "", Qt::Key_BracketRight},
                          [this, size] { setBrushSize(size() + 1); }));
    addCommand(makeAction(this, {tr("S&maller Brush"), "", Qt::Key_BracketLeft},
                          [this, size] { setBrushSize(size() - 1); }));
    m_toolBar->addSeparator();
    addMenuSeparator();
}

void MazePane::addGridCommands() {
    const auto width = [this] { return m_model->settings()->width(); };
    const auto height = [this] { return m_model->settings()->height(); };
    const QString hint = tr("The grid's columns and rows. Up and Down grow and shrink it.");
    addField("columns", tr("Grid"), hint, width,
             [=, this](int cells) { m_model->resize(cells, height()); });
    addField("rows", "×", hint, height, [=, this](int cells) { m_model->resize(width(), cells); });
    addCommand(makeAction(this, {tr("&Grow Grid"), "", Qt::Key_Up, tr("Add a column and a row.")},
                          [=, this] { m_model->resize(width() + 1, height() + 1); }));
    addCommand(makeAction(
        this, {tr("S&hrink Grid"), "", Qt::Key_Down, tr("Take away a column and a row.")},
        [=, this] { m_model->resize(width() - 1, height() - 1); }));

    auto* dialog = new GenerateDialog(*m_model, this);
    m_toolBar->addAction(addCommand(makeAction(
        this,
        {tr("Ge&nerate…"), "dices", {}, tr("A maze, caves, rooms or random walls, by a seed.")},
        [dialog] { dialog->run(); })));
    addCommand(makeAction(
        this, {tr("&Clear All Cells"), "brush-cleaning", {}, tr("Make every cell open.")},
        [=, this] {
            m_model->edit(tr("Clear Maze"),
                          {Grid(width(), height()), m_model->settings()->endpoints()});
        }));
    m_toolBar->addSeparator();
    addMenuSeparator();
}

void MazePane::addSearchCommands(Runner& runner) {
    QAction* solve =
        makeAction(this, {tr("&Solve"), "fast-forward", Qt::Key_S, tr("Jump to the answer.")},
                   [this, &runner] {
                       const FleetDetail* fleet =
                           m_model->fleet().isInFront() ? m_model->fleet().detail() : nullptr;
                       fleet ? m_model->fleet().goToStep(fleet->course().makespan) : runner.solve();
                   });
    m_live = makeAction(
        this, {tr("Li&ve"), "zap", Qt::Key_V, tr("Keep the answer up to date while you draw.")},
        [this] {
            const bool wasLive = m_model->settings()->live;
            m_model->set(wasLive ? tr("Live Off") : tr("Live On"), "live",
                         wasLive ? std::nullopt : std::optional<Value>(true));
        });
    m_live->setCheckable(true);
    m_compare = makeAction(this,
                           {tr("Com&pare"),
                            "columns-2",
                            {},
                            tr("Run other searches, or a fleet's other solvers, beside this one.")},
                           [this] { m_model->toggleComparison(); });
    m_compare->setCheckable(true);
    for (QAction* action : {solve, m_live, m_compare}) {
        m_mazeActions << action;
        addLabelled(action);
    }
    m_menuActions << m_mazeActions.emplace_back(makeOpenStepsCommand(*m_model, *this));
}

void MazePane::addOverlays() {
    m_overlays->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [text, word] :
         {std::pair(ActionText{tr("Show Flo&w Field"),
                               "",
                               {},
                               tr("The distance and the direction to the goal from every cell.")},
                    "flow_field"),
          std::pair(
              ActionText{
                  tr("Show Clearan&ce"), "", {}, tr("The largest agent that fits on each cell.")},
              "clearance"),
          std::pair(ActionText{tr("Show O&verestimates"),
                               "",
                               {},
                               tr("The cells where h exceeds the true cost to the goal.")},
                    "overestimates"),
          std::pair(
              ActionText{tr("Show Landmarks"),
                         "",
                         {},
                         tr("The cells that the heuristic Landmarks measures from, and its h.")},
              "landmarks")}) {
        const auto toggle = [this, value = Value(word)] {
            m_model->set(tr("Set Overlay"), "overlay",
                         m_model->object()->keys["overlay"] == value ? std::nullopt
                                                                     : std::optional(value));
        };
        m_overlays->addAction(addCommand(makeAction(this, text, toggle)))->setCheckable(true);
    }
    addMenuSeparator();
}

void MazePane::addLabelled(QAction* action) {
    m_menuActions << action;
    m_searchBar->addAction(action);
}

void MazePane::addExplainAction(QAction* action) {
    describeAction(
        action,
        {tr("E&xplain"), "message-square-text", {}, tr("Say what each step does, and why.")});
    addLabelled(action);
}

void MazePane::addField(const QString& name, const QString& label, const QString& hint,
                        std::function<int()> read, const std::function<void(int)>& write) {
    auto* caption = new QLabel(label);
    caption->setContentsMargins(4, 0, 2, 0);
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setAccessibleName(name);
    field->setToolTip(hint);

    connect(field, &NumberField::numberEntered, this, [write](double number) {
        write(int(std::clamp<double>(number, 1, limits::gridSide)));
    });
    connect(field, &NumberField::stepped, this,
            [read, write](int steps) { write(read() + steps); });
    m_toolBar->addWidget(caption);
    m_toolBar->addWidget(field);
    m_fields.emplace_back(field, std::move(read));
}

QAction* MazePane::addCommand(QAction* action) {
    m_menuActions << action;
    m_editorActions << action;
    return action;
}

void MazePane::addMenuSeparator() {
    m_menuActions.emplace_back(new QAction(this))->setSeparator(true);
}

QList<QAction*> MazePane::makeExports(const SuggestPath& suggest) {
    QList<QAction*> exports = makeMazeExports(*m_model, *m_canvas, suggest);
    exports << makePlanExport(*m_model, *this, suggest);
    m_mazeActions << exports;
    return exports;
}

bool MazePane::hasMaze() const {
    return m_model->object() != nullptr;
}

bool MazePane::showsSelection() const {
    return std::ranges::any_of(std::array{m_model->object(), m_model->fleet().object()},
                               [this](const SceneObject* object) {
                                   return object && m_model->document().selection() ==
                                                        std::vector{object->id};
                               });
}

void MazePane::fit() {
    m_canvas->fit();
}

QString MazePane::hint() const {
    return m_tools->checkedAction()->statusTip().chopped(1) +
           (m_canvas->tool() < MazeTool::Start
                ? tr("  ·  Shift never erases  ·  Drag S or G to move it")
                : QString()) +
           tr("  ·  Right-drag pans  ·  Wheel zooms");
}

void MazePane::setBrushSize(int size) {
    m_canvas->setBrush({m_canvas->brush().terrain, std::clamp(size, 1, largestBrush)});
    refresh();
}

void MazePane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MazePane::hideEvent(QHideEvent* /*event*/) {
    refresh();
}

void MazePane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
}

void MazePane::refresh() {
    const std::optional<MazeSettings> maze = m_model->settings();
    for (QAction* action : m_mazeActions) {
        action->setEnabled(maze.has_value());
    }
    for (QAction* action : m_editorActions) {
        action->setEnabled(maze && isVisible());
    }
    for (const auto& [field, read] : m_fields) {
        field->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 10);
        field->setEnabled(maze.has_value());
        field->setNumber(maze ? std::optional<double>(read()) : std::nullopt);
    }
    m_live->setChecked(maze && maze->live);
    m_compare->setChecked(m_model->fleet().isInFront() ? m_model->fleet().isComparing()
                                                       : maze && !maze->compare.empty());
    for (int overlay = int(Overlay::FlowField); QAction * action : m_overlays->actions()) {
        action->setChecked(maze && maze->overlay == Overlay(overlay));
        ++overlay;
    }
}

} // namespace shoal
