#include "core/error.h"
#include "render/offscreen_context.h"

namespace shoal {

std::unique_ptr<OffscreenContext> makeOffscreenContext() {
    throw Error({.cause = "drawing without a window needs EGL, which this system does not have"});
}

} // namespace shoal
