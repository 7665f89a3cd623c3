#pragma once

#include "render/camera.h"
#include "sim/frame.h"

#include <QOpenGLWidget>

namespace shoal {

class Document;
class Renderer;
class Runner;

/// Shows the newest Frame, moves the camera, and selects what is clicked.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Whether this system has the OpenGL that the renderer needs.
    static bool isSupported();

    Viewport(Document& document, Runner& runner);
    ~Viewport() override;

    const Camera& camera() const { return m_camera; }
    /// A 2D scene is always seen from the front.
    bool isFlat() const { return m_flat; }
    void setView(Camera::View view);
    /// Without a selection, everything.
    void frameSelection();

signals:
    void viewChanged();
    /// The selection was double-clicked.
    void selectionOpened();
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followFrame();
    void frameEverything();
    void releaseRenderer();
    /// The selected objects and all that they hold.
    std::vector<ObjectId> highlighted() const;
    void selectAt(Vec2 pixel, bool extend);

    Document& m_document;
    Runner& m_runner;
    std::unique_ptr<Renderer> m_renderer;
    Camera m_camera;
    bool m_flat = false;
    /// Until the user moves the camera, it keeps the whole scene in view as the window changes.
    bool m_framesEverything = true;
    QPointF m_lastMouse;
    bool m_dragging = false;
};

} // namespace shoal
