#pragma once

#include "viewport/manipulator_tool.h"

namespace shoal {

/// Returns the selected roadmaps or, if none is selected, all of them.
std::vector<ObjectId> targetRoadmaps(const Document& document);

/// Puts the goal of a crowd or a roadmap where the mouse points, or drags its marker.
class GoalTool final : public ManipulatorTool {
public:
    explicit GoalTool(const ToolContext& context)
        : ManipulatorTool(context, {.goalMarkers = true}) {}

    ToolInfo info() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::unique_ptr<Drag> dragOnPress(const Pointer& press) override;
};

} // namespace shoal
