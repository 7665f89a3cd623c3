#include "viewport/grab_tool.h"

#include "render/picking.h"
#include "scene/gestures.h"

#include <deque>

namespace shoal {

namespace {

/// A throw takes the mouse's mean velocity over this time before the release.
constexpr double throwSeconds = 0.1;

/// The ids of the held bodies, with their offsets from the one under the mouse.
using Grip = std::vector<std::pair<std::uint32_t, Vec3>>;

Grip gripOf(const Picture& picture, const BodyHit& body) {
    constexpr std::size_t bodiesForEachHeld = 50;
    constexpr std::size_t mostHeld = 37;
    if (picture.bodyLook != Picture::BodyLook::Hidden) {
        return {{body.id, Vec3(0)}};
    }
    Grip grip;
    for (std::uint32_t i = 0; i < picture.bodyCount; ++i) {
        grip.emplace_back(picture.idOfBody(i), Vec3(picture.spheres[i].center) - body.center);
    }
    const std::size_t count = std::clamp<std::size_t>(grip.size() / bodiesForEachHeld, 1, mostHeld);
    std::ranges::partial_sort(grip, grip.begin() + std::ptrdiff_t(count), {},
                              [](const auto& held) { return lengthSquared(held.second); });
    grip.resize(count);
    return grip;
}

class HoldDrag final : public Drag {
public:
    HoldDrag(Runner& runner, const Picture& picture, const BodyHit& body, const Pointer& start)
        : m_runner(runner), m_object(picture.name), m_body(body), m_grip(gripOf(picture, body)) {
        HoldDrag::update(start);
        if (!runner.isPlaying()) {
            runner.play();
        }
    }
    HoldDrag(const HoldDrag&) = delete;
    HoldDrag& operator=(const HoldDrag&) = delete;
    ~HoldDrag() override {
        for (const auto& [id, offset] : m_grip) {
            m_runner.gesture(gestureEvent(m_object, Release{id, m_throw}));
        }
    }

    void update(const Pointer& pointer) override {
        if (const std::optional<Vec3> place =
                pointer.onPlane(m_body.center, pointer.camera.axes()[2])) {
            const Vec3 to =
                roundedTo(*place, decimalStep(pointer.camera.metresPerPixel(m_body.center)) / 10);
            for (const auto& [id, offset] : m_grip) {
                m_runner.gesture(gestureEvent(m_object, Grab{id, roundedTo(to + offset, 1e-6)}));
            }
            m_path.emplace_back(pointer.seconds, to);
        }
    }

    void end() override {
        const double now = m_path.empty() ? 0 : m_path.back().first;
        while (m_path.size() > 1 && m_path[1].first < now - throwSeconds) {
            m_path.pop_front();
        }
        if (!m_path.empty()) {
            const double seconds =
                std::clamp(now - m_path.front().first, throwSeconds / 4, throwSeconds);
            m_throw = roundedTo((m_path.back().second - m_path.front().second) / seconds, 1e-6);
        }
    }

private:
    Runner& m_runner;
    std::string m_object;
    BodyHit m_body;
    Grip m_grip;

    std::deque<std::pair<double, Vec3>> m_path;
    Vec3 m_throw{0};
};

} // namespace

ToolInfo GrabTool::info() const {
    return {.id = "grab",
            .text = {tr("&Grab"), "hand", Qt::Key_T,
                     tr("Drag a particle or a node, and let go to throw it.")},
            .emptyDrag = ToolInfo::EmptyDrag::MovesCamera};
}

void GrabTool::end(const Pointer& pointer) {
    if (isDragging()) {
        // This adds the time of the release, so that a mouse that has stopped throws nothing.
        update(pointer);
    }
    DragTool::end(pointer);
}

Qt::CursorShape GrabTool::cursor() const {
    return isDragging() ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

std::unique_ptr<Drag> GrabTool::dragOnPress(const Pointer& press) {
    const std::optional<BodyHit> body = pickBody(context().frame(), press.camera, press.pixel);
    const Picture* picture = body ? context().frame().find(body->object) : nullptr;
    if (!picture || picture->hasBodyDetails) {
        return nullptr;
    }
    return std::make_unique<HoldDrag>(context().runner, *picture, *body, press);
}

} // namespace shoal
