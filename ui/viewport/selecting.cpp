#include "viewport/selecting.h"

#include <QPainter>

namespace shoal {

namespace {

std::vector<ObjectId> keptSelection(const Document& document, const Pointer& press) {
    return press.shift || press.control ? document.selection() : std::vector<ObjectId>();
}

class RubberBandDrag final : public Drag {
public:
    RubberBandDrag(Document& document, const Runner& runner, std::vector<ObjectId> kept, Vec2 start)
        : m_document(document), m_runner(runner), m_kept(std::move(kept)), m_start(start),
          m_end(start) {}

    void update(const Pointer& pointer) override {
        m_end = pointer.pixel;
        m_selection = m_kept;
        for (const ObjectId id : m_runner.frame()
                                     ? pickWithin(*m_runner.frame(), pointer.camera, m_start, m_end)
                                     : std::vector<ObjectId>()) {
            if (std::ranges::count(m_kept, id) == 0) {
                m_selection.push_back(id);
            }
        }
        setReadout(Document::tr("%1 selected").arg(m_selection.size()));
    }

    void end() override { m_document.select(m_selection); }

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(QColor(0xffc04d), 1, Qt::DashLine));
        painter.setBrush(QColor(255, 192, 77, 30));
        painter.drawRect(QRectF(toPointF(m_start), toPointF(m_end)).normalized());
    }

private:
    Document& m_document;
    const Runner& m_runner;
    std::vector<ObjectId> m_kept;
    std::vector<ObjectId> m_selection;
    Vec2 m_start;
    Vec2 m_end;
};

} // namespace

std::vector<ObjectId> selectionWithChildren(const Document& document) {
    std::vector<ObjectId> ids;
    for (const ObjectId id : document.selection()) {
        std::ranges::transform(document.scene().subtree(id), std::back_inserter(ids),
                               &SceneObject::id);
    }
    return ids;
}

std::optional<Hit> pickForSelection(const Frame& frame, const Pointer& pointer) {
    const std::optional<Hit> hit = pick(frame, pointer.camera, pointer.pixel);
    if (hit && hit->body) {
        return hit;
    }
    const std::optional<BodyHit> body = pickBody(frame, pointer.camera, pointer.pixel);
    const bool isBoidInFront =
        body && frame.find(body->object)->hasBodyDetails &&
        (!hit || glm::dot(body->center - hit->point, pointer.camera.axes()[2]) > 0);
    return isBoidInFront ? Hit{body->object, body->center, body->id} : hit;
}

void selectByClick(const ToolContext& context, const Pointer& press,
                   const std::optional<Hit>& hit) {
    std::vector<ObjectId> selection = keptSelection(context.document, press);
    if (hit && std::erase(selection, hit->object) == 0) {
        selection.push_back(hit->object);
    }
    context.document.select(std::move(selection));
    context.runner.watch(hit && hit->body ? std::optional(std::pair(hit->object, *hit->body))
                                          : std::nullopt);
}

std::unique_ptr<Drag> dragRubberBand(const ToolContext& context, const Pointer& press) {
    return std::make_unique<RubberBandDrag>(context.document, context.runner,
                                            keptSelection(context.document, press), press.pixel);
}

} // namespace shoal
