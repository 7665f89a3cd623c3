#include "sim/measurement.h"

#include "core/text.h"
#include "physics/energy.h"
#include "scene/validation.h"
#include "sim/catalog.h"
#include "sim/scene_reader.h"

namespace shoal {
namespace {

double sumOf(const std::vector<Measurement>& measurements, std::string_view metric) {
    double sum = 0;
    for (const Measurement& each : measurements) {
        sum += each.metric == metric ? each.value.value_or(0) : 0;
    }
    return sum;
}

/// Appends the `mechanicsMetrics`. `otherEnergy` is the kinetic plus the elastic energy, in joules.
void addMechanics(const std::string& object, const Vec3& momentum, double potential,
                  double otherEnergy, std::vector<Measurement>& measurements) {
    for (std::size_t i = 0; const double value : {momentum.x, momentum.y, momentum.z, potential,
                                                  potential + otherEnergy}) {
        measurements.push_back({object, std::string(mechanicsMetrics[i++]), value});
    }
}

} // namespace

std::vector<Measurement> measureEntity(const WorldView& world, const Entity& entity,
                                       const Progress& progress) {
    std::vector<Measurement> own;
    for (const std::optional<double>& value :
         entity.behaviour->measure(world.contextOf(entity, progress))) {
        own.push_back({entity.name, entity.runtime->metrics[own.size()], value});
    }
    if (entity.runtime->hasMechanics) {
        const ParticleBatch& batch = *world.state.particles.find(entity.instance.serial);
        addMechanics(entity.name, momentumOf(batch),
                     potentialEnergyOf(batch, world.presentSurroundings()),
                     sumOf(own, "kinetic_energy") + sumOf(own, "elastic_energy"), own);
    }
    return own;
}

std::vector<Measurement> measureWorld(const WorldView& world, const Progress& progress) {
    std::vector<Measurement> objects;
    for (const Entity& entity : world.state.entities) {
        if (entity.behaviour) {
            std::ranges::move(measureEntity(world, entity, progress), std::back_inserter(objects));
        }
    }
    double kinetic = 0;
    Vec3 momentum(0);
    for (const ParticleBatch& batch : world.state.particles.batches()) {
        kinetic += batch.kineticEnergy();
        momentum += momentumOf(batch);
    }
    const std::string name(worldName);
    std::vector<Measurement> all{{name, "count", double(world.state.particles.count())},
                                 {name, "kinetic_energy", kinetic}};
    addMechanics(name, momentum, sumOf(objects, "potential_energy"),
                 kinetic + sumOf(objects, "elastic_energy"), all);
    std::ranges::move(objects, std::back_inserter(all));
    return all;
}

Value inspectObject(const WorldView& world, const std::string& name) {
    const Entity* entity = world.state.find(name);
    if (!entity) {
        throw Error({.cause = noSuchObject(world.state.scene, name)});
    }
    if (!entity->active || (!entity->behaviour && entity->runtime->create)) {
        throw Error({.cause = concat(inQuotes(name), " is switched off")});
    }
    const Progress unwatched;
    Value structure = Value::record();
    if (entity->behaviour) {
        structure = entity->behaviour->inspect(world.contextOf(*entity, unwatched));
    }
    if (structure.is(Value::Kind::Null)) {
        structure = Value::record();
        for (const Measurement& each : measureEntity(world, *entity, unwatched)) {
            structure = structure.with(each.metric, each.value ? *each.value : Value());
        }
    }
    const std::optional<MotionState> center =
        entity->type->canMove ? std::nullopt : centerOfMass(*entity, world.state.particles);
    return structure.with("position",
                          toValue(center ? center->position : entity->instance.placement.origin));
}

} // namespace shoal
