#include "viewport/nudging.h"

#include "document/transforms.h"

namespace shoal {
namespace {

Vec3 nearestWorldAxis(const Vec3& vector) {
    const Vec3 size = glm::abs(vector);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return Mat3(vector[axis] < 0 ? -1 : 1)[axis];
}

} // namespace

bool nudgeSelection(const ToolContext& context, int key, bool isFine) {
    const Mat3 view = context.camera.axes();
    const Vec3 right = nearestWorldAxis(view[0]);
    const bool isLevel = !context.camera.isOrthographic();
    const Vec3 up = isLevel ? glm::cross(Vec3(0, 1, 0), right) : nearestWorldAxis(view[1]);
    const auto sign = [key](Qt::Key plus, Qt::Key minus) {
        return double(key == plus) - double(key == minus);
    };
    const Vec3 way = right * sign(Qt::Key_Right, Qt::Key_Left) +
                     up * sign(Qt::Key_Up, Qt::Key_Down) +
                     Vec3(0, sign(Qt::Key_PageUp, Qt::Key_PageDown), 0);
    Document& document = context.document;
    std::vector<ObjectId> movable = document.selection();
    std::erase_if(movable,
                  [&](ObjectId id) { return !canMove(document.scene(), document.schema(), id); });
    if (way == Vec3(0) || movable.empty() || !context.runner.frame() || document.inTransaction()) {
        return way != Vec3(0);
    }
    const double step = snapStepOf(context.frame()) / (isFine ? 10 : 1);
    document.edit(
        document.labelFor(Document::tr("Nudge"), movable),
        [&](Scene& scene) { translateObjects(scene, document.schema(), movable, way * step); },
        {"nudge"});
    return true;
}

} // namespace shoal
