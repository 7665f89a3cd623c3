#pragma once

#include "document/insertion_point.h"
#include "viewport/tool_box.h"

#include <QOpenGLWidget>

namespace shoal {

class Renderer;

/// Draws the newest Frame, and passes the mouse to the tools.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Whether this system has the OpenGL that the renderer needs.
    static bool isSupported();

    /// It shows the run of the tools' context, through that context's camera.
    explicit Viewport(ToolBox& tools);
    ~Viewport() override;

    const Camera& camera() const { return m_camera; }
    /// A 2D scene is always seen from the front.
    bool isFlat() const { return m_flat; }
    void setView(Camera::View view);
    /// Fits the selection into the view, or the whole scene if nothing is selected.
    void frameSelection();
    /// Sets whether the camera follows the watched boid.
    void setFollowing(bool following);

    const ToolBox& tools() const { return m_tools; }
    /// Returns the focus at the camera's target or, given a pixel, at whatever is under that pixel.
    ViewFocus viewFocus(std::optional<Vec2> pixel) const;

signals:
    void viewChanged();
    /// The selection was double-clicked.
    void selectionOpened();
    /// The position is global.
    void menuRequested(QPoint position);
    void failed(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followFrame();
    void frameEverything();
    void releaseRenderer();
    void followTools();

    ToolBox& m_tools;
    Document& m_document;
    Runner& m_runner;
    Camera& m_camera;
    std::unique_ptr<Renderer> m_renderer;
    Box m_bounds;
    bool m_flat = false;
    bool m_following = false;
    /// Until the user moves the camera, it keeps the whole scene in view as the window is resized.
    bool m_framesEverything = true;
};

} // namespace shoal
