#pragma once

#include "scene/property_table.h"
#include "sim/behaviour.h"

namespace shoal {

/// What the types that own a batch of particles have in common. The world's store moves them.
class ParticleObject : public Behaviour {
public:
    static std::vector<std::string> metricNames() { return {"count", "kinetic_energy"}; }

    std::vector<std::optional<double>> measure(const Context& context) const override;
    Activity activity(const Context& context) const override;
    void hash(Hasher& /*hasher*/) const override {}

protected:
    static const ParticleBatch& batchOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }
};

/// The keys of a ParticleMaterial, from which `Settings` derives.
template <class Settings>
PropertyTable<Settings> withMaterialKeys(PropertyTable<Settings> table, bool radiusRestarts) {
    using M = ParticleMaterial;
    return table
        .add(&M::radius, {.key = "radius",
                          .label = "Radius",
                          .unit = "m",
                          .range = Range::positive(),
                          .help = "A particle bounces when its surface meets a wall or another.",
                          .restarts = radiusRestarts})
        .add(&M::mass, {.key = "mass",
                        .label = "Mass",
                        .unit = "kg",
                        .range = Range::positive(),
                        .help = "Of each particle. Every mass falls alike."})
        .add(&M::restitution, {.key = "restitution",
                               .label = "Restitution",
                               .range = {0, 1},
                               .help = "The share of the closing speed that a bounce gives back. "
                                       "Between two particles, the smaller counts."})
        .add(&M::collide, {.key = "collide",
                           .label = "Collide",
                           .help = "Two particles collide when both say so."});
}

} // namespace shoal
