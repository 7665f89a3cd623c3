#include "viewport/navigation_tool.h"

#include "viewport/drag_tool.h"

namespace shoal {

void NavigationTool::begin(const Pointer& pointer) {
    m_mode = Mode::Click;
    m_last = pointer.pixel;
}

void NavigationTool::update(const Pointer& pointer) {
    if (isClick() && glm::distance(pointer.pixel, m_last) < dragThresholdPixels) {
        return;
    }
    m_mode = isClick() ? Mode::Pan : m_mode;
    const Vec2 moved = pointer.pixel - std::exchange(m_last, pointer.pixel);
    m_mode == Mode::Fly ? m_context.camera.lookAround(moved) : m_context.camera.pan(moved);
}

void NavigationTool::fly(const Vec3& heading, double seconds) {
    constexpr double secondsAcrossWorld = 4;
    m_mode = Mode::Fly;
    const Mat3 axes = m_context.camera.axes();
    const double speed = glm::length(m_context.frame().bounds.size()) / secondsAcrossWorld;
    m_context.camera.travel((axes[0] * heading.x + Vec3(0, heading.y, 0) - axes[2] * heading.z) *
                            (speed * seconds));
}

} // namespace shoal
