#include "core/error.h"
#include "render/offscreen_context.h"

#include <epoxy/egl.h>

#include <array>

namespace shoal {
namespace {

[[noreturn]] void throwNoOpenGl() {
    throw Error({.cause = "there is no OpenGL 3.3 to draw with. On Debian, install libegl1 and "
                          "libgl1-mesa-dri"});
}

class EglContext : public OffscreenContext {
public:
    EglContext() {
        if (!epoxy_has_egl()) {
            throwNoOpenGl();
        }
        m_display = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")
                        ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)
                        : eglGetDisplay(EGL_DEFAULT_DISPLAY);
        constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_MINOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                   EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                   EGL_NONE};
        if (!eglInitialize(m_display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) {
            throwNoOpenGl();
        }
        m_context = eglCreateContext(m_display, nullptr, EGL_NO_CONTEXT, attributes.data());
        if (m_context == EGL_NO_CONTEXT ||
            !eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context)) {
            throwNoOpenGl();
        }
    }
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() override {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

private:
    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

} // namespace

std::unique_ptr<OffscreenContext> makeOffscreenContext() {
    return std::make_unique<EglContext>();
}

} // namespace shoal
