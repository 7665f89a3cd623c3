#pragma once

#include "figures/maze_panels.h"
#include "maze/agent_drag.h"
#include "maze/cell_selection.h"
#include "maze/maze_stroke.h"

#include <QMouseEvent>
#include <QWidget>

namespace shoal {

class MazeModel;

/// Shows a maze from above, and turns the mouse into strokes, pans and zooms. It needs no OpenGL.
class MazeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MazeCanvas(MazeModel& model);

    const MazeView& view() const { return m_view; }
    /// Fits the whole maze into the view, and keeps it fitted until the user pans or zooms.
    void fit();

    MazeTool tool() const { return m_tool; }
    void setTool(MazeTool tool);
    Brush brush() const { return m_brush; }
    void setBrush(Brush brush);
    /// The cell under the mouse, which may be outside the maze.
    std::optional<Cell> hovered() const;

    /// The search of the panel that the mouse was last over; null if there is none.
    const MazeDetail* hoveredSearch() const;
    CellSelection& selection() { return m_selection; }

    /// Returns the range of cells in view, or nothing while the whole maze is fitted into it.
    std::optional<QRectF> zoomedCells() const;

signals:
    void hoverChanged();
    void toolChanged();
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    std::vector<QRect> panels() const;
    /// Returns the mouse position relative to the panel under it or, during a drag, the panel where
    /// the drag began.
    QPointF inPanel(const QSinglePointEvent& event, bool staysInPanel);
    void paintMarks(QPainter& painter, const MazeDetail& search, std::size_t panel) const;
    /// Returns the titles of the panels while a fleet's solvers are compared, and otherwise none.
    QStringList solverTitles() const;
    void pressAgentsTool(Cell cell, bool removes);
    void previewAgents();
    bool isDragging() const { return m_stroke || m_anchor || m_agentDrag; }
    void beginSelecting(Cell cell);
    void dragSelection(Cell cell);
    /// Returns the Start or Goal tool if that marker is under the pixel, and otherwise the chosen
    /// tool.
    MazeTool toolAt(QPointF pixel) const;
    void beginStroke(QPointF pixel, bool mayErase);
    QString labelOf(MazeTool tool, const MazeStroke& stroke) const;
    void setMouse(std::optional<QPointF> pixel);
    QRectF brushOutline() const;

    MazeModel& m_model;
    MazePanels m_panels;
    std::size_t m_panel = 0;
    CellSelection m_selection;
    /// The cell where a rubber band began or, while the selection is moved, the held cell's offset
    /// within it.
    std::optional<Cell> m_anchor;
    MazeView m_view;
    bool m_fitted = true;
    MazeTool m_tool = MazeTool::Brush;
    Brush m_brush;
    std::optional<MazeStroke> m_stroke;
    std::optional<AgentDrag> m_agentDrag;
    /// The offset from the mouse to the centre of the start or goal marker that it drags.
    QPointF m_grabOffset;
    std::optional<QPointF> m_mouse;
};

} // namespace shoal
