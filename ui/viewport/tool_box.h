#pragma once

#include "viewport/camera_tool.h"
#include "viewport/navigation_tool.h"

namespace shoal {

/// A mouse event in the viewport.
struct MouseInput {
    Vec2 pixel;
    /// The button that was pressed or released. A move ignores it.
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
    /// The event's time by the window system's clock.
    double seconds = 0;
};

/// Owns the viewport's tools and routes the mouse to them: the left button to the active tool, and
/// the others to the camera. It needs no window.
class ToolBox {
public:
    explicit ToolBox(const ToolContext& context) : m_context(context) {}
    ToolBox(const ToolBox&) = delete;
    ToolBox& operator=(const ToolBox&) = delete;

    const ToolContext& context() const { return m_context; }

    /// The first tool that is added becomes the active one. There must be one before any input.
    void add(std::unique_ptr<Tool> tool);
    /// Returns false, and changes nothing, if no tool has that id. A drag in progress goes on with
    /// the tool that began it.
    bool activate(std::string_view id);
    Tool& active() const { return *m_active; }

    /// Holding Ctrl inverts this setting.
    void setSnapping(bool snapping) { m_snapping = snapping; }

    void press(const MouseInput& input);
    /// Returns whether the viewport must be repainted.
    bool move(const MouseInput& input);
    /// Returns whether this ends a right click, which asks for the context menu. The object under
    /// the mouse is then part of the selection.
    bool release(const MouseInput& input);
    bool isPressed() const { return m_pressed != nullptr; }
    /// The camera can fly while the right button is held in a 3D scene.
    bool canFly() const;
    /// See NavigationTool::fly. It does nothing unless `canFly`.
    void fly(const Vec3& heading, double seconds);
    /// Abandons the drag in progress, and reverts its changes to the document.
    void cancel();

    void paint(QPainter& painter) const;

private:
    Pointer pointerOf(const MouseInput& input) const;

    ToolContext m_context;
    std::vector<std::unique_ptr<Tool>> m_tools;
    CameraTool m_orbit{m_context};
    NavigationTool m_navigation{m_context};
    Tool* m_active = nullptr;
    /// The tool that got the press of `m_button`, until that button is released.
    Tool* m_pressed = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_snapping = false;
};

} // namespace shoal
