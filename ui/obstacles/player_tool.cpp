#include "obstacles/player_tool.h"

#include "scene/gestures.h"

namespace shoal {
namespace {

/// Returns the way that a key points on the screen: x to the right, and y up.
Vec2 arrowOf(int key) {
    return {int(key == Qt::Key_Right || key == Qt::Key_D) -
                int(key == Qt::Key_Left || key == Qt::Key_A),
            int(key == Qt::Key_Up || key == Qt::Key_W) -
                int(key == Qt::Key_Down || key == Qt::Key_S)};
}

/// Returns the names and the positions of the players. If any is selected, only those count.
std::map<std::string, Vec3> playersOf(const ToolContext& context) {
    std::map<std::string, Vec3> all;
    std::map<std::string, Vec3> selected;
    for (const Picture& picture :
         context.runner.frame() ? context.frame().pictures : std::span<const Picture>()) {
        if (picture.playerPosition) {
            const bool isSelected =
                std::ranges::count(context.document.selection(), picture.object) > 0;
            (isSelected ? selected : all)[picture.name] = *picture.playerPosition;
        }
    }
    return selected.empty() ? all : selected;
}

void playOn(Runner& runner) {
    if (!runner.isPlaying()) {
        runner.play();
    }
}

/// In 3D a player stays at its own height.
class SteeringDrag final : public Drag {
public:
    explicit SteeringDrag(const ToolContext& context)
        : m_runner(context.runner), m_players(playersOf(context)) {
        if (m_players.empty()) {
            setReadout(Document::tr("Give an obstacle a Motion of the kind Player first"));
        } else {
            playOn(m_runner);
        }
    }
    SteeringDrag(const SteeringDrag&) = delete;
    SteeringDrag& operator=(const SteeringDrag&) = delete;
    ~SteeringDrag() override {
        for (const auto& [name, position] : m_players) {
            m_runner.gesture(gestureEvent(name, Release()));
        }
    }

    void update(const Pointer& pointer) override {
        const Vec3 normal = m_runner.frame()->dimensions == 2 ? Vec3(0, 0, 1) : Vec3(0, 1, 0);
        for (const auto& [name, position] : m_players) {
            if (const std::optional<Vec3> place = pointer.onPlane(position, normal)) {
                const Vec3 level = normal * glm::dot(position, normal);
                const Vec3 across = roundedTo(*place - level, pointer.stepAt(*place));
                m_runner.gesture(gestureEvent(name, Steer{.to = across + level}));
            }
        }
    }

private:
    Runner& m_runner;
    std::map<std::string, Vec3> m_players;
};

} // namespace

ToolInfo PlayerTool::info() const {
    return {
        .id = "player",
        .text = {tr("Steer the Pla&yer"), "gamepad-2", tr("Shift+P"),
                 tr("Hold the button, or the arrow keys or W, A, S and D, to steer the player."),
                 tr("control keyboard drive walk")}};
}

bool PlayerTool::takesKey(int key) const {
    return arrowOf(key) != Vec2(0) && !playersOf(context()).empty();
}

/// Up is away from the camera along the ground, or up the screen in a 2D world.
void PlayerTool::setHeldKeys(const std::set<int>& keys) {
    Vec2 arrow(0);
    for (const int key : keys) {
        arrow += arrowOf(key);
    }
    for (const auto& [name, position] : playersOf(context())) {
        const Vec3 right = context().camera.axes()[0];
        const Vec3 ahead =
            context().frame().dimensions == 2 ? Vec3(0, 1, 0) : glm::cross(Vec3(0, 1, 0), right);
        context().runner.gesture(
            arrow == Vec2(0)
                ? gestureEvent(name, Release())
                : gestureEvent(name, Steer{roundedTo(right * arrow.x + ahead * arrow.y, 1e-3)}));
    }
    if (arrow != Vec2(0)) {
        playOn(context().runner);
    }
}

std::unique_ptr<Drag> PlayerTool::dragOnPress(const Pointer& press) {
    auto drag = std::make_unique<SteeringDrag>(context());
    drag->update(press);
    return drag;
}

} // namespace shoal
