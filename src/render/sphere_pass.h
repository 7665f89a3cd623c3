#pragma once

#include "render/gl_objects.h"
#include "sim/frame.h"

namespace shoal {

/// Draws each sphere as an impostor, which is a camera-facing square on which the shader ray-traces
/// it. It also draws a round shadow on the floor under each.
class SpherePass {
public:
    SpherePass();

    void upload(std::span<const Sphere> spheres);
    /// The shadows fall on the bottom of `floor`. Without that, each lies at its sphere's centre.
    void drawShadows(const ViewUniforms& view, const std::optional<Box>& floor,
                     float strength) const;
    void draw(const ViewUniforms& view) const;

private:
    ShaderProgram m_program{"sphere"};
    ShaderProgram m_shadowProgram{"shadow"};
    AttributeBuffer m_buffer;
    std::size_t m_count = 0;
};

} // namespace shoal
