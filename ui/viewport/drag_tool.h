#pragma once

#include "viewport/drag.h"
#include "viewport/tool.h"

#include <QCoreApplication>

namespace shoal {

/// A press that moves less than this is a click.
inline constexpr double dragThresholdPixels = 4;

/// A Tool that tells clicks from drags, and hands each drag to a Drag object. By default a click
/// selects, Ctrl+drag draws a rubber band, and any other drag moves the camera.
class DragTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit DragTool(const ToolContext& context) : m_context(context) {}

    void begin(const Pointer& pointer) override;
    void update(const Pointer& pointer) override;
    void end(const Pointer& pointer) override;
    void cancel() override;
    bool awaitsClick() const override;
    bool hover(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

protected:
    /// Returns a drag that starts at the press itself, or null to wait for the mouse to move.
    virtual std::unique_ptr<Drag> dragOnPress(const Pointer& /*press*/) { return nullptr; }
    /// Returns the drag that starts once the mouse has left the press. It must not be null.
    virtual std::unique_ptr<Drag> dragOnMove(const Pointer& press);
    /// Handles a press and a release with no drag between them.
    virtual void click(const Pointer& press);

    const ToolContext& context() const { return m_context; }
    bool isDragging() const { return m_drag != nullptr; }

private:
    ToolContext m_context;
    std::optional<Pointer> m_press;
    std::unique_ptr<Drag> m_drag;
    bool m_isInLaterStage = false;
    /// Where the mouse is during a drag.
    Vec2 m_pixel{0};
};

} // namespace shoal
