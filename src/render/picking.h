#pragma once

#include "render/camera.h"
#include "sim/frame.h"

namespace shoal {

struct Hit {
    ObjectId object;
    Vec3 point;
};

/// The nearest visible object under a pixel. A sphere is never too small to hit.
std::optional<Hit> pick(const Frame& frame, const Camera& camera, Vec2 pixel);

/// Round the world's bounds and all its visible objects.
Box contentsOf(const Frame& frame);

} // namespace shoal
