#include "render/instance_pass.h"

namespace shoal {

void InstancePass::draw(const ViewUniforms& view, std::span<const MeshInstances* const> instanced) {
    using Pose = MeshInstances::Pose;
    m_skins.dropUnused();
    if (instanced.empty()) {
        return;
    }
    m_program.use(view);
    for (const MeshInstances* instances : instanced) {
        m_program.set("modelCenter", glm::vec3(instances->middle));
        m_program.set("axes", glm::mat3(instances->axes));
        m_program.set("bodyLength", float(instances->length));
        m_program.set("walks", instances->walks ? 1.0F : 0.0F);
        AttributeBuffer poses(sizeof(Pose), {{offsetof(Pose, center), 3},
                                             {offsetof(Pose, heading), 3},
                                             {offsetof(Pose, phase), 1},
                                             {offsetof(Pose, sway), 1},
                                             {offsetof(Pose, color), 4, true}});
        poses.upload(std::as_bytes(std::span(instances->poses)));
        poses.drawInstancesOf(m_skins.of(instances->skin), instances->skin->corners.size(),
                              instances->poses.size());
    }
}

} // namespace shoal
