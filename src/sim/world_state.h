#pragma once

#include "scene/motion.h"
#include "sim/behaviour.h"

#include <map>

namespace shoal {

struct TypeRuntime;

/// Owns a Behaviour, and copies it when it is copied.
class BehaviourValue : public std::unique_ptr<Behaviour> {
public:
    using unique_ptr::operator=;

    BehaviourValue() = default;
    BehaviourValue(const BehaviourValue& other) : unique_ptr(other ? other->clone() : nullptr) {}
    BehaviourValue(BehaviourValue&&) noexcept = default;
    BehaviourValue& operator=(const BehaviourValue& other) { return *this = BehaviourValue(other); }
    BehaviourValue& operator=(BehaviourValue&&) noexcept = default;
};

/// How far gestures have taken a player from its position, in world coordinates.
struct PlayerCourse {
    /// The offset at the time `since`. It changes at `velocity` until the time `until`.
    Vec3 offset{0};
    Vec3 velocity{0};
    double since = 0;
    double until = 0;

    Vec3 offsetAt(double time) const {
        return offset + velocity * (std::clamp(time, since, until) - since);
    }
};

/// All that decides where an object is at any time, within its group.
struct Track {
    std::optional<Serial> group;
    /// The keys `position` and `rotation`, as they are without any animation.
    Vec3 position{0};
    Vec3 rotation{0};
    std::optional<Motion> motion;
    /// When the motion began, in seconds from frame 0.
    double motionStart = 0;
    PlayerCourse course;
    /// Where those two keys, and those of its groups, put the object in the world.
    Placement home;
    /// Whether the position or the rotation is animated, of the object or of any of its groups.
    bool isAnimated = false;
};

/// One object of the scene, as it exists in a run.
struct Entity {
    ObjectId id = ObjectId::World;
    std::string name;
    /// This is null if the object's type is unknown.
    const TypeRuntime* runtime = nullptr;
    const TypeSchema* type = nullptr;
    Instance instance;
    Track track;
    /// These two are empty while it is not active.
    std::vector<Animation> animations;
    /// What its formulas take from the scene.
    std::vector<formula::Reference> references;
    /// This is false while the object, or a group that contains it, is disabled or has invalid
    /// keys.
    bool active = false;
    /// This is null if the object is inactive, has failed, or does nothing by itself.
    BehaviourValue behaviour;

    /// Returns a Problem that names this object and its line in the file.
    Problem problem(std::string cause, Severity severity = Severity::Error) const;
};

/// The values that formulas take from the bodies and the metrics. They are read at set moments, so
/// that no formula depends on the order in which objects step.
struct SceneSamples {
    /// The centres of mass of some objects, and the time at which they were taken.
    std::map<Serial, MotionState> centers;
    double time = 0;
    /// Metrics by the names of their object and their own, as of the latest frame.
    std::map<std::pair<std::string, std::string>, double> metrics;
};

/// Everything that determines the rest of a run. A checkpoint is a copy of this state.
struct WorldState {
    FrameIndex frame = 0;
    /// The scene, with all events so far applied to it.
    Scene scene;
    WorldSettings settings;
    /// The valid events of the scene file, and how many of them have been applied.
    Value script;
    std::size_t scriptDone = 0;
    /// The entities are in the order of their creation, and so sorted by serial number.
    std::vector<Entity> entities;
    Serial nextSerial = 0;
    ParticleStore particles;
    /// The errors that switched off objects with valid keys, such as a missing mesh file.
    std::map<Serial, Problem> failures;
    SceneSamples samples;
    /// Why an animation or a trigger has no value at this frame. The run cannot go on.
    std::optional<Problem> formulaFailure;
    /// The names of the objects that have fired at this frame.
    std::vector<std::string> fired;

    /// Returns the time in seconds since frame 0.
    double time() const { return double(frame) / settings.frameRate; }

    /// Returns the entity with this serial number, which must exist.
    const Entity& entityOf(Serial serial) const;
    /// Returns null if no entity has that name.
    const Entity* find(const std::string& name) const;
    /// Returns the sorted serial numbers of the named objects and of all their descendants.
    std::vector<Serial> serialsOf(std::span<const std::string> names) const;

    /// Switches the entity off, removes its bodies, and records the error in `failures`.
    void fail(Entity& entity, const Error& error);
    /// Returns the values of `failures`.
    Problems problems() const;

    std::uint64_t hash() const;
    /// Estimates the size of a copy in bytes. Shared assets count in full, so the estimate is high.
    std::size_t bytes() const;
};

} // namespace shoal
