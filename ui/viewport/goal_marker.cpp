#include "viewport/goal_marker.h"

#include "core/text.h"
#include "document/operations.h"
#include "render/picking.h"

namespace shoal {

namespace {

/// The smallest radius within which a goal marker is hit.
constexpr double goalPixels = 14;

class GoalDrag final : public EditDrag {
public:
    GoalDrag(Document& document, const Runner& runner, std::vector<GoalPlacer> placers)
        : EditDrag(document, Document::tr("Move Goal")), m_runner(runner),
          m_placers(std::move(placers)) {}

    void update(const Pointer& pointer) override {
        if (const Frame* frame = m_runner.frame()) {
            Vec3 goal(0);
            preview([&](Scene& scene) {
                for (const auto& [object, placeFor] : m_placers) {
                    goal = placeFor(pointer, *frame);
                    setChecked(scene, document().schema(), object, KeyPath("goal"), toValue(goal));
                }
            });
            setReadout(Document::tr("Goal %1").arg(QString::fromStdString(toText(goal))));
        }
    }

private:
    const Runner& m_runner;
    std::vector<GoalPlacer> m_placers;
};

} // namespace

std::optional<ObjectId> goalAt(const Frame& frame, const Camera& camera, Vec2 pixel) {
    for (const Picture& picture : frame.pictures) {
        const std::optional<Vec2> seen = picture.visible && picture.marker
                                             ? camera.pixelOf(picture.marker->place)
                                             : std::nullopt;
        if (seen && glm::distance(*seen, pixel) <
                        std::max(goalPixels, picture.marker->radius /
                                                 camera.metresPerPixel(picture.marker->place))) {
            return picture.object;
        }
    }
    return std::nullopt;
}

Vec3 floorUnder(const Pointer& pointer, const Frame& frame) {
    const Vec3 place = (frame.dimensions == 2 ? pointer.onPlane(Vec3(0), {0, 0, 1})
                                              : pickFloor(frame, pointer.camera, pointer.pixel))
                           .value_or(frame.bounds.center());
    const double step = pointer.stepAt(place);
    const Vec3 tidy(roundedTo(place.x, step),
                    frame.dimensions == 2 ? roundedTo(place.y, step) : roundedTo(place.y, 1e-3),
                    roundedTo(place.z, step));
    return glm::clamp(tidy, frame.bounds.min, frame.bounds.max);
}

std::unique_ptr<Drag> dragGoals(const ToolContext& context, std::vector<GoalPlacer> placers) {
    return std::make_unique<GoalDrag>(context.document, context.runner, std::move(placers));
}

std::unique_ptr<Drag> dragGoalMarker(const ToolContext& context, ObjectId object,
                                     const Pointer& press) {
    const GoalMarker& marker = *context.frame().find(object)->marker;
    if (marker.isOnGround) {
        return dragGoals(context, {{object, floorUnder}});
    }
    const Vec3 from = marker.place;
    const Vec3 facing = press.camera.axes()[2];
    const Vec3 offset = press.onPlane(from, facing).value_or(from) - from;
    const auto placeFor = [=](const Pointer& pointer, const Frame& frame) {
        const Vec3 place = pointer.onPlane(from, facing).value_or(from + offset) - offset;
        return glm::clamp(roundedTo(place, pointer.stepAt(from)), frame.bounds.min,
                          frame.bounds.max);
    };
    return dragGoals(context, {{object, placeFor}});
}

} // namespace shoal
