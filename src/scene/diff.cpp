#include "scene/diff.h"

#include "core/text.h"
#include "scene/cell_runs.h"
#include "scene/object_text.h"

#include <unordered_map>

namespace shoal {
namespace {

using Verb = Event::Kind;

/// Transforms a copy of the first scene into the second. Each structural event is applied as soon
/// as it is made, so that later events account for its side effects, such as rewritten references.
class Differ {
public:
    Differ(Scene before, const Scene& after, const Schema& schema)
        : m_scene(std::move(before)), m_after(after), m_schema(schema) {
        m_scene.events = Value::list();
        for (const SceneObject& object : after.objects) {
            m_targets[object.id] = &object;
        }
    }

    std::vector<Event> run() && {
        changeKeys(std::string(worldName), m_scene.world, m_after.world,
                   m_schema.propertiesOf(m_scene, ObjectId::World));
        removeDeleted();
        rename();
        for (std::size_t index = 0; index < m_after.objects.size(); ++index) {
            addOrUpdate(m_after.objects[index], index);
        }
        return std::move(m_events);
    }

private:
    const SceneObject* targetOf(const SceneObject& object) const {
        const auto target = m_targets.find(object.id);
        return target != m_targets.end() && target->second->type == object.type ? target->second
                                                                                : nullptr;
    }

    std::string nameOf(ObjectId parent) const {
        return parent == ObjectId::World ? std::string(worldName) : m_after.find(parent)->name;
    }

    void record(Event event) {
        applyEvent(m_scene, m_schema, event);
        m_events.push_back(std::move(event));
    }

    void removeDeleted() {
        for (std::size_t index = 0; index < m_scene.objects.size();) {
            const SceneObject object = m_scene.objects[index];
            if (targetOf(object)) {
                ++index;
                continue;
            }
            // Descendants that survive their group are moved out of it first.
            while (const SceneObject* survivor = firstSurvivorIn(object.id)) {
                record({Verb::Set, survivor->name, "parent", Value()});
            }
            record({Verb::Remove, object.name});
        }
    }

    const SceneObject* firstSurvivorIn(ObjectId group) const {
        for (const SceneObject& object : m_scene.subtree(group)) {
            if (targetOf(object)) {
                return &object;
            }
        }
        return nullptr;
    }

    void rename() {
        for (const SceneObject& object : m_scene.objects) {
            const std::string& wanted = targetOf(object)->name;
            if (object.name == wanted) {
                continue;
            }
            if (std::as_const(m_scene).find(wanted)) {
                std::string spare = wanted;
                while (std::as_const(m_scene).find(spare) || m_after.find(spare)) {
                    spare += "~";
                }
                record({Verb::Set, wanted, "name", spare});
            }
            record({Verb::Set, object.name, "name", wanted});
        }
    }

    /// Adds or updates one object. Parents precede their children in `m_after`, so its parent
    /// already exists.
    void addOrUpdate(const SceneObject& target, std::size_t likelyIndex) {
        const bool inPlace =
            likelyIndex < m_scene.objects.size() && m_scene.objects[likelyIndex].id == target.id;
        const SceneObject* object =
            inPlace ? &m_scene.objects[likelyIndex] : m_scene.find(target.id);
        if (!object) {
            const Value value = writeObjects({&target, 1}, m_schema).items().front();
            record({Verb::Add, nameOf(target.parent), "", value, target.id});
            return;
        }
        const Value keys = object->keys;
        if (object->parent != target.parent) {
            record({Verb::Set, target.name, "parent",
                    target.parent == ObjectId::World ? Value() : nameOf(target.parent)});
        }
        changeKeys(target.name, keys, target.keys, m_schema.propertiesOf(target));
    }

    void changeKeys(const std::string& name, const Value& before, const Value& after,
                    Properties properties) {
        if (before == after) {
            return;
        }
        for (const auto& [key, value] : before.members()) {
            if (!after.find(key)) {
                m_events.push_back({Verb::Unset, name, key});
            }
        }
        for (const auto& [key, value] : after.members()) {
            const Value* old = before.find(key);
            if (old && *old == value) {
                continue;
            }
            const Property* property = findProperty(properties, key);
            const bool isGrid = property && property->shape.kind == PropertyKind::CharacterGrid;
            const std::optional<Value> runs =
                isGrid && old ? changedCells(*old, value) : std::nullopt;
            m_events.push_back({runs ? Verb::Paint : Verb::Set, name, key, runs.value_or(value)});
        }
    }

    Scene m_scene;
    const Scene& m_after;
    const Schema& m_schema;
    std::unordered_map<ObjectId, const SceneObject*> m_targets;
    std::vector<Event> m_events;
};

} // namespace

std::vector<Event> diff(const Scene& before, const Scene& after, const Schema& schema) {
    return Differ(before, after, schema).run();
}

Revision::Revision(const Scene& before, const Scene& after, const Schema& schema)
    : m_events(diff(before, after, schema)), m_description(after.description),
      m_sceneEvents(after.events) {
    const auto inPlace = [](const SceneObject& a, const SceneObject& b) {
        return a.id == b.id && a.parent == b.parent && a.type == b.type;
    };
    if (!std::ranges::equal(before.objects, after.objects, inPlace)) {
        std::ranges::transform(after.objects, std::back_inserter(m_order), &SceneObject::id);
    }
}

void Revision::apply(Scene& scene, const Schema& schema) const {
    for (const Event& event : m_events) {
        applyEvent(scene, schema, event);
    }
    if (!m_order.empty()) {
        std::unordered_map<ObjectId, std::size_t> ranks;
        for (const ObjectId id : m_order) {
            ranks.emplace(id, ranks.size());
        }
        std::ranges::sort(scene.objects, {}, [&](const SceneObject& o) { return ranks[o.id]; });
    }
    scene.description = m_description;
    scene.events = m_sceneEvents;
}

} // namespace shoal
