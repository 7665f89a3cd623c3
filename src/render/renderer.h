#pragma once

#include "render/camera.h"
#include "render/cell_image_pass.h"
#include "render/instance_pass.h"
#include "render/line_pass.h"
#include "render/mesh_pass.h"
#include "render/speck_pass.h"
#include "render/sphere_pass.h"

namespace shoal {

inline constexpr Color backgroundColor = Color::fromHex(0x1e232b);

/// Draws Frames with OpenGL 3.3 core into whatever framebuffer is bound. Its context must be
/// current whenever it is made, used or destroyed. Making one throws Error if a shader fails.
class Renderer {
public:
    /// The framebuffer measures the camera's size times `pixelRatio`.
    void draw(const Frame& frame, const Camera& camera, std::span<const ObjectId> selection,
              double pixelRatio);

private:
    void drawFloor(const ViewUniforms& view, const Box& bounds) const;
    void drawTank(const ViewUniforms& view) const;

    ShaderProgram m_floorProgram{"floor"};
    ShaderProgram m_tankProgram{"tank"};
    ShaderProgram m_sandProgram{"sand"};
    AttributeBuffer m_noAttributes{0, {}};
    CellImagePass m_cellImages;
    SpherePass m_spheres;
    MeshPass m_meshes;
    InstancePass m_instances;
    SpeckPass m_specks;
    LinePass m_lines;
};

} // namespace shoal
