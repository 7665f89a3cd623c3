#include "flocks/goal_tool.h"

#include "flocks/pointed_position.h"
#include "objects/flock/roadmap_settings.h"
#include "viewport/goal_marker.h"

namespace shoal {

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
    return {.id = "goal",
            .text = {tr("G&oal"), "crosshair", Qt::Key_O,
                     tr("Click to put the roadmap's goal there.")}};
}

std::unique_ptr<Drag> GoalTool::dragOnPress(const Pointer& press) {
    if (isOverGoalMarker()) {
        return nullptr;
    }
    const std::vector<ObjectId> roadmaps = targetRoadmaps(context().document);
    if (roadmaps.empty()) {
        emit context().document.refused(
            tr("there is no roadmap to hold a goal. Add one from the Add menu."));
        return nullptr;
    }
    std::unique_ptr<Drag> drag =
        dragGoal(context(), roadmaps.front(), [](const Pointer& pointer, const Frame& frame) {
            return pointedPosition(pointer, frame, glm::length(frame.bounds.size()) / 40);
        });
    drag->update(press);
    return drag;
}

} // namespace shoal
