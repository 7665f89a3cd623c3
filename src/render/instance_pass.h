#pragma once

#include "render/skin_buffers.h"
#include "sim/frame.h"

namespace shoal {

/// Draws each set of mesh instances, such as a flock, with one instanced call. The shader rotates
/// and bends each copy.
class InstancePass {
public:
    void draw(const ViewUniforms& view, std::span<const MeshInstances* const> instanced);

private:
    ShaderProgram m_program{"instances"};
    SkinBuffers m_skins;
};

} // namespace shoal
