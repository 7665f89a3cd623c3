#include "render/offscreen.h"

#include "core/error.h"
#include "core/text.h"
#include "render/offscreen_context.h"
#include "render/renderer.h"

#include <epoxy/gl.h>

namespace shoal {
namespace {

/// A picture of up to this many pixels is supersampled 2 × 2, which smooths its edges.
constexpr int maxSupersampledPixels = 2560 * 1600;
/// In a picture that is larger than this many pixels each way, lines are thickened in proportion.
constexpr double referenceHeight = 720;

/// Creates and binds a framebuffer. It is freed with its context.
GLuint makeFramebuffer(glm::ivec2 size, bool hasDepth) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const auto attach = [&](GLenum format, GLenum attachment) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(GL_RGBA8, GL_COLOR_ATTACHMENT0);
    if (hasDepth) {
        attach(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error({.cause = concat("this system's OpenGL cannot draw a picture of ", size.x,
                                     " x ", size.y)});
    }
    return framebuffer;
}

} // namespace

struct OffscreenRenderer::Impl {
    explicit Impl(glm::ivec2 wanted) : size(wanted) {}

    std::unique_ptr<OffscreenContext> context = makeOffscreenContext();
    glm::ivec2 size;
    int supersampling =
        size.x * size.y <= maxSupersampledPixels && std::max(size.x, size.y) <= 4096 ? 2 : 1;
    GLuint drawn = makeFramebuffer(size * supersampling, true);
    GLuint upright = makeFramebuffer(size, false);
    Renderer renderer;
    std::vector<std::uint8_t> pixels = std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y);
};

OffscreenRenderer::OffscreenRenderer(int width, int height)
    : m_impl(std::make_unique<Impl>(glm::ivec2(width, height))) {}

OffscreenRenderer::~OffscreenRenderer() = default;

std::span<const std::uint8_t> OffscreenRenderer::draw(const Frame& frame, Camera camera) {
    const glm::ivec2 size = m_impl->size;
    const int supersampling = m_impl->supersampling;
    const double scale = std::max(1.0, std::min(size.x, size.y) / referenceHeight);
    camera.resize(Vec2(size) / scale);
    glBindFramebuffer(GL_FRAMEBUFFER, m_impl->drawn);
    m_impl->renderer.draw(frame, camera, {}, scale * supersampling);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_impl->upright);
    glBlitFramebuffer(0, 0, size.x * supersampling, size.y * supersampling, 0, size.y, size.x, 0,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_impl->upright);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, m_impl->pixels.data());
    return m_impl->pixels;
}

} // namespace shoal
