#pragma once

#include "render/gl_objects.h"
#include "sim/frame.h"

namespace shoal {

/// Draws antialiased lines of any width, and their arrowheads.
class LinePass {
public:
    LinePass();

    /// A positive `depthBias` moves the lines towards the viewer, so that they cover a surface that
    /// they lie on. A negative one lets the surface cover them.
    void draw(const ViewUniforms& view, std::span<const Line> lines, float depthBias) const;

private:
    ShaderProgram m_program{"line"};
    AttributeBuffer m_buffer;
};

} // namespace shoal
