#include "flocks/start_tool.h"

#include "document/transforms.h"
#include "objects/crowd/crowd_settings.h"
#include "objects/flock/flock.h"
#include "viewport/goal_marker.h"

namespace shoal {
namespace {

/// Returns the selected objects that have a region or, if there are none, all crowds and flocks.
std::vector<ObjectId> startingObjects(const Document& document) {
    std::vector<ObjectId> objects = document.selection();
    std::erase_if(objects,
                  [&](ObjectId id) { return !isRegion(document.scene(), document.schema(), id); });
    const bool takesAll = objects.empty();
    for (const SceneObject& object : document.scene().objects) {
        if (takesAll && (object.type == crowdTypeName || object.type == flockTypeName)) {
            objects.push_back(object.id);
        }
    }
    return objects;
}

class StartDrag final : public EditDrag {
public:
    StartDrag(const ToolContext& context, std::vector<ObjectId> objects)
        : EditDrag(context.document, Document::tr("Move Start")), m_runner(context.runner),
          m_objects(std::move(objects)) {}

    /// A region keeps its size. An object without one gets a region of a tenth of the world's
    /// width.
    void update(const Pointer& pointer) override {
        const Frame& frame = *m_runner.frame();
        const Vec3 floor = floorUnder(pointer, frame);
        const double side = roundedTo(glm::length(frame.bounds.size()) / 10, pointer.stepAt(floor));
        preview([&](Scene& scene) {
            for (const ObjectId id : m_objects) {
                const std::optional<Box> region = regionOf(scene, document().schema(), id);
                const Vec3 size =
                    region ? region->size() : Vec3(side, side, frame.dimensions == 2 ? 0 : side);
                const Vec3 low = floor - size * Vec3(0.5, frame.dimensions == 2 ? 0.5 : 0, 0.5);
                setChecked(scene, document().schema(), id, KeyPath("region"),
                           boxTable({}).write({roundedTo(low, 1e-6), roundedTo(low + size, 1e-6)}));
            }
        });
    }

private:
    const Runner& m_runner;
    std::vector<ObjectId> m_objects;
};

} // namespace

ToolInfo StartTool::info() const {
    return {
        .id = "start",
        .text = {tr("S&tart Region"), "map-pinned", tr("Shift+O"),
                 tr("Click where the selected crowd or flock should start, or else all of them."),
                 tr("spawn place")}};
}

std::unique_ptr<Drag> StartTool::dragOnPress(const Pointer& press) {
    std::vector<ObjectId> objects = startingObjects(context().document);
    if (objects.empty()) {
        emit context().document.refused(
            tr("there is no crowd or flock. Add one from the Add menu."));
        return nullptr;
    }
    auto drag = std::make_unique<StartDrag>(context(), std::move(objects));
    drag->update(press);
    return drag;
}

} // namespace shoal
