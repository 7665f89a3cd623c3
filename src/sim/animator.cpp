#include "sim/animator.h"

#include "core/text.h"
#include "scene/property_check.h"
#include "sim/measurement.h"
#include "sim/scene_reader.h"

namespace shoal {
namespace {

/// Returns the nearest value to an animation's that its key can have.
Value fittedTo(const Property& property, const Vec3& value, formula::Type type) {
    // A key that must be above 0 gets this much.
    constexpr double leastPositive = 1e-6;
    const Range& range = property.range;
    const double least = range.min + (range.excludesMin ? leastPositive : 0);
    const Vec3 kept = glm::clamp(value, least, range.max);
    return type == formula::Type::Vector                ? toValue(kept)
           : property.shape.kind == PropertyKind::Whole ? Value(std::round(kept.x))
                                                        : Value(kept.x);
}

/// An object's keys with their animations applied, and those of them that have changed.
struct AnimatedKeys {
    Value keys;
    std::vector<std::string> changed;
};

AnimatedKeys animatedKeysOf(const Entity* owner, const Value& keys, Properties properties,
                            std::span<const Animation> animations, double time,
                            SceneReader& reader) {
    AnimatedKeys result{keys};
    for (const Animation& animation : animations) {
        const KeyPath path = KeyPath::parse(animation.key);
        if (const std::optional<Vec3> exact = reader.valueOf(owner, animation, time)) {
            const Value value = fittedTo(*findProperty(properties, path), *exact,
                                         *animatedTypeOf(properties, path));
            if (value != valueAt(result.keys, properties, path)) {
                result.keys = withValueAt(result.keys, properties, path, value);
                result.changed.push_back(path.key());
            }
        }
    }
    return result;
}

/// Returns the first rule between keys that their animated values break.
std::optional<Problem> brokenRuleOf(const Value& keys, const std::string& place,
                                    const decltype(TypeSchema::checkRules)& checkRules,
                                    const WorldState& state) {
    PropertyCheck check(state.scene, place);
    if (checkRules) {
        checkRules(keys, check);
    }
    const auto error = std::ranges::find(check.problems(), Severity::Error, &Problem::severity);
    if (error == check.problems().end()) {
        return std::nullopt;
    }
    Problem problem = *error;
    problem.cause = concat("as it is animated at frame ", state.frame, ", it ", problem.cause);
    return problem;
}

} // namespace

std::vector<const formula::Reference*> Animator::references() const {
    std::vector<const formula::Reference*> all;
    const auto add = [&](const std::vector<formula::Reference>& some) {
        for (const formula::Reference& reference : some) {
            all.push_back(&reference);
        }
    };
    for (const Animation& animation : m_state.settings.animate) {
        if (!animation.formula.empty()) {
            add(animation.formula.program().references);
        }
    }
    for (const Entity& entity : m_state.entities) {
        add(entity.references);
    }
    return all;
}

void Animator::sampleCenters(double time) {
    using Kind = formula::Reference::Kind;
    SceneSamples& samples = m_state.samples;
    samples.centers.clear();
    samples.time = time;
    for (const formula::Reference* reference : references()) {
        const bool isOfMotion =
            reference->kind == Kind::Position || reference->kind == Kind::Velocity;
        const Entity* entity = isOfMotion ? m_state.find(reference->object) : nullptr;
        if (entity && !samples.centers.contains(entity->instance.serial)) {
            if (const std::optional<MotionState> center =
                    centerOfMass(*entity, m_state.particles)) {
                samples.centers[entity->instance.serial] = *center;
            }
        }
    }
}

/// The old samples stay until all the new ones are taken. So an object can be moved by a metric
/// that depends on where it is. Returns whether any formula uses a metric.
bool Animator::sampleMetrics() {
    std::map<std::string, std::vector<Measurement>> measured;
    for (const formula::Reference* reference : references()) {
        if (reference->kind == formula::Reference::Kind::Metric &&
            !measured.contains(reference->object)) {
            const Entity* entity = m_state.find(reference->object);
            measured[reference->object] =
                reference->object == worldName ? measureWorld(m_view, m_progress)
                : entity && entity->behaviour  ? measureEntity(m_view, *entity, m_progress)
                                               : std::vector<Measurement>();
        }
    }
    m_state.samples.metrics.clear();
    for (const auto& [object, measurements] : measured) {
        for (const Measurement& each : measurements) {
            if (each.value) {
                m_state.samples.metrics[{each.object, each.metric}] = *each.value;
            }
        }
    }
    return !measured.empty();
}

void Animator::applyAnimations() {
    const double time = m_state.time();
    SceneReader reader(m_state);
    std::optional<Problem> broken;
    std::vector<std::pair<Entity*, AnimatedKeys>> changes;
    for (Entity& entity : m_state.entities) {
        Instance& instance = entity.instance;
        if (instance.moves) {
            instance.placement = reader.placementOf(entity, time);
            if (const std::optional<Serial> group = entity.track.group) {
                instance.parentPlacement = reader.placementOf(m_state.entityOf(*group), time);
            }
        }
        if (!entity.animations.empty()) {
            changes.emplace_back(&entity,
                                 animatedKeysOf(&entity, instance.keys, entity.type->properties,
                                                entity.animations, time, reader));
        }
    }
    if (!m_state.settings.animate.empty()) {
        const Value keys = animatedKeysOf(nullptr, m_state.scene.world, worldTable().properties(),
                                          m_state.settings.animate, time, reader)
                               .keys;
        broken = brokenRuleOf(keys, std::string(worldName), checkWorldRules, m_state);
        if (!broken) {
            m_state.settings = worldTable().read(keys);
            m_view.caches.invalidateBodies();
        }
    }
    for (auto& [entity, animated] : changes) {
        if (std::optional<Problem> problem = brokenRuleOf(animated.keys, entity->problem({}).place,
                                                          entity->type->checkRules, m_state)) {
            broken = broken ? broken : problem;
            continue;
        }
        entity->instance.keys = animated.keys;
        for (const std::string& key : animated.changed) {
            try {
                if (key == motionKey) {
                    entity->track.motion = motionOf(animated.keys[motionKey]);
                } else if (entity->behaviour && key != "position" && key != "rotation") {
                    entity->behaviour->update(m_view.contextOf(*entity, m_progress),
                                              m_state.particles, key);
                    m_view.caches.invalidateBodies();
                }
            } catch (const Error& error) {
                m_state.fail(*entity, error);
            }
        }
    }
    m_view.caches.surroundings.reset();
    m_state.formulaFailure = reader.failure() ? reader.failure() : broken;
}

void Animator::update(const std::function<void()>& observe) {
    sampleCenters(m_state.time());
    applyAnimations();
    if (observe) {
        observe();
    }
    if (sampleMetrics()) {
        applyAnimations();
    }
}

} // namespace shoal
