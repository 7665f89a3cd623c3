#pragma once

#include "scene/key_path.h"
#include "scene/property_table.h"

namespace shoal {

class PropertyCheck;

inline constexpr std::string_view animateKey = "animate";

struct Keyframe {
    /// In seconds from frame 0.
    double time = 0;
    Value value = 0;
};

/// Makes one key of an object, or of the world, change with time. It has either a formula or
/// keyframes.
struct Animation {
    enum class Ease { Linear, Smooth, Step };

    /// The text of a KeyPath.
    std::string key;
    formula::Formula formula;
    /// These are sorted by time.
    std::vector<Keyframe> keyframes;
    Ease ease = Ease::Linear;

    /// Returns the value of the keyframes at a time. A number is in all three components.
    Vec3 interpolated(double time) const;
};

/// These declare the key `animate`.
Property animateProperty();
Codec<std::vector<Animation>> animationsCodec();

/// Returns the type of value that would animate a key, or nothing if the key cannot be animated.
std::optional<formula::Type> animatedTypeOf(Properties properties, const KeyPath& path);

/// Checks that each item of `animate` names a key that can be animated, and suits that key. The
/// keys must be valid on their own.
void checkAnimations(const Value& keys, Properties properties, PropertyCheck& check);

} // namespace shoal
