#include "viewport/tool_box.h"

#include "viewport/selecting.h"

namespace shoal {

void ToolBox::add(std::unique_ptr<Tool> tool) {
    m_tools.push_back(std::move(tool));
    m_active = m_active ? m_active : m_tools.back().get();
}

bool ToolBox::activate(std::string_view id) {
    const auto found =
        std::ranges::find_if(m_tools, [id](const auto& tool) { return tool->info().id == id; });
    if (found == m_tools.end()) {
        return false;
    }
    if (m_active != m_pressed) {
        m_active->cancel(); // It forgets what the mouse was over.
    }
    m_active = found->get();
    return true;
}

void ToolBox::press(const MouseInput& input) {
    if (m_pressed || !m_context.runner.frame()) {
        return;
    }
    if (!m_active->awaitsClick()) {
        m_active->cancel();
    }
    m_button = input.button;
    m_pressed = input.button == Qt::LeftButton     ? m_active
                : input.button == Qt::MiddleButton ? static_cast<Tool*>(&m_orbit)
                                                   : &m_navigation;
    m_pressed->begin(pointerOf(input));
}

bool ToolBox::move(const MouseInput& input) {
    if (!m_context.runner.frame()) {
        return false;
    }
    if (!m_pressed) {
        return m_active->hover(pointerOf(input));
    }
    m_pressed->update(pointerOf(input));
    return true;
}

bool ToolBox::release(const MouseInput& input) {
    if (!m_pressed || input.button != m_button) {
        return false;
    }
    if (!m_context.runner.frame()) {
        cancel();
        return false;
    }
    Tool* const released = std::exchange(m_pressed, nullptr);
    released->end(pointerOf(input));
    if (!released->awaitsClick() || released != m_active) {
        released->cancel();
    }
    if (released != &m_navigation || !m_navigation.isClick()) {
        return false;
    }
    if (m_active->awaitsClick()) {
        m_active->cancel();
        return false;
    }
    const std::optional<Hit> hit = pickForSelection(m_context.frame(), pointerOf(input));
    if (hit && std::ranges::count(selectionWithChildren(m_context.document), hit->object) == 0) {
        m_context.document.select({hit->object});
    }
    return true;
}

bool ToolBox::canFly() const {
    return m_pressed == &m_navigation && m_context.runner.frame() &&
           m_context.frame().dimensions == 3;
}

void ToolBox::fly(const Vec3& heading, double seconds) {
    if (canFly()) {
        m_navigation.fly(heading, seconds);
    }
}

void ToolBox::cancel() {
    (m_pressed ? std::exchange(m_pressed, nullptr) : m_active)->cancel();
}

void ToolBox::paint(QPainter& painter) const {
    if (!m_context.runner.frame()) {
        return;
    }
    m_active->paint(painter);
    if (m_pressed && m_pressed != m_active) {
        m_pressed->paint(painter);
    }
}

Pointer ToolBox::pointerOf(const MouseInput& input) const {
    const bool control = input.modifiers.testFlag(Qt::ControlModifier);
    const double step = snapStepOf(m_context.frame());
    return {.camera = m_context.camera,
            .pixel = input.pixel,
            .snap = m_snapping != control ? std::optional(step) : std::nullopt,
            .seconds = input.seconds,
            .shift = input.modifiers.testFlag(Qt::ShiftModifier),
            .control = control,
            .alt = input.modifiers.testFlag(Qt::AltModifier)};
}

} // namespace shoal
