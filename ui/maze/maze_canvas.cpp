#include "maze/maze_canvas.h"

#include "figures/colors.h"
#include "figures/maze_agents.h"
#include "figures/maze_rulers.h"
#include "figures/search_marks.h"
#include "kit/keyboard_pointer.h"
#include "maze/maze_model.h"

#include <QMouseEvent>

namespace shoal {
namespace {

constexpr double mazeZoomPerNotch = 1.25;
constexpr Qt::MouseButtons panButtons = Qt::MiddleButton | Qt::RightButton;

bool movesAnEnd(MazeTool tool) {
    return tool == MazeTool::Start || tool == MazeTool::Goal;
}

} // namespace

MazeCanvas::MazeCanvas(MazeModel& model) : m_model(model) {
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    new KeyboardPointer(*this,
                        [this] { return m_view.cellPixels * std::ceil(4 / m_view.cellPixels); });
    connect(&model, &MazeModel::switched, this, [this] {
        m_selection.select({});
        fit();
    });
    connect(this, &MazeCanvas::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &MazeModel::changed, this, &MazeCanvas::refresh);
    connect(&model.document(), &Document::transactionChanged, this, [this] {
        if (!m_model.document().inTransaction()) {
            m_stroke.reset();
            m_anchor.reset();
            m_agentDrag.reset();
        }
    });
    connect(&model.fleet(), &FleetModel::explainedChanged, this, qOverload<>(&QWidget::update));
}

void MazeCanvas::fit() {
    m_fitted = true;
    refresh();
}

void MazeCanvas::refresh() {
    // The view is not refitted during a drag, or the cells would slide under the mouse.
    if (const CellImage* cells = m_model.cells(); cells && m_fitted && !isDragging()) {
        const QSize all(cells->width, cells->height());
        m_view = MazeView::fitting(QRectF({0, 0}, all),
                                   areaWithinRulers(panels().front().size(), all, font()));
    }
    update();
}

std::vector<QRect> MazeCanvas::panels() const {
    const MazeDetail* search = m_model.search();
    if (!search) {
        return {rect()};
    }
    const std::size_t count =
        std::max(std::size_t(solverTitles().size()), 1 + search->rivals.size());
    return MazePanels::arrange(size(), cellsOf(*search), count,
                               count == 1 ? 0 : MazePanels::titlePixels(font()));
}

QStringList MazeCanvas::solverTitles() const {
    QStringList titles;
    if (const FleetDetail* fleet = m_model.fleet().detail();
        fleet && m_model.fleet().isComparing()) {
        for (const SharedCourse& course : fleet->courses) {
            titles << titleOf(*course) + "  ·  " + resultOf(*course);
        }
    }
    return titles;
}

QPointF MazeCanvas::inPanel(const QSinglePointEvent& event, bool staysInPanel) {
    const std::vector<QRect> all = panels();
    const auto under = std::ranges::find_if(
        all, [&](const QRect& panel) { return panel.contains(event.position().toPoint()); });
    m_panel = staysInPanel || under == all.end() ? std::min(m_panel, all.size() - 1)
                                                 : std::size_t(under - all.begin());
    return event.position() - all[m_panel].topLeft();
}

const MazeDetail* MazeCanvas::hoveredSearch() const {
    return m_model.search() ? &searchOf(*m_model.search(), m_panel) : nullptr;
}

void MazeCanvas::setTool(MazeTool tool) {
    m_tool = tool;
    if (tool != MazeTool::Select) {
        m_selection.select({});
    }
    emit toolChanged();
    emit selectionChanged();
}

void MazeCanvas::setBrush(Brush brush) {
    m_brush = brush;
    update();
}

std::optional<Cell> MazeCanvas::hovered() const {
    return m_mouse ? std::optional(m_view.cellAt(*m_mouse)) : std::nullopt;
}

void MazeCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QColor paper(isDark(palette()) ? 0x14171c : 0xaeb5bf);
    painter.fillRect(event->rect(), paper);
    if (const MazeDetail* search = m_model.search()) {
        m_panels.paint(
            painter, panels(), m_view, *search, paper,
            [&](const MazeDetail& each, std::size_t panel) { paintMarks(painter, each, panel); },
            solverTitles());
    } else if (m_model.object() && m_model.hasFrame()) {
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("This maze takes no part in this frame:\n"
                            "it is switched off, has an error, or comes later in the run."));
    }
}

