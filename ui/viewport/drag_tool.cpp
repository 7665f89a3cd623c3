#include "viewport/drag_tool.h"

#include "viewport/camera_drag.h"
#include "viewport/selecting.h"
#include "viewport/viewport_overlay.h"

namespace shoal {

void DragTool::begin(const Pointer& pointer) {
    if (awaitsClick()) {
        update(pointer);
        return;
    }
    m_press.emplace(pointer);
    m_pixel = pointer.pixel;
    m_drag = dragOnPress(pointer);
}

void DragTool::update(const Pointer& pointer) {
    if (!m_drag && m_press && glm::distance(pointer.pixel, m_press->pixel) >= dragThresholdPixels) {
        m_drag = dragOnMove(*m_press);
    }
    if (m_drag) {
        m_pixel = pointer.pixel;
        m_drag->update(pointer);
    }
}

void DragTool::end(const Pointer& pointer) {
    if (m_drag && m_drag->beginNextStage(pointer)) {
        m_isInLaterStage = true;
        return;
    }
    if (m_drag) {
        m_drag->end();
    } else if (const std::optional<Pointer> press = m_press) {
        click(*press);
    }
    cancel();
}

void DragTool::cancel() {
    m_press.reset();
    m_drag.reset();
    m_isInLaterStage = false;
}

bool DragTool::awaitsClick() const {
    return m_isInLaterStage && m_context.document.inTransaction();
}

bool DragTool::hover(const Pointer& pointer) {
    if (!m_isInLaterStage) {
        return false;
    }
    awaitsClick() ? update(pointer) : cancel();
    return true;
}

void DragTool::paint(QPainter& painter) const {
    if (m_drag && (!m_isInLaterStage || awaitsClick())) {
        m_drag->paint(painter);
        paintReadout(painter, m_drag->readout(), m_pixel, m_context.camera);
    }
}

std::unique_ptr<Drag> DragTool::dragOnMove(const Pointer& press) {
    return press.control ? dragRubberBand(m_context, press) : dragCamera(m_context, press, true);
}

void DragTool::click(const Pointer& press) {
    selectByClick(m_context, press, pickForSelection(m_context.frame(), press));
}

} // namespace shoal
