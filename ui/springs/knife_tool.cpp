#include "springs/knife_tool.h"

#include "scene/gestures.h"

#include <QPainter>

namespace shoal {

namespace {

class KnifeDrag final : public Drag {
public:
    KnifeDrag(const Document& document, Runner& runner, Vec2 start)
        : m_runner(runner), m_objects(objectsAccepting("cut", document, *runner.frame())),
          m_last(start), m_stroke({toPointF(start)}) {
        if (!m_objects.empty() && !runner.isPlaying()) {
            runner.play();
        }
    }

    void update(const Pointer& pointer) override {
        const Camera& camera = pointer.camera;
        // Each segment overlaps the previous one, or a swinging thread could slip between them.
        constexpr double overlapPixels = 24;
        const Vec2 from = std::exchange(m_last, pointer.pixel);
        const Vec2 heading = direction({pointer.pixel - from, 0});
        const double overlap = std::min(overlapPixels, m_travelled);
        m_travelled += glm::distance(from, pointer.pixel);
        const Cut cut{camera.pointAtTargetDepth(from - heading * overlap),
                      camera.pointAtTargetDepth(pointer.pixel), -camera.axes()[2],
                      camera.isOrthographic() ? std::nullopt : std::optional(camera.eye())};
        for (const std::string& object : m_objects) {
            m_runner.gesture(gestureEvent(object, cut));
        }
        m_stroke << toPointF(pointer.pixel);
    }

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(QColor(255, 255, 255, 190), 1.5));
        painter.drawPolyline(m_stroke);
    }

private:
    Runner& m_runner;
    std::vector<std::string> m_objects;
    Vec2 m_last;
    double m_travelled = 0;
    QPolygonF m_stroke;
};

} // namespace

ToolInfo KnifeTool::info() const {
    return {.id = "knife",
            .text = {tr("&Knife"), "slice", Qt::Key_K,
                     tr("Drag across cloth or springs to cut them.")}};
}

std::unique_ptr<Drag> KnifeTool::dragOnMove(const Pointer& press) {
    if (press.shift) {
        return DragTool::dragOnMove(press);
    }
    return std::make_unique<KnifeDrag>(context().document, context().runner, press.pixel);
}

} // namespace shoal
