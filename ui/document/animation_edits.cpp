#include "document/animation_edits.h"

#include "core/text.h"
#include "document/operations.h"
#include "scene/validation.h"

namespace shoal {
namespace {

/// Keyframes that are this close are at the same time, in seconds. Times are rounded to a tenth of
/// it.
constexpr double sameTimeSeconds = 1e-5;

/// Replaces the animation of a key, or without one removes it.
void setAnimation(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                  const std::optional<Value>& animation) {
    Value::Items items = scene.keysOf(id)[animateKey].items();
    const std::size_t index = animationIndexOf(scene.keysOf(id), path).value_or(items.size());
    items.resize(std::max(items.size(), index + 1));
    if (animation) {
        items[index] = animation->with("key", toText(path));
    } else {
        items.erase(items.begin() + std::ptrdiff_t(index));
    }
    setChecked(scene, schema, id, KeyPath(std::string(animateKey)),
               items.empty() ? std::nullopt : std::optional(Value::list(std::move(items))));
}

Value animationOf(const Value& keys, const KeyPath& path) {
    const std::optional<std::size_t> index = animationIndexOf(keys, path);
    return index ? keys[animateKey].items()[*index] : Value::record();
}

void setKeyframes(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                  Value::Items keyframes) {
    std::ranges::stable_sort(keyframes, {},
                             [](const Value& each) { return each["time"].number(); });
    const Value animation = animationOf(scene.keysOf(id), path).without("formula");
    setAnimation(scene, schema, id, path,
                 keyframes.empty() ? std::nullopt
                                   : std::optional(animation.with(
                                         "keyframes", Value::list(std::move(keyframes)))));
}

/// Returns a key's own value. An empty vector, such as a roadmap's goal, counts as zero.
Value amountAt(const Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path) {
    const Properties properties = schema.propertiesOf(scene, id);
    const Value value = valueAt(scene.keysOf(id), properties, path);
    return animatedTypeOf(properties, path) == formula::Type::Vector ? toValue(toVector(value))
                                                                     : Value(value.number());
}

} // namespace

std::optional<std::size_t> animationIndexOf(const Value& keys, const KeyPath& path) {
    const Value::Items& items = keys[animateKey].items();
    const auto found = std::ranges::find_if(
        items, [&](const Value& item) { return item["key"].text() == toText(path); });
    return found == items.end() ? std::nullopt : std::optional(std::size_t(found - items.begin()));
}

Value withKeyframesApplied(const Value& keys, Properties properties, double time) {
    constexpr double shownStep = 1e-4;
    Value result = keys;
    for (const Animation& animation : animationsCodec().read(keys[animateKey])) {
        if (!animation.keyframes.empty()) {
            const KeyPath path = KeyPath::parse(animation.key);
            const bool isWhole = findProperty(properties, path)->shape.kind == PropertyKind::Whole;
            const Vec3 value = roundedTo(animation.interpolated(time), isWhole ? 1 : shownStep);
            const bool isVector = animatedTypeOf(properties, path) == formula::Type::Vector;
            result =
                withValueAt(result, properties, path, isVector ? toValue(value) : Value(value.x));
        }
    }
    return result;
}

void setKeyframe(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                 double time) {
    Value::Items keyframes = animationOf(scene.keysOf(id), path)["keyframes"].items();
    std::erase_if(keyframes, [time](const Value& keyframe) {
        return std::abs(keyframe["time"].number() - time) < sameTimeSeconds;
    });
    keyframes.push_back(Value::record({{"time", roundedTo(time, sameTimeSeconds / 10)},
                                       {"value", amountAt(scene, schema, id, path)}}));
    setKeyframes(scene, schema, id, path, std::move(keyframes));
}

void moveKeyframes(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                   std::int64_t from, std::optional<std::int64_t> to) {
    const double rate = frameRateOf(scene.world);
    const Value animation = animationOf(scene.keysOf(id), path);
    Value::Items keyframes;
    for (const Value& keyframe : animation["keyframes"].items()) {
        const std::int64_t frame = std::llround(std::max(keyframe["time"].number(), 0.0) * rate);
        if (frame == from && to) {
            keyframes.push_back(
                keyframe.with("time", roundedTo(double(*to) / rate, sameTimeSeconds / 10)));
        } else if (frame != from) {
            keyframes.push_back(keyframe);
        }
    }
    setKeyframes(scene, schema, id, path, std::move(keyframes));
}

void animateByFormula(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path) {
    const Value value = amountAt(scene, schema, id, path);
    const Vec3 vector = toVector(value);
    const std::string text = value.is(Value::Kind::Number)
                                 ? toText(value.number())
                                 : concat("vec3(", vector.x, ", ", vector.y, ", ", vector.z, ")");
    setAnimation(scene, schema, id, path, Value::record({{"formula", text}}));
}

void removeAnimation(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path) {
    setAnimation(scene, schema, id, path, std::nullopt);
}

Scene posedAt(Scene scene, const Schema& schema, double time) {
    const auto pose = [&](ObjectId id, Value& keys) {
        if (keys.find(animateKey) && !hasErrors(checkKeys(scene, schema, id))) {
            keys = withKeyframesApplied(keys, schema.propertiesOf(scene, id), time);
        }
    };
    pose(ObjectId::World, scene.world);
    for (SceneObject& object : scene.objects) {
        pose(object.id, object.keys);
    }
    return scene;
}

void keyChangedValues(const Scene& before, Scene& after, const Schema& schema, double time) {
    const auto keyChanges = [&](ObjectId id, const Value& old) {
        const Value keys = after.keysOf(id);
        if (keys == old || hasErrors(checkKeys(before, schema, id))) {
            return;
        }
        const bool isValid = !hasErrors(checkKeys(after, schema, id));
        const Properties properties = schema.propertiesOf(after, id);
        const Value posed = withKeyframesApplied(old, properties, time);
        for (const Value& animation : old[animateKey].items()) {
            const KeyPath path = KeyPath::parse(animation["key"].text());
            if (!animation.find("keyframes") || !animationOf(keys, path).find("keyframes")) {
                continue;
            }
            if (const std::string& key = path.key(); keys[key] == posed[key]) {
                Value& own = after.keysOf(id);
                own = old.find(key) ? own.with(key, old[key]) : own.without(key);
            } else if (isValid &&
                       valueAt(keys, properties, path) != valueAt(posed, properties, path)) {
                setKeyframe(after, schema, id, path, time);
            }
        }
    };
    if (after.world.find(animateKey)) {
        keyChanges(ObjectId::World, before.world);
    }
    for (const SceneObject& object : after.objects) {
        // An object that changes its group gets a new position without having been moved.
        const SceneObject* old = object.keys.find(animateKey) ? before.find(object.id) : nullptr;
        if (old && old->parent == object.parent) {
            keyChanges(object.id, old->keys);
        }
    }
}

} // namespace shoal
