#pragma once

#include "core/error.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace shoal {

/// The state of a particle, a node or a boid, in metres, seconds and kilograms. The y axis points
/// up.
struct BodyState {
    /// The id is unique within the body's object, and stays the same for the body's lifetime.
    std::uint32_t id = 0;
    std::array<double, 3> position{};
    std::array<double, 3> velocity{};
    double radius = 0;
    double mass = 0;
};

/// Where an object is in the world at the current frame, with its groups, motion and animation.
struct ObjectPlacement {
    std::array<double, 3> position{};
    /// The directions of the object's own x, y and z axes.
    std::array<std::array<double, 3>, 3> axes{};
};

/// A particle that has struck a wall, an obstacle, another particle, a spring mesh or a cloth.
struct Impact {
    /// In seconds from frame 0.
    double time = 0;
    std::string object;
    std::uint32_t id = 0;
    /// What it struck, which is "world" for a wall. Only a particle has an `otherId`.
    std::string other;
    std::optional<std::uint32_t> otherId;
    std::array<double, 3> point{};
    /// Of length 1, towards the particle.
    std::array<double, 3> normal{};
    /// How fast the two were closing along the normal, in m/s.
    double speed = 0;
};

/// A scene that runs in your program as it does in the editor and in shoal-cli: in one build, the
/// same scene and the same calls give the same `hash()`, on any number of threads.
///
/// A call that fails throws an Error that says why. A Simulation may be used by one thread at a
/// time. Separate Simulations are independent of each other.
class Simulation {
public:
    /// Loads a .shoal file, or `example:NAME`. If the scene has errors, this throws one Error that
    /// lists them all. A path in a string is UTF-8.
    static Simulation fromFile(const std::string& path);
    template <std::same_as<std::filesystem::path> FilePath>
    static Simulation fromFile(const FilePath& path) {
        const std::u8string text = path.u8string();
        return fromFile(std::string(text.begin(), text.end()));
    }
    /// Loads a scene from the text of a .shoal file. Relative names of mesh files start from
    /// `folder`.
    static Simulation fromText(const std::string& text, const std::string& folder = ".");

    /// Repeats the run that `snapshot` has described, which takes as long as that run did. Throws
    /// if it does not arrive at the same hash, as when a mesh file has changed.
    static Simulation fromSnapshot(const std::string& snapshot);

    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Returns a Simulation that goes on from this frame exactly as this one would, and apart from
    /// it.
    Simulation copy() const;
    /// Returns a text from which `fromSnapshot` makes the same, in any process, or the text of a
    /// .shoal file that plays this run, with every change as an event, for saving in `folder`. Both
    /// throw once more than 4,000,000 positions and velocities have been written since frame 0.
    std::string snapshot() const;
    std::string sceneText(const std::string& folder = ".") const;

    /// Advances the run. Each frame is 1 / `frame_rate` seconds. If the run diverges, this throws,
    /// and the Simulation is unusable until `reset` is called.
    void step(std::int64_t frames = 1);
    /// Returns to frame 0 of the scene as it was loaded.
    void reset();
    /// Sets how many threads this Simulation's work may use from now on. The default, 0, is one per
    /// core. Other Simulations and the rest of your program are not limited by it.
    void setThreads(int threads);

    /// These change a key of an object, or of "world", from the current frame on. The key may be a
    /// path such as "gravity[1]". An invalid value throws and changes nothing. A mesh file that
    /// turns out to be unreadable also throws, and its object is switched off until that is
    /// corrected.
    void setNumber(const std::string& object, const std::string& key, double number);
    void setVector(const std::string& object, const std::string& key,
                   const std::array<double, 3>& vector);
    void setJson(const std::string& object, const std::string& key, const std::string& json);
    /// Applies any event that a scene file can hold, given as JSON without its "frame". The scene's
    /// own events for the current frame are applied first.
    void apply(const std::string& eventJson);

    /// These write the bodies of particles, a spring mesh, a cloth or a flock. There must be three
    /// finite numbers for each body, in the order of `bodies`.
    void setPositions(const std::string& object, std::span<const double> coordinates);
    void setVelocities(const std::string& object, std::span<const double> coordinates);

    std::int64_t frame() const;
    double time() const;
    /// Returns the names of the objects, in the scene's order.
    std::vector<std::string> objects() const;
    /// Returns a key's current value, or its default, as JSON.
    std::string json(const std::string& object, const std::string& key) const;
    /// Returns an object's bodies, sorted by id. The list is empty if the object has none or is
    /// switched off.
    std::vector<BodyState> bodies(const std::string& object) const;
    ObjectPlacement placement(const std::string& object) const;
    /// Returns the impacts of the last frame that was stepped, in the order of their times. Bodies
    /// that rest or slide have none. Throws if there were more than a million.
    std::vector<Impact> impacts() const;
    /// Returns a metric, such as a flock's "arrived". Returns nothing while the metric has no
    /// value.
    std::optional<double> metric(const std::string& object, const std::string& name) const;
    /// Returns the JSON that `shoal-cli inspect` prints.
    std::string inspect(const std::string& object) const;
    /// Returns the warnings about the scene file, and about objects that cannot work properly at
    /// the current frame.
    Problems warnings() const;
    /// Returns the hash that `shoal-cli run` prints as `state_hash`.
    std::uint64_t hash() const;

private:
    struct Run;
    explicit Simulation(std::unique_ptr<Run> run);

    std::unique_ptr<Run> m_run;
};

} // namespace shoal
