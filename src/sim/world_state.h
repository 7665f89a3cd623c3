#pragma once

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

/// One object of the scene, as it exists in a run.
struct Entity {
    ObjectId id = ObjectId::World;
    std::string name;
    /// This is null if the object's type is unknown.
    const TypeRuntime* runtime = nullptr;
    Instance instance;
    /// This is false while the object, or a group that contains it, is disabled or has invalid
    /// keys.
    bool active = false;
    /// This is null if the object is inactive, has failed, or does nothing by itself.
    BehaviourValue behaviour;

    /// Returns a Problem that names this object and its line in the file.
    Problem problem(std::string cause, Severity severity = Severity::Error) const;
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
