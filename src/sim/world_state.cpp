#include "sim/world_state.h"

#include "core/text.h"

namespace shoal {

Problem Entity::problem(std::string cause, Severity severity) const {
    return {.severity = severity,
            .line = instance.keys.line(),
            .place = concat("object ", inQuotes(name)),
            .cause = std::move(cause)};
}

const Entity& WorldState::entityOf(Serial serial) const {
    return *std::ranges::lower_bound(entities, serial, {},
                                     [](const Entity& entity) { return entity.instance.serial; });
}

const Entity* WorldState::find(const std::string& name) const {
    const auto found =
        name.empty() ? entities.end() : std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? nullptr : &*found;
}

std::vector<Serial> WorldState::serialsOf(std::span<const std::string> names) const {
    std::vector<ObjectId> ids;
    for (const std::string& name : names) {
        if (const SceneObject* object = scene.find(name)) {
            std::ranges::transform(scene.subtree(object->id), std::back_inserter(ids),
                                   &SceneObject::id);
        }
    }
    std::ranges::sort(ids);
    std::vector<Serial> serials;
    for (const Entity& entity : entities) {
        if (std::ranges::binary_search(ids, entity.id)) {
            serials.push_back(entity.instance.serial);
        }
    }
    return serials;
}

void WorldState::fail(Entity& entity, const Error& error) {
    entity.behaviour = nullptr;
    particles.remove(entity.instance.serial);
    failures[entity.instance.serial] = entity.problem(error.problem().cause);
}

Problems WorldState::problems() const {
    Problems problems;
    for (const auto& [serial, problem] : failures) {
        problems.push_back(problem);
    }
    return problems;
}

std::uint64_t WorldState::hash() const {
    Hasher hasher;
    hasher.add(frame);
    hasher.add(settings.dimensions);
    hasher.add(settings.seed);
    hasher.add(settings.frameRate);
    hasher.add(settings.flattened(settings.gravity));
    hasher.add(settings.flattened(settings.bounds.min));
    hasher.add(settings.flattened(settings.bounds.max));
    hasher.add(static_cast<int>(settings.boundary));
    for (const Entity& entity : entities) {
        if (entity.instance.moves) {
            hasher.add(entity.track.motionStart);
            hasher.add(entity.instance.placement.origin);
        }
        if (entity.behaviour) {
            hasher.add(entity.name);
            entity.behaviour->hash(hasher);
        }
    }
    particles.hash(hasher);
    return hasher.value();
}

std::size_t WorldState::bytes() const {
    std::size_t total =
        sizeof *this + particles.bytes() + entities.size() * (sizeof(Entity) + sizeof(SceneObject));
    for (const Entity& entity : entities) {
        total += entity.behaviour ? entity.behaviour->bytes() : 0;
    }
    return total;
}

} // namespace shoal