void MazeCanvas::paintMarks(QPainter& painter, const MazeDetail& search, std::size_t panel) const {
    if (m_model.isExplaining()) {
        paintOutcomes(painter, m_view, search);
    }
    if (const std::optional<Cell> cell = hovered();
        cell && !m_stroke && search.inputs.grid->contains(*cell) && !search.overlay) {
        paintPathTo(painter, m_view, search, *cell);
    }
    const FleetModel& fleet = m_model.fleet();
    paintAgents(painter, *m_model.frame(), search, m_view, fleet.detail(),
                {fleet.isComparing() ? panel : 0, m_tool == MazeTool::Agents,
                 panel == 0 ? fleet.explained() : nullptr});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(QColor(255, 170, 0, 60));
    painter.setPen(QColor(0xe08a00));
    if (const QRectF outline = brushOutline(); !outline.isEmpty()) {
        painter.drawRect(outline);
    }
    if (!m_selection.rect().isNull()) {
        painter.setBrush(QColor(40, 120, 255, 50));
        painter.setPen(QPen(QColor(0x1459d9), 2, Qt::DashLine));
        painter.drawRect(m_view.rectOf(m_selection.rect()));
    }
}

std::optional<QRectF> MazeCanvas::zoomedCells() const {
    return m_fitted ? std::nullopt
                    : std::optional(QRectF(-m_view.origin / m_view.cellPixels,
                                           QSizeF(panels().front().size()) / m_view.cellPixels));
}

QRectF MazeCanvas::brushOutline() const {
    const std::optional<Cell> cell = hovered();
    if (!cell || !m_model.search() || !m_model.search()->inputs.grid->contains(*cell) ||
        toolAt(*m_mouse) != m_tool) {
        return {};
    }
    const Brush brush = m_tool == MazeTool::Brush || m_tool == MazeTool::Line ? m_brush : Brush();
    return m_view.rectOf(brush.topLeft(*cell)) | m_view.rectOf(brush.bottomRight(*cell));
}

void MazeCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
}

void MazeCanvas::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

MazeTool MazeCanvas::toolAt(QPointF pixel) const {
    const MazeDetail* search = m_model.search();
    const auto holds = [&](Cell end) {
        return (MazePainter::badgeRect(m_view, end) | m_view.rectOf(end)).contains(pixel);
    };
    if (!search || !search->inputs.showsEnds || m_tool >= MazeTool::Start) {
        return m_tool;
    }
    return holds(search->inputs.ends.goal)    ? MazeTool::Goal
           : holds(search->inputs.ends.start) ? MazeTool::Start
                                              : m_tool;
}

