#include "flocks/goal_tool.h"

#include "flocks/pointed_position.h"
#include "objects/crowd/crowd_settings.h"
#include "objects/flock/roadmap_settings.h"
#include "render/level_rooms.h"
#include "viewport/goal_marker.h"

namespace shoal {
namespace {

/// A selected flock stands for its roadmap. If nothing with a goal is selected, all are meant.
std::vector<const SceneObject*> goalHolders(const Document& document) {
    const Scene& scene = document.scene();
    std::vector<const SceneObject*> all;
    std::vector<const SceneObject*> selected;
    for (const SceneObject& object : scene.objects) {
        if (object.type == roadmapTypeName || object.type == crowdTypeName) {
            const bool isMeant = std::ranges::any_of(document.selection(), [&](ObjectId id) {
                return id == object.id || scene.keysOf(id)["follow"] == Value(object.name);
            });
            (isMeant ? selected : all).push_back(&object);
        }
    }
    return selected.empty() ? all : selected;
}

/// In a level, a flock's goal floats over the floor that is pointed at.
Vec3 airUnder(const Pointer& pointer, const Frame& frame) {
    const Vec3 floor = floorUnder(pointer, frame);
    if (const std::optional<Box> room = roomAt(frame, floor)) {
        const Vec3 size = room->size();
        const double lift = std::min({size.x, size.y, size.z}) / 2;
        return {floor.x, roundedTo(floor.y + std::max(lift, size.y / 4), pointer.stepAt(floor)),
                floor.z};
    }
    return pointedPosition(pointer, frame, glm::length(frame.bounds.size()) / 40);
}

} // namespace

std::vector<ObjectId> targetRoadmaps(const Document& document) {
    std::vector<ObjectId> all;
    std::vector<ObjectId> selected;
    for (const SceneObject& object : document.scene().objects) {
        if (object.type == roadmapTypeName) {
            (std::ranges::count(document.selection(), object.id) > 0 ? selected : all)
                .push_back(object.id);
        }
    }
    return selected.empty() ? all : selected;
}

ToolInfo GoalTool::info() const {
    return {
        .id = "goal",
        .text = {
            tr("G&oal"), "crosshair", Qt::Key_O,
            tr("Click to put the goal of the selected crowd or roadmap there, or else of all.")}};
}

std::unique_ptr<Drag> GoalTool::dragOnPress(const Pointer& press) {
    if (isOverGoalMarker()) {
        return nullptr;
    }
    std::vector<GoalPlacer> placers;
    for (const SceneObject* object : goalHolders(context().document)) {
        placers.push_back({object->id, object->type == crowdTypeName ? floorUnder : airUnder});
    }
    if (placers.empty()) {
        emit context().document.refused(
            tr("there is no crowd or roadmap to hold a goal. Add one from the Add menu."));
        return nullptr;
    }
    std::unique_ptr<Drag> drag = dragGoals(context(), std::move(placers));
    drag->update(press);
    return drag;
}

} // namespace shoal
