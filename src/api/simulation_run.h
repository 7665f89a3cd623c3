#pragma once

#include "api/simulation.h"
#include "sim/world.h"

namespace shoal {

/// A World, with the scene that it began from and a journal of every change since.
struct Simulation::Run {
    Run(const std::string& text, const std::string& folder);
    Run(const Run& other);
    Run& operator=(const Run&) = delete;

    void restart();
    /// Throws Error if the run has blown up.
    World& world();
    void step(std::int64_t frames);
    /// Validates and applies an item of `events` that lacks its frame.
    void apply(const Value& event);
    /// `key` is one of the lists of the gesture `set_bodies`.
    void setBodies(const std::string& object, const char* key, std::span<const double> numbers);

    /// Returns the changes as a list of events. Throws Error if they have become too many to keep.
    Value journalEvents() const;
    /// Repeats a journal from frame 0, and steps on to a frame.
    void replay(const Value& events, FrameIndex frame);

    Problems warnings;
    Scene scene;
    std::optional<World> running;
    int threads = 0;
    /// Those of the last step, or nothing if there were too many.
    std::optional<std::vector<Impact>> impacts{std::in_place};

private:
    void change(const std::function<void(World&)>& work);
    void stepAndListImpacts(World& present);
    void applyAndNote(World& present, const Value& record);

    Value::Items m_journal;
    std::size_t m_writtenVectors = 0;
};

inline std::array<double, 3> toArray(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace shoal
