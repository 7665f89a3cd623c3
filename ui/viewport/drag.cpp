#include "viewport/drag.h"

#include <cmath>

namespace shoal {

std::optional<Vec3> Pointer::onPlane(const Vec3& point, const Vec3& normal) const {
    const Ray ray = camera.rayThrough(pixel);
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > 0.02 && (distance > 0 || camera.isOrthographic())
               ? std::optional(ray.at(distance))
               : std::nullopt;
}

/// On the plane through the line that faces the eye best.
std::optional<double> Pointer::alongLine(const Vec3& point, const Vec3& axis) const {
    const Vec3 sight = camera.isOrthographic() ? camera.axes()[2] : direction(camera.eye() - point);
    const std::optional<Vec3> place =
        onPlane(point, direction(sight - axis * glm::dot(sight, axis)));
    return place ? std::optional(glm::dot(*place - point, axis)) : std::nullopt;
}

double Pointer::stepAt(const Vec3& point) const {
    return snap.value_or(decimalStep(std::max(camera.metresPerPixel(point), 1e-9)));
}

EditDrag::EditDrag(Document& document, const QString& label) : m_document(document) {
    document.beginTransaction(label);
    m_before = document.scene();
}

void EditDrag::show(const Document::Change& change) {
    m_document.updateTransaction([&](Scene& scene) {
        scene = m_before;
        change(scene);
    });
}

double decimalStep(double number) {
    return std::pow(10, std::floor(std::log10(number)));
}

std::vector<std::string> namesThatHeed(std::string_view verb, const Document& document,
                                       const Frame& frame) {
    std::vector<std::string> names;
    for (const SceneObject& object : document.scene().objects) {
        const TypeSchema* type = document.schema().find(object.type);
        const Picture* picture = frame.find(object.id);
        if (picture && picture->visible && type && std::ranges::count(type->gestures, verb) > 0) {
            names.push_back(picture->name);
        }
    }
    return names;
}

} // namespace shoal
