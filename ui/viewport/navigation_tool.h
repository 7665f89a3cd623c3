#pragma once

#include "viewport/tool.h"

namespace shoal {

/// What the right button does, whichever tool is active. A drag pans. Once the camera has been
/// flown with the keys, the drag turns it about the eye instead, until the button comes up.
class NavigationTool final : public Tool {
public:
    explicit NavigationTool(const ToolContext& context) : m_context(context) {}

    /// It has no button in the toolbar, so there is nothing to present.
    ToolInfo info() const override { return {}; }

    void begin(const Pointer& pointer) override;
    void update(const Pointer& pointer) override;
    void end(const Pointer& /*pointer*/) override {}
    void cancel() override {}
    void paint(QPainter& /*painter*/) const override {}

    /// Flies for some seconds. `heading` is to the camera's right, up in the world, and forwards.
    /// With a length of 1, the flight crosses the world in a few seconds.
    void fly(const Vec3& heading, double seconds);
    /// Whether the camera has stayed where it was since the press.
    bool isClick() const { return m_mode == Mode::Click; }

private:
    enum class Mode { Click, Pan, Fly };

    ToolContext m_context;
    Mode m_mode = Mode::Click;
    Vec2 m_last{0};
};

} // namespace shoal
