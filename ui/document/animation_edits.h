#pragma once

// The edits of an object's or the world's key `animate`. Each throws Error to refuse.

#include "scene/schema.h"

namespace shoal {

/// Returns the place in `animate` of the item that animates exactly this key.
std::optional<std::size_t> animationIndexOf(const Value& keys, const KeyPath& path);

/// Returns the keys with those that have keyframes set to their values at a time. The animations
/// must be valid.
Value withKeyframesApplied(const Value& keys, Properties properties, double time);

/// Does the same for all the valid objects of a scene, and for its world.
Scene posedAt(Scene scene, const Schema& schema, double time);

/// Gives a key a keyframe with its present value, in place of any at that time, or of a formula.
void setKeyframe(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path, double time);
/// Moves the keyframes of a key that are at one frame to another, or without one deletes them.
void moveKeyframes(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                   std::int64_t from, std::optional<std::int64_t> to);
/// Animates a key by a formula that gives its present value.
void animateByFormula(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path);
void removeAnimation(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path);

/// A key that has keyframes ignores its own value. So an edit is made to the scene `before` as it
/// is posed at a time. Wherever it has changed such a value, this makes that a keyframe. Elsewhere
/// it takes the pose back.
void keyChangedValues(const Scene& before, Scene& after, const Schema& schema, double time);

} // namespace shoal
