#include "viewport/tool_box.h"

#include "render/guides.h"

namespace shoal {

namespace {

/// The step that lengths snap to, in cells of the viewport's grid.
constexpr double snapStepInCells = 0.5;

} // namespace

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
    m_active->cancel();
    m_button = input.button;
    m_pressed = input.button == Qt::LeftButton     ? m_active
                : input.button == Qt::MiddleButton ? &m_orbit
                                                   : &m_pan;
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

void ToolBox::release(const MouseInput& input) {
    if (!m_pressed || input.button != m_button) {
        return;
    }
    if (m_context.runner.frame()) {
        m_pressed->end(pointerOf(input));
    }
    cancel();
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
    const double step = snapStepInCells * gridSpacing(m_context.frame().bounds);
    return {.camera = m_context.camera,
            .pixel = input.pixel,
            .snap = m_snapping != control ? std::optional(step) : std::nullopt,
            .seconds = input.seconds,
            .shift = input.modifiers.testFlag(Qt::ShiftModifier),
            .control = control};
}

} // namespace shoal
