#pragma once

#include "render/skin_buffers.h"
#include "sim/frame.h"

namespace shoal {

/// Draws meshes, and the shadows that they cast straight down on the floor.
class MeshPass {
public:
    using Meshes = std::span<const MeshInstance* const>;

    void draw(const ViewUniforms& view, Meshes meshes);
    /// Shadows are drawn without a depth test, so call this when only the floor has been drawn.
    void drawShadows(const ViewUniforms& view, Meshes meshes, const Box& bounds);

private:
    void draw(const ShaderProgram& program, const MeshInstance& mesh);

    ShaderProgram m_program{"mesh"};
    ShaderProgram m_shadowProgram{"mesh_shadow"};
    SkinBuffers m_skins;
};

} // namespace shoal
