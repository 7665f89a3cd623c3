#pragma once

#include "render/camera.h"
#include "sim/frame.h"

namespace shoal {

/// Draws Frames without a window or a display. Only the thread that created it may use it.
class OffscreenRenderer {
public:
    /// Throws Error if there is no OpenGL 3.3, or the size is too large for it.
    OffscreenRenderer(int width, int height);
    ~OffscreenRenderer();

    /// Returns four bytes for each pixel (red, green, blue and one unused), row by row from the
    /// top. They stay valid until the next call.
    std::span<const std::uint8_t> draw(const Frame& frame, Camera camera);

private:
    struct Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace shoal
