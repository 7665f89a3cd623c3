#include "render/sphere_pass.h"

namespace shoal {

SpherePass::SpherePass()
    : m_buffer(sizeof(Sphere), {{offsetof(Sphere, center), 3},
                                {offsetof(Sphere, radius), 1},
                                {offsetof(Sphere, color), 4, true}}) {}

void SpherePass::upload(std::span<const Sphere> spheres) {
    m_buffer.upload(std::as_bytes(spheres));
    m_count = spheres.size();
}

void SpherePass::drawShadows(const ViewUniforms& view, const std::optional<Box>& floor,
                             float strength) const {
    const Box bounds = floor.value_or(Box());
    m_shadowProgram.use(view);
    m_shadowProgram.set("hasOwnFloor", floor ? 0.0F : 1.0F);
    m_shadowProgram.set("strength", strength);
    m_shadowProgram.set("boundsMin", glm::vec3(bounds.min));
    m_shadowProgram.set("boundsMax", glm::vec3(bounds.max));
    m_buffer.draw(4, m_count);
}

void SpherePass::draw(const ViewUniforms& view) const {
    m_program.use(view);
    m_buffer.draw(4, m_count);
}

} // namespace shoal
