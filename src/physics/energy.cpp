#include "physics/energy.h"

namespace shoal {

Vec3 momentumOf(const ParticleBatch& batch) {
    Vec3 sum(0);
    for (std::size_t i = 0; i < batch.particles.size(); ++i) {
        sum += batch.particles[i].velocity * batch.massOf(i);
    }
    return sum;
}

double potentialEnergyOf(const ParticleBatch& batch, const Surroundings& world) {
    const Surroundings& surroundings = batch.nodes.empty() ? world : world.forNodes();
    const ParticleMaterial& material = batch.material;
    const AccelerationField field =
        surroundings.fieldOn(batch.owner, material.mass, material.radius);
    std::vector<ContactPlane> planes;
    double sum = 0;
    const bool steers = batch.kind == BatchKind::Agents || batch.kind == BatchKind::Walkers;
    for (std::size_t i = 0; !steers && i < batch.particles.size(); ++i) {
        const Vec3& place = batch.particles[i].position;
        sum += batch.massOf(i) * field.potentialAt(place);
        if (material.contact == ContactModel::Penalty &&
            !surroundings.isClear(place, material.radius)) {
            surroundings.findContactPlanes({place, material.radius}, planes);
            for (const ContactPlane& plane : planes) {
                sum += plane.gap < 0 ? material.contactStiffness * plane.gap * plane.gap / 2 : 0;
            }
        }
    }
    return sum;
}

} // namespace shoal
