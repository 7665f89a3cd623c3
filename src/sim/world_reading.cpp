// What can be asked of a World without changing it.

#include "scene/validation.h"
#include "sim/world.h"

#include <set>

namespace shoal {

std::shared_ptr<const Frame> World::describe(const Progress& progress) const {
    const WorldSettings& settings = m_state.settings;
    auto frame =
        std::make_shared<Frame>(Frame{.index = m_state.frame,
                                      .time = time(),
                                      .dimensions = settings.dimensions,
                                      .bounds = {settings.flattened(settings.bounds.min),
                                                 settings.flattened(settings.bounds.max)}});
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            frame->pictures.push_back({.object = entity.id, .visible = entity.instance.visible});
            entity.behaviour->describe(contextOf(entity, progress), frame->pictures.back());
        }
    }
    return frame;
}

std::vector<Measurement> World::measure(const Progress& progress) const {
    double count = 0;
    double kineticEnergy = 0;
    for (const ParticleBatch& batch : m_state.particles.batches()) {
        count += double(batch.particles.size());
        kineticEnergy += batch.kineticEnergy();
    }
    std::vector<Measurement> measurements{
        {std::string(worldName), "count", count},
        {std::string(worldName), "kinetic_energy", kineticEnergy}};
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            const auto values = entity.behaviour->measure(contextOf(entity, progress));
            for (std::size_t i = 0; i < values.size(); ++i) {
                measurements.push_back({entity.name, entity.runtime->metrics[i], values[i]});
            }
        }
    }
    return measurements;
}

Activity World::activity(const Progress& progress) const {
    Activity liveliest =
        m_state.scriptDone < m_state.script.items().size() ? Activity::Moving : Activity::Idle;
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            liveliest =
                std::max(liveliest, entity.behaviour->activity(contextOf(entity, progress)));
        }
    }
    return liveliest;
}

std::uint64_t World::hash() const {
    const WorldSettings& settings = m_state.settings;
    Hasher hasher;
    hasher.add(m_state.frame);
    hasher.add(settings.dimensions);
    hasher.add(settings.seed);
    hasher.add(settings.frameRate);
    hasher.add(settings.flattened(settings.gravity));
    hasher.add(settings.flattened(settings.bounds.min));
    hasher.add(settings.flattened(settings.bounds.max));
    hasher.add(static_cast<int>(settings.boundary));
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            hasher.add(entity.name);
            entity.behaviour->hash(hasher);
        }
    }
    m_state.particles.hash(hasher);
    return hasher.value();
}

FrameIndex World::framesRemembered() const {
    FrameIndex frames = 0;
    for (const Entity& entity : m_state.entities) {
        frames = std::max(frames, entity.behaviour ? entity.behaviour->framesRemembered() : 0);
    }
    return frames;
}

std::vector<Measurement> metricsOf(const Scene& scene, const Catalog& catalog) {
    std::vector<Measurement> metrics = World({}, catalog).measure();
    std::set<std::pair<std::string, std::string>> listed;
    for (const auto& objects : {scene.objects, checkEvents(scene, catalog.schema()).newcomers}) {
        for (const SceneObject& object : objects) {
            const TypeRuntime* runtime = catalog.runtimeOf(object.type);
            for (std::size_t i = 0; runtime && i < runtime->metrics.size(); ++i) {
                if (listed.emplace(object.name, runtime->metrics[i]).second) {
                    metrics.push_back({object.name, runtime->metrics[i]});
                }
            }
        }
    }
    return metrics;
}

} // namespace shoal
