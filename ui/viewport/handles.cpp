#include "viewport/handles.h"

#include "document/transforms.h"
#include "scene/json.h"
#include "viewport/gizmo.h"

#include <QPainter>

#include <glm/trigonometric.hpp>

#include <cmath>

namespace shoal {
namespace {

constexpr double handleHitPixels = 8;
constexpr double halfPixels = 4;
constexpr double standOffPixels = 20;
constexpr double coneSnapDegrees = 5;

/// Returns nothing for a handle that is behind the eye, or that could only slide along the view
/// direction.
std::optional<Vec2> pixelOf(const Handle& handle, const Camera& camera) {
    const bool slides = handle.kind == Handle::Kind::Slide || handle.kind == Handle::Kind::Face;
    if (slides && std::abs(glm::dot(handle.axis, camera.axes()[2])) > 0.99) {
        return std::nullopt;
    }
    // The face handles of a thin box are pushed outwards, clear of each other and of the gizmo's
    // hub.
    const double missing = standOffPixels * camera.metresPerPixel(handle.place) -
                           glm::distance(handle.place, handle.origin);
    return camera.pixelOf(handle.place +
                          handle.axis *
                              (handle.kind == Handle::Kind::Face ? std::max(missing, 0.0) : 0));
}

class HandleDrag final : public EditDrag {
public:
    HandleDrag(Document& document, ObjectId object, const Handle& handle, const Pointer& start)
        : EditDrag(document, document.labelFor(
                                 Document::tr("Set %1 of").arg(labelOf(handle, document, object)),
                                 {&object, 1})),
          m_object(object), m_handle(handle), m_path(KeyPath::parse(handle.key)),
          m_start(placeOf(start).value_or(handle.place)) {}

    void update(const Pointer& pointer) override {
        const std::optional<Vec3> place = placeOf(pointer);
        if (!place) {
            return;
        }
        const Value value = valueAfter(*place - m_start, pointer);
        preview([&](Scene& scene) {
            const Schema& schema = document().schema();
            setChecked(scene, schema, m_object, m_path, value);
            if (m_handle.kind == Handle::Kind::Face) {
                const Vec3 shift = m_handle.axis * ((value.number() - m_handle.value.number()) / 2);
                translateObjects(
                    scene, schema, {&m_object, 1},
                    roundedTo(shift, decimalStep(pointer.stepAt(m_handle.place)) / 10));
            }
            setReadout(labelOf(m_handle, document(), m_object) + " " +
                       QString::fromStdString(summary(value) + " " + property().unit));
        });
    }

private:
    const Property& property() const {
        return *findProperty(document().schema().propertiesOf(document().scene(), m_object),
                             m_path);
    }

    std::optional<Vec3> placeOf(const Pointer& pointer) const {
        if (m_handle.kind == Handle::Kind::Free || m_handle.kind == Handle::Kind::Angle) {
            return pointer.onPlane(m_handle.place, pointer.camera.axes()[2]);
        }
        const std::optional<double> distance = pointer.alongLine(m_handle.place, m_handle.axis);
        return distance ? std::optional(m_handle.place + m_handle.axis * *distance) : std::nullopt;
    }

    Value valueAfter(const Vec3& moved, const Pointer& pointer) const {
        const double metres = pointer.stepAt(m_handle.place);
        const double scale = m_handle.metresPerUnit;
        const double step = scale == 1 ? metres : decimalStep(2.5 * metres / scale);
        if (m_handle.kind == Handle::Kind::Free) {
            return toValue(
                roundedTo(toVector(m_handle.value) + moved * m_handle.axes / scale, step));
        }
        if (m_handle.kind == Handle::Kind::Angle) {
            const double cosine =
                glm::dot(direction(m_handle.place + moved - m_handle.origin), m_handle.axis);
            return roundedTo(glm::degrees(std::acos(std::clamp(cosine, -1.0, 1.0))),
                             pointer.snap ? coneSnapDegrees : 0.5);
        }
        double number = std::pow(m_handle.value.number(), 1 / m_handle.power) +
                        glm::dot(moved, m_handle.axis) / scale;
        number = m_handle.power == 1 ? number : std::pow(std::max(number, step), m_handle.power);
        // A length stops short of 0, where its handle could no longer be grabbed.
        const Range& range = property().range;
        return std::clamp(roundedTo(number, step), range.min == 0 ? step : range.min, range.max);
    }

    ObjectId m_object;
    Handle m_handle;
    KeyPath m_path;
    Vec3 m_start;
};

} // namespace

std::vector<Handle> handlesInSight(const Picture& picture, const Camera& camera) {
    constexpr double smallObjectPixels = 48;
    std::vector<Handle> handles = picture.handles;
    if (picture.extent) {
        const double smallest = smallObjectPixels * camera.metresPerPixel(picture.extent->center());
        const bool isSmall = glm::length(picture.extent->size()) < smallest;
        std::erase_if(handles, [&](const Handle& handle) {
            const Vec3 middle =
                handle.kind == Handle::Kind::Face ? handle.origin : picture.extent->center();
            return isSmall && handle.kind != Handle::Kind::Free &&
                   glm::distance(handle.place, middle) < smallest / 2;
        });
    }
    return handles;
}

std::optional<std::size_t> handleAt(std::span<const Handle> handles, const Camera& camera,
                                    Vec2 pixel) {
    std::optional<std::size_t> nearest;
    double least = handleHitPixels;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (const std::optional<Vec2> seen = pixelOf(handles[i], camera);
            seen && glm::distance(*seen, pixel) < least) {
            least = glm::distance(*seen, pixel);
            nearest = i;
        }
    }
    return nearest;
}

void paintHandles(QPainter& painter, std::span<const Handle> handles, const Camera& camera,
                  std::optional<std::size_t> highlighted) {
    painter.setPen(QPen(QColor(0x1e232b), 1.25));
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (const std::optional<Vec2> seen = pixelOf(handles[i], camera)) {
            const double half = halfPixels + (i == highlighted ? 2 : 0.5);
            const QRectF shape(toPointF(*seen - half), QSizeF(2 * half, 2 * half));
            painter.setBrush(QColor(i == highlighted ? 0xffe08a : 0xffc04d));
            if (handles[i].kind == Handle::Kind::Free) {
                painter.drawEllipse(shape.adjusted(-1, -1, 1, 1));
            } else {
                painter.drawRect(shape);
            }
        }
    }
}

QString labelOf(const Handle& handle, const Document& document, ObjectId object) {
    const Property* property = findProperty(
        document.schema().propertiesOf(document.scene(), object), KeyPath::parse(handle.key));
    return QString::fromStdString(property ? property->label : handle.key);
}

std::unique_ptr<Drag> dragHandle(Document& document, ObjectId object, const Handle& handle,
                                 const Pointer& start) {
    return std::make_unique<HandleDrag>(document, object, handle, start);
}

} // namespace shoal
