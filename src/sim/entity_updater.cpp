#include "sim/entity_updater.h"

#include "physics/free_flight.h"
#include "scene/references.h"
#include "scene/validation.h"

namespace shoal {

void EntityUpdater::apply(const Event& event) {
    m_view.caches.invalidateBodies();
    const Schema& schema = m_catalog.schema();
    ObjectId id{};
    try {
        id = applyEvent(m_state.scene, schema, event);
    } catch (const Error&) {
        return;
    }
    updateEntities(event, id);
    m_view.caches.surroundings.reset();
    if (m_obstaclesChanged && m_state.particles.count() > 0) {
        moveOutOfObstacles(m_state.particles, m_view.presentSurroundings(), m_progress);
    }
}

void EntityUpdater::updateEntities(const Event& event, ObjectId id) {
    const Schema& schema = m_catalog.schema();
    if (event.isGesture()) {
        if (Entity* entity = entityOf(id); entity->behaviour) {
            entity->behaviour->handleInput(m_view.contextOf(*entity, m_progress), m_state.particles,
                                           event);
        }
    } else if (event.kind == Event::Kind::Add) {
        create(m_state.scene.subtree(id));
        resolveReferences();
    } else if (event.kind == Event::Kind::Remove) {
        dropRemoved();
        resolveReferences();
    } else if (id == ObjectId::World) {
        if (!hasErrors(checkKeys(m_state.scene, schema, id))) {
            m_state.settings = worldTable().read(m_state.scene.world);
        }
    } else if (event.key == "name") {
        entityOf(id)->name = event.value.text();
        m_state.script = withEventsChanged(m_state.script, m_state.scriptDone, m_state.scene,
                                           schema, event.object, event.value.text());
        resolveReferences();
    } else {
        refreshSubtree(id, KeyPath::parse(event.key).key());
    }
}

Entity* EntityUpdater::entityOf(ObjectId id) {
    if (id == ObjectId::World) {
        return nullptr;
    }
    return &*std::ranges::find(m_state.entities, id, &Entity::id);
}

void EntityUpdater::create(std::span<const SceneObject> objects) {
    const std::size_t first = m_state.entities.size();
    for (const SceneObject& object : objects) {
        m_state.entities.push_back(
            {.id = object.id,
             .name = object.name,
             .runtime = m_catalog.runtimeOf(object.type),
             .instance = {.serial = m_state.nextSerial++, .firstName = object.name}});
    }
    // Groups and obstacles go first, wherever the scene lists them. A child needs its group's
    // placement, and new bodies must be placed outside the obstacles.
    for (const bool early : {true, false}) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            Entity& entity = m_state.entities[first + i];
            const TypeRuntime* runtime = entity.runtime;
            if (early == (!runtime || !runtime->create || runtime->isObstacle)) {
                refresh(entity, objects[i], {});
            }
        }
    }
}

/// Brings an entity in line with its object after `key` has changed. An empty key means that the
/// change was elsewhere, such as in the object's group.
void EntityUpdater::refresh(Entity& entity, const SceneObject& object, std::string_view key) {
    const Schema& schema = m_catalog.schema();
    const TypeSchema* type = schema.find(object.type);
    const Entity* group = entityOf(object.parent);
    const bool valid = !hasErrors(checkObject(m_state.scene, schema, object));
    const CommonSettings common = valid ? type->common.read(object.keys) : CommonSettings();
    entity.active = valid && common.enabled && (!group || group->active);

    Instance& instance = entity.instance;
    const Placement placementBefore = instance.placement;
    const bool flat = m_state.settings.dimensions == 2;
    instance.keys = object.keys;
    instance.color = common.color;
    instance.visible = common.visible && (!group || group->instance.visible);
    instance.parentPlacement = group ? group->instance.placement : Placement();
    instance.placement = instance.parentPlacement *
                         Placement::from(m_state.settings.flattened(common.position),
                                         flat ? Vec3(0, 0, common.rotation.z) : common.rotation);
    if (key.empty() && instance.placement != placementBefore) {
        key = "position";
    }

    const Property* property = findProperty(schema.propertiesOf(object), key);
    if (!entity.active || (property && property->restarts)) {
        entity.behaviour = nullptr;
        m_state.particles.remove(instance.serial);
    }
    m_state.failures.erase(instance.serial);
    if (entity.behaviour) {
        try {
            entity.behaviour->update(m_view.contextOf(entity, m_progress), m_state.particles, key);
        } catch (const Error& error) {
            m_state.fail(entity, error);
        }
    } else if (entity.active && entity.runtime->create) {
        start(entity);
    }
    if (entity.runtime && entity.runtime->isObstacle) {
        m_view.caches.surroundings.reset();
        m_obstaclesChanged = true;
    }
}

void EntityUpdater::start(Entity& entity) {
    try {
        entity.behaviour = entity.runtime->create();
        entity.behaviour->start(m_view.contextOf(entity, m_progress), m_state.particles);
    } catch (const Error& error) {
        m_state.fail(entity, error);
    }
}

void EntityUpdater::refreshSubtree(ObjectId id, const std::string& key) {
    for (const SceneObject& object : m_state.scene.subtree(id)) {
        const bool own = object.id == id && key != "parent";
        refresh(*entityOf(object.id), object, own ? key : std::string_view());
    }
}

void EntityUpdater::dropRemoved() {
    std::vector<ObjectId> remaining;
    std::ranges::transform(m_state.scene.objects, std::back_inserter(remaining), &SceneObject::id);
    std::ranges::sort(remaining);
    std::erase_if(m_state.entities, [&](const Entity& entity) {
        const bool gone = !std::ranges::binary_search(remaining, entity.id);
        if (gone) {
            m_state.particles.remove(entity.instance.serial);
            m_view.caches.ofObjects.erase(entity.instance.serial);
            m_state.failures.erase(entity.instance.serial);
        }
        return gone;
    });
}

/// Refreshes the objects that can refer to others by name, after a name was added or removed.
void EntityUpdater::resolveReferences() {
    for (const TypeSchema& type : m_catalog.schema().types()) {
        if (!holdsReferences(type.properties)) {
            continue;
        }
        for (const SceneObject& object : m_state.scene.objects) {
            if (object.type == type.name) {
                refresh(*entityOf(object.id), object, {});
            }
        }
    }
}

} // namespace shoal
