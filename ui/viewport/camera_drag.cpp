#include "viewport/camera_drag.h"

#include <utility>

namespace shoal {

namespace {

class CameraDrag final : public Drag {
public:
    CameraDrag(Camera& camera, bool orbits, Vec2 start)
        : m_camera(camera), m_orbits(orbits), m_last(start) {}

    void update(const Pointer& pointer) override {
        const Vec2 moved = pointer.pixel - std::exchange(m_last, pointer.pixel);
        m_orbits ? m_camera.orbit(moved) : m_camera.pan(moved);
    }

private:
    Camera& m_camera;
    bool m_orbits;
    Vec2 m_last;
};

} // namespace

std::unique_ptr<Drag> dragCamera(const ToolContext& context, const Pointer& press, bool mayOrbit) {
    const bool orbits = mayOrbit && !press.shift && context.frame().dimensions == 3;
    return std::make_unique<CameraDrag>(context.camera, orbits, press.pixel);
}

} // namespace shoal
