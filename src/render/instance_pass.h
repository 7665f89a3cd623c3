#pragma once

#include "render/skin_buffers.h"
#include "sim/frame.h"

namespace shoal {

/// Draws each set of instances with one call. The shader turns and bends each copy of the mesh.
class InstancePass {
public:
    void draw(const ViewUniforms& view, std::span<const MeshInstances* const> instanced);

private:
    ShaderProgram m_program{"instances"};
    SkinBuffers m_skins;
};

} // namespace shoal
