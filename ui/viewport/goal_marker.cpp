#include "viewport/goal_marker.h"

#include "core/text.h"
#include "document/operations.h"

namespace shoal {

namespace {

/// The smallest radius within which a goal marker is hit.
constexpr double goalPixels = 14;

class GoalDrag final : public EditDrag {
public:
    GoalDrag(Document& document, const Runner& runner, ObjectId object, GoalPlacer placer)
        : EditDrag(document, Document::tr("Move Goal")), m_runner(runner), m_object(object),
          m_placer(std::move(placer)) {}

    void update(const Pointer& pointer) override {
        if (const Frame* frame = m_runner.frame()) {
            const Vec3 goal = m_placer(pointer, *frame);
            preview([&](Scene& scene) {
                setChecked(scene, document().schema(), m_object, KeyPath("goal"), toValue(goal));
            });
            setReadout(Document::tr("Goal %1").arg(QString::fromStdString(toText(goal))));
        }
    }

private:
    const Runner& m_runner;
    ObjectId m_object;
    GoalPlacer m_placer;
};

} // namespace

std::optional<ObjectId> goalAt(const Frame& frame, const Camera& camera, Vec2 pixel) {
    for (const Picture& picture : frame.pictures) {
        const std::optional<Vec2> seen =
            picture.visible && picture.marker ? camera.pixelOf(*picture.marker) : std::nullopt;
        if (seen && glm::distance(*seen, pixel) <
                        std::max(goalPixels, picture.extent->size().x / 2 /
                                                 camera.metresPerPixel(*picture.marker))) {
            return picture.object;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Drag> dragGoal(const ToolContext& context, ObjectId object, GoalPlacer placer) {
    return std::make_unique<GoalDrag>(context.document, context.runner, object, std::move(placer));
}

std::unique_ptr<Drag> dragGoalMarker(const ToolContext& context, ObjectId object,
                                     const Pointer& press) {
    const Vec3 from = *context.frame().find(object)->marker;
    const Vec3 facing = press.camera.axes()[2];
    const Vec3 offset = press.onPlane(from, facing).value_or(from) - from;
    return dragGoal(context, object, [=](const Pointer& pointer, const Frame& frame) {
        const Vec3 place = pointer.onPlane(from, facing).value_or(from + offset) - offset;
        return glm::clamp(roundedTo(place, pointer.stepAt(from)), frame.bounds.min,
                          frame.bounds.max);
    });
}

} // namespace shoal
