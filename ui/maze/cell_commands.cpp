#include "maze/cell_commands.h"

#include "formats/maps/map_legend.h"
#include "formats/maps/text_map.h"
#include "kit/actions.h"
#include "maze/maze_canvas.h"
#include "maze/maze_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace shoal {
namespace {

/// Cells are copied as the rows of a .txt map.
std::optional<Grid> cellsInClipboard() {
    try {
        return mapOf(readTextSymbols(QGuiApplication::clipboard()->text().toStdString())).grid;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

CellCommands::CellCommands(MazeModel& model, MazeCanvas& canvas)
    : QObject(&canvas), m_model(model), m_canvas(canvas),
      m_paste(makeAction(this, {tr("&Paste"), "", {}, tr("Put copied cells down at the mouse.")},
                         [this] { paste(); })) {
    const auto clear = [this] {
        m_model.edit(tr("Delete Cells"), m_canvas.selection().cleared(m_model.layout()));
    };
    m_borrowedKeys = {{QKeySequence::Cut, makeAction(this, {tr("Cu&t")},
                                                     [this, clear] {
                                                         copy();
                                                         clear();
                                                     })},
                      {QKeySequence::Copy, makeAction(this, {tr("&Copy")}, [this] { copy(); })},
                      {QKeySequence::Paste, m_paste},
                      {QKeySequence::Delete, makeAction(this, {tr("&Delete")}, clear)},
                      {QKeySequence::Cancel, makeAction(this, {tr("Select &None")}, [this] {
                           m_canvas.selection().select({});
                       })}};
    for (const auto& [key, action] : m_borrowedKeys) {
        action->setText(action->text() + '\t' +
                        QKeySequence(key).toString(QKeySequence::NativeText));
        m_actions << action;
    }
    const auto addTransform = [this](const ActionText& text, Grid (*transform)(const Grid&)) {
        m_actions << makeAction(
            this, text, [this, transform, label = QString(text.text).remove('&')] {
                m_model.edit(label, m_canvas.selection().transformed(m_model.layout(), transform));
            });
    };
    addTransform({tr("Flip &Horizontally"), "", Qt::Key_X}, mirrored);
    addTransform({tr("Flip &Vertically"), "", Qt::Key_Y},
                 [](const Grid& grid) { return turned(turned(mirrored(grid))); });
    addTransform({tr("&Rotate Right"), "", Qt::Key_Z}, turned);
    for (const QAction* action : m_actions) {
        connect(action, &QAction::triggered, &canvas, &MazeCanvas::selectionChanged);
    }
    connect(&canvas, &MazeCanvas::selectionChanged, this, &CellCommands::refresh);
    connect(&model, &MazeModel::changed, this, &CellCommands::refresh);
    canvas.installEventFilter(this);
}

bool CellCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        refresh();
    }
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        m_model.document().inTransaction()) {
        return false;
    }
    for (const auto& [key, action] : m_borrowedKeys) {
        if (static_cast<QKeyEvent*>(event)->matches(key) && action->isEnabled() &&
            (action != m_paste || cellsInClipboard())) {
            if (event->type() == QEvent::KeyPress) {
                action->trigger();
            }
            event->accept();
            return true;
        }
    }
    return false;
}

void CellCommands::copy() {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(writeTextMap(m_canvas.selection().copied(m_model.layout()))));
}

void CellCommands::paste() {
    if (std::optional<Grid> part = cellsInClipboard()) {
        const MazeLayout maze = m_model.layout();
        const Cell place = m_canvas.hovered().value_or(Cell());
        m_model.edit(tr("Paste Cells"),
                     m_canvas.selection().pasted(maze, std::move(*part),
                                                 maze.grid.contains(place) ? place : Cell()));
        m_canvas.setTool(MazeTool::Select);
    } else {
        emit m_model.document().refused(tr("the clipboard holds no cells."));
    }
}

void CellCommands::refresh() {
    const bool isReady = m_canvas.isVisible() && m_model.settings();
    for (QAction* action : m_actions) {
        action->setEnabled(isReady && (action == m_paste || !m_canvas.selection().rect().isNull()));
    }
}

} // namespace shoal
