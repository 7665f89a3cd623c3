#pragma once

#include <memory>

namespace shoal {

/// An OpenGL 3.3 core context that needs no window and no display. It is current on the thread that
/// created it until it is destroyed.
class OffscreenContext {
public:
    virtual ~OffscreenContext() = default;
};

/// Throws Error if the system cannot provide such a context.
std::unique_ptr<OffscreenContext> makeOffscreenContext();

} // namespace shoal
