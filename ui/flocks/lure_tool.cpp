#include "flocks/lure_tool.h"

#include "flocks/pointed_position.h"
#include "objects/flock/flock_gestures.h"

namespace shoal {

namespace {

class LureDrag final : public Drag {
public:
    LureDrag(const Document& document, Runner& runner, bool scares)
        : m_runner(runner), m_flocks(objectsAccepting("lure", document, *runner.frame())),
          m_scares(scares) {
        if (m_flocks.empty()) {
            setReadout(Document::tr("There is no flock"));
        } else if (!runner.isPlaying()) {
            runner.play();
        }
    }
    LureDrag(const LureDrag&) = delete;
    LureDrag& operator=(const LureDrag&) = delete;
    ~LureDrag() override {
        for (const std::string& flock : m_flocks) {
            m_runner.gesture(gestureEvent(flock, Release()));
        }
    }

    void update(const Pointer& pointer) override {
        const Frame& frame = *m_runner.frame();
        const double diagonal = glm::length(frame.bounds.size());
        const Lure lure{pointedPosition(pointer, frame, std::nullopt), m_scares ? -3.0 : 1.0,
                        roundedTo(diagonal * (m_scares ? 0.2 : 1), decimalStep(diagonal) / 100)};
        for (const std::string& flock : m_flocks) {
            m_runner.gesture(gestureEvent(flock, lure));
        }
    }

private:
    Runner& m_runner;
    std::vector<std::string> m_flocks;
    bool m_scares;
};

} // namespace

ToolInfo LureTool::info() const {
    return {.id = "lure",
            .text = {tr("&Lure"), "worm", Qt::Key_L,
                     tr("Hold the button to lure the boids, with Shift to scare them.")}};
}

std::unique_ptr<Drag> LureTool::dragOnPress(const Pointer& press) {
    auto drag = std::make_unique<LureDrag>(context().document, context().runner, press.shift);
    drag->update(press);
    return drag;
}

} // namespace shoal