void MazeCanvas::mousePressEvent(QMouseEvent* event) {
    setMouse(inPanel(*event, false));
    if (event->buttons() != Qt::LeftButton || !m_model.search() || !m_model.settings()) {
        return;
    }
    if (m_tool == MazeTool::Select) {
        beginSelecting(*hovered());
    } else if (m_tool == MazeTool::RunUntil) {
        m_model.runUntil(*hoveredSearch(), *hovered(), this);
    } else if (m_tool == MazeTool::Agents) {
        pressAgentsTool(*hovered(), event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        beginStroke(*m_mouse, !event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

/// A click on an agent that has walked away from its ends only selects it.
void MazeCanvas::pressAgentsTool(Cell cell, bool removes) {
    FleetModel& fleet = m_model.fleet();
    Document& document = m_model.document();
    document.cancelTransaction();
    std::vector<FleetAgent> agents = fleet.agents();
    std::optional<int> agent = AgentDrag::ownerOf(agents, cell);
    bool isAtEnd = true;
    if (const FleetDetail* shown = fleet.detail(); shown && shown->keys->agents == agents) {
        for (std::size_t each = 0; each < agents.size(); ++each) {
            if (glm::round(shown->course(m_panel).placeOf(each, shown->step)) ==
                    Vec2(cell.x, cell.y) &&
                agent != int(each)) {
                agent = int(each);
                isAtEnd = false;
            }
        }
    }
    if (removes && agent) {
        agents.erase(agents.begin() + *agent);
        fleet.watch(std::nullopt);
        document.edit(tr("Remove Agent"), [&](Scene& scene) { fleet.store(scene, agents); });
    } else if (!isAtEnd || removes || !m_model.layout().grid.contains(cell) ||
               !(agent || m_model.layout().grid.isOpen(cell))) {
        fleet.watch(agent);
    } else {
        AgentDrag drag(m_model.layout().grid, std::move(agents), cell);
        document.beginTransaction(drag.adds() ? tr("Add Agent") : tr("Move Agent"));
        const int held = m_agentDrag.emplace(std::move(drag)).agent();
        previewAgents();
        fleet.watch(held);
    }
}

void MazeCanvas::previewAgents() {
    m_model.document().updateTransaction([this, agents = m_agentDrag->result()](Scene& scene) {
        m_model.fleet().store(scene, agents);
    });
}

void MazeCanvas::beginSelecting(Cell cell) {
    const QRect& selected = m_selection.rect();
    if (selected.contains(cell.x, cell.y)) {
        m_model.document().beginTransaction(tr("Move Cells"));
        m_anchor = cell - Cell{selected.left(), selected.top()};
    } else {
        m_anchor = cell;
        dragSelection(cell);
    }
}

void MazeCanvas::dragSelection(Cell cell) {
    if (m_model.document().inTransaction()) {
        m_model.preview(m_selection.movedTo(m_model.layout(), cell - *m_anchor));
    } else if (const CellImage* cells = m_model.cells()) {
        m_selection.select((QRect(cell.x, cell.y, 1, 1) | QRect(m_anchor->x, m_anchor->y, 1, 1)) &
                           QRect(0, 0, cells->width, cells->height()));
    }
    emit selectionChanged();
}

void MazeCanvas::beginStroke(QPointF pixel, bool mayErase) {
    Document& document = m_model.document();
    document.cancelTransaction();
    document.select({m_model.object()->id});
    const MazeTool tool = toolAt(pixel);
    const Endpoints& ends = m_model.search()->inputs.ends;
    m_grabOffset = {};
    if (tool != m_tool &&
        m_view.cellAt(pixel) != (tool == MazeTool::Start ? ends.start : ends.goal)) {
        m_grabOffset = m_view.centerOf(tool == MazeTool::Start ? ends.start : ends.goal) - pixel;
    }
    MazeStroke stroke(MazeLayout::of(*m_model.object()), tool, m_brush,
                      m_view.cellAt(pixel + m_grabOffset), mayErase);
    document.beginTransaction(labelOf(tool, stroke));
    m_model.preview(m_stroke.emplace(std::move(stroke)).result());
}

QString MazeCanvas::labelOf(MazeTool tool, const MazeStroke& stroke) const {
    if (movesAnEnd(tool)) {
        return tool == MazeTool::Start ? tr("Move Start") : tr("Move Goal");
    }
    return stroke.erases()                  ? tr("Erase")
           : m_brush.terrain == wallTerrain ? tr("Draw Walls")
                                            : tr("Paint Terrain");
}

void MazeCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF to = inPanel(*event, event->buttons() || isDragging());
    const QPointF from = m_mouse.value_or(to);
    if (event->buttons() & panButtons) {
        m_view.origin += to - from;
        m_fitted = false;
        update();
    } else if (m_agentDrag && m_view.cellAt(to) != m_view.cellAt(from)) {
        m_agentDrag->moveTo(m_view.cellAt(to));
        previewAgents();
    } else if (m_anchor && m_view.cellAt(to) != m_view.cellAt(from)) {
        dragSelection(m_view.cellAt(to));
    } else if (const Cell cell = m_view.cellAt(to + m_grabOffset);
               m_stroke && cell != m_view.cellAt(from + m_grabOffset)) {
        m_stroke->moveTo(cell);
        m_model.preview(m_stroke->result());
    }
    setMouse(to);
}

void MazeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isDragging()) {
        mouseMoveEvent(event);
        m_anchor.reset();
        m_model.document().commitTransaction();
    }
}

void MazeCanvas::wheelEvent(QWheelEvent* event) {
    m_view.zoom(std::pow(mazeZoomPerNotch, event->angleDelta().y() / 120.0),
                inPanel(*event, isDragging()));
    m_fitted = false;
    update();
}

void MazeCanvas::leaveEvent(QEvent* /*event*/) {
    if (!isDragging()) {
        setMouse(std::nullopt);
    }
}

void MazeCanvas::setMouse(std::optional<QPointF> pixel) {
    const std::optional<Cell> cell = hovered();
    const QRectF outline = brushOutline();
    m_mouse = pixel;
    setCursor(pixel && toolAt(*pixel) != m_tool ? Qt::OpenHandCursor : Qt::CrossCursor);
    if (outline != brushOutline() || cell != hovered()) {
        update();
        emit hoverChanged();
    }
}

} // namespace shoal
