#pragma once

#include "render/camera.h"
#include "render/cell_image_pass.h"
#include "render/instance_pass.h"
#include "render/line_pass.h"
#include "render/mesh_pass.h"
#include "render/point_pass.h"
#include "render/sphere_pass.h"

namespace shoal {

inline constexpr Color backgroundColor = Color::fromHex(0x1e232b);

/// Draws Frames with OpenGL 3.3 core into the bound framebuffer. Its context must be current
/// whenever it is created, used or destroyed. The constructor throws Error if a shader fails.
class Renderer {
public:
    /// The framebuffer's size must be the camera's size times `pixelRatio`.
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
    PointPass m_points;
    LinePass m_lines;
};

} // namespace shoal
