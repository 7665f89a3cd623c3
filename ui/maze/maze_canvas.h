#pragma once

#include "maze/maze_painter.h"
#include "maze/maze_stroke.h"

#include <QWidget>

namespace shoal {

class MazeModel;

/// Shows a maze from above, and turns the mouse into strokes, pans and zooms. It needs no OpenGL.
class MazeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MazeCanvas(MazeModel& model);

    const MazeView& view() const { return m_view; }
    /// Shows the whole maze, and goes on doing so until the user pans or zooms.
    void fit();

    MazeTool tool() const { return m_tool; }
    void setTool(MazeTool tool);
    Brush brush() const { return m_brush; }
    void setBrush(Brush brush);
    /// The cell under the mouse, which may be outside the maze.
    std::optional<Cell> hovered() const;

signals:
    void hoverChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    /// The end that is under the mouse, or else the chosen tool.
    MazeTool toolAt(QPointF pixel) const;
    void beginStroke(QPointF pixel, bool mayErase);
    QString labelOf(MazeTool tool, const MazeStroke& stroke) const;
    void setMouse(std::optional<QPointF> pixel);
    QRectF brushOutline() const;

    MazeModel& m_model;
    MazePainter m_painter;
    MazeView m_view;
    bool m_fitted = true;
    MazeTool m_tool = MazeTool::Brush;
    Brush m_brush;
    std::optional<MazeStroke> m_stroke;
    /// From the mouse to the middle of the end that it holds.
    QPointF m_grabOffset;
    std::optional<QPointF> m_mouse;
};

} // namespace shoal
