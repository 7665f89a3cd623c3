#include "render/mesh_pass.h"

#include <epoxy/gl.h>

#include <limits>

namespace shoal {

void MeshPass::draw(const ViewUniforms& view, Meshes meshes) {
    m_skins.dropUnused();
    m_program.use(view);
    for (const MeshInstance* mesh : meshes) {
        const Color color = mesh->color;
        m_program.set("baseColor", glm::vec3(color.red, color.green, color.blue) / 255.0F);
        m_program.set("opacity", float(color.alpha) / 255);
        m_program.set("isLevel", mesh->isLevel ? 1.0F : 0.0F);
        m_program.set("cutHeight",
                      float(mesh->cutHeight.value_or(std::numeric_limits<float>::max())));
        mesh->isLevel ? glEnable(GL_CULL_FACE) : glDisable(GL_CULL_FACE);
        draw(m_program, *mesh);
    }
    glDisable(GL_CULL_FACE);
}

void MeshPass::drawShadows(const ViewUniforms& view, Meshes meshes, const Box& bounds) {
    m_shadowProgram.use(view);
    m_shadowProgram.set("boundsMin", glm::vec3(bounds.min));
    m_shadowProgram.set("boundsMax", glm::vec3(bounds.max));
    for (const MeshInstance* mesh : meshes) {
        if (!mesh->isLevel) {
            draw(m_shadowProgram, *mesh);
        }
    }
}

void MeshPass::draw(const ShaderProgram& program, const MeshInstance& mesh) {
    program.set("origin", glm::vec3(mesh.placement.origin));
    program.set("axes", glm::mat3(mesh.placement.axes));
    program.set("scale", glm::vec3(mesh.scale));
    m_skins.of(mesh.skin).drawVertices(AttributeBuffer::Primitive::Triangles,
                                       mesh.skin->corners.size());
}

} // namespace shoal
