#include "scene/animation.h"

#include "core/text.h"
#include "scene/json.h"
#include "scene/property_check.h"

#include <set>

namespace shoal {
namespace {

Codec<Animation> animationCodec() {
    using Ease = Animation::Ease;
    const Codec<Keyframe> keyframe =
        PropertyTable<Keyframe>()
            .add(&Keyframe::time,
                 {.key = "time", .label = "Time", .unit = "s", .help = "Counted from frame 0."})
            .add(&Keyframe::value,
                 {.key = "value", .label = "Value", .help = "What the key is at that time."},
                 valueCodec(PropertyKind::Amount))
            .codec();
    Codec<Animation> codec =
        PropertyTable<Animation>()
            .add(&Animation::key,
                 {.key = "key",
                  .label = "Key",
                  .help = "A number or a vector that does not restart its object, such as "
                          "\"rate\" or \"position[1]\"."})
            .add(&Animation::formula,
                 {.key = "formula",
                  .label = "Formula",
                  .help = "Gives the key's value, which is then kept within the key's range."},
                 formulaCodec(formula::Scope::Scene, std::nullopt))
            .add(&Animation::keyframes,
                 {.key = "keyframes",
                  .label = "Keyframes",
                  .help = "Instead of a formula. The first and the last value hold outside "
                          "their times."},
                 listCodec(keyframe, {.label = "Keyframe"}))
            .add(&Animation::ease,
                 {.key = "ease",
                  .label = "Ease",
                  .help = "How the value goes from one keyframe to the next."},
                 choiceCodec<Ease>({{Ease::Linear, "linear", "Linear"},
                                    {Ease::Smooth, "smooth", "Smooth"},
                                    {Ease::Step, "step", "Step"}}))
            .codec();
    codec.read = [read = codec.read](const Value& value) {
        Animation animation = read(value);
        std::ranges::stable_sort(animation.keyframes, {}, &Keyframe::time);
        return animation;
    };
    return codec;
}

Vec3 componentsOf(const Value& amount) {
    return amount.is(Value::Kind::Number) ? Vec3(amount.number()) : toVector(amount);
}

/// Returns why a key cannot be animated, or an empty string if it can.
std::string whyNotAnimated(const Value& keys, Properties properties, const std::string& key) {
    try {
        const KeyPath path = KeyPath::parse(key);
        const Property* top = findProperty(properties, path.key());
        if (!findProperty(properties, path)) {
            return concat("there is no key ", inQuotes(key), didYouMean(key, keysOf(properties)));
        }
        if (!animatedTypeOf(properties, path)) {
            return concat(inQuotes(key), " cannot be animated, because ",
                          top->restarts ? "a change of it starts everything again"
                                        : "it is neither a number nor a vector");
        }
        const bool isThere =
            path.steps().size() == 1 || !valueAt(keys, properties, path).is(Value::Kind::Null);
        return isThere ? "" : concat(inQuotes(key), " has no value to animate");
    } catch (const Error& error) {
        return error.problem().cause;
    }
}

void checkAnimation(const Value& item, Property animated, formula::Type type,
                    const std::string& prefix, PropertyCheck& check) {
    const Value::Items& keyframes = item["keyframes"].items();
    if (keyframes.empty() == item["formula"].text().empty()) {
        check.report(Severity::Error, item, prefix, "needs either a formula or keyframes");
        return;
    }
    if (keyframes.empty()) {
        check.value(item["formula"], {.shape = {.kind = PropertyKind::Formula, .result = type}},
                    prefix + ".formula");
    }
    animated.shape = {type == formula::Type::Vector ? PropertyKind::Vector : PropertyKind::Number};
    for (std::size_t i = 0; i < keyframes.size(); ++i) {
        check.value(keyframes[i]["value"].atLine(keyframes[i].line()), animated,
                    concat(prefix, ".keyframes[", i, "].value"));
    }
}

} // namespace

Vec3 Animation::interpolated(double time) const {
    const auto next = std::ranges::upper_bound(keyframes, time, {}, &Keyframe::time);
    const Keyframe& last = next == keyframes.begin() ? *next : *std::prev(next);
    if (next == keyframes.begin() || next == keyframes.end() || ease == Ease::Step) {
        return componentsOf(last.value);
    }
    const double along = (time - last.time) / (next->time - last.time);
    const double share = ease == Ease::Smooth ? along * along * (3 - 2 * along) : along;
    return componentsOf(last.value) +
           (componentsOf(next->value) - componentsOf(last.value)) * share;
}

Property animateProperty() {
    return {.key = std::string(animateKey),
            .label = "Animation",
            .help = "The keys that change with time, each by a formula or by keyframes.",
            .holdsFromStart = true};
}

Codec<std::vector<Animation>> animationsCodec() {
    return listCodec(animationCodec(), {.label = "Animation"});
}

std::optional<formula::Type> animatedTypeOf(Properties properties, const KeyPath& path) {
    const Property* property = findProperty(properties, path);
    if (!property || findProperty(properties, path.key())->restarts || path.key() == animateKey) {
        return std::nullopt;
    }
    const PropertyKind kind = property->shape.kind;
    const bool isComponent =
        path.parent() != path && findProperty(properties, path.parent()) == property;
    if (kind == PropertyKind::Vector) {
        return isComponent ? formula::Type::Number : formula::Type::Vector;
    }
    return (kind == PropertyKind::Number || kind == PropertyKind::Whole) && !isComponent
               ? std::optional(formula::Type::Number)
               : std::nullopt;
}

void checkAnimations(const Value& keys, Properties properties, PropertyCheck& check) {
    std::set<std::string> seen;
    for (std::size_t i = 0; const Value& item : keys[animateKey].items()) {
        const std::string prefix = concat(animateKey, "[", i++, "]");
        const std::string& key = item["key"].text();
        if (const std::string cause = seen.insert(key).second
                                          ? whyNotAnimated(keys, properties, key)
                                          : concat(inQuotes(key), " is animated twice");
            !cause.empty()) {
            check.report(Severity::Error, item, prefix + ".key", cause);
        } else {
            const KeyPath path = KeyPath::parse(key);
            checkAnimation(item, *findProperty(properties, path), *animatedTypeOf(properties, path),
                           prefix, check);
        }
    }
}

} // namespace shoal
