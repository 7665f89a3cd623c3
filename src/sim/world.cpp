#include "sim/world.h"

#include "scene/validation.h"

namespace shoal {
namespace {

/// Objects that a scene's events add get ids from here up, clear of those that a document gives.
constexpr ObjectId firstScriptedId{std::uint64_t{1} << 62};

} // namespace

World::World(const Scene& scene, const Catalog& catalog, const Progress& progress)
    : m_catalog(&catalog) {
    throwIfErrors(checkKeys(scene, catalog.schema(), ObjectId::World));
    m_state.settings = worldTable().read(scene.world);
    m_state.script = checkEvents(scene, catalog.schema()).usable;
    m_state.scene = scene;
    m_state.scene.events = Value::list();
    m_state.scene.nextId = firstScriptedId;
    for (const SceneObject& object : m_state.scene.objects) {
        create(object, progress);
    }
}

void World::restore(WorldState state) {
    m_state = std::move(state);
    m_bodyIndex.invalidate();
}

void World::dropCaches() {
    m_caches.clear();
    m_bodyIndex = {};
    m_collisions = {};
}

void World::step(const Progress& progress) {
    progress.checkCancelled();
    applyDueEvents(progress);
    for (Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            entity.behaviour->beginStep(contextOf(entity, progress));
        }
    }
    m_state.particles.step(m_state.settings, 1 / m_state.settings.frameRate, m_collisions,
                           progress);
    m_bodyIndex.invalidate();
    for (Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            entity.behaviour->endStep(contextOf(entity, progress));
        }
    }
    ++m_state.frame;
}

} // namespace shoal
