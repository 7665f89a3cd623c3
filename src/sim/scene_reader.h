#pragma once

#include "formula/evaluator.h"
#include "sim/world_state.h"

namespace shoal {

/// An animation may jump exactly at the end of an interval. So its course through the interval is
/// read this many seconds inside both ends.
inline constexpr double jumpMarginSeconds = 1e-7;

/// Works out where objects are and what animated keys are worth, at any time near the current
/// frame. An animation that uses another is given that one's value at the same time.
///
/// A reader remembers its results, so it must not outlive a change of the state.
class SceneReader {
public:
    explicit SceneReader(const WorldState& state) : m_state(state) {}

    /// Returns an object's placement in the world. An animation without a value is left out.
    Placement placementOf(const Entity& entity, double time);
    /// Returns the value of one of an object's animations, or of the world's if `owner` is null. A
    /// number is in all three components. Returns nothing if it has no value.
    std::optional<Vec3> valueOf(const Entity* owner, const Animation& animation, double time);

    /// Gives a formula what it takes from the scene, for the times within an interval. `key` is
    /// where the formula stands among the keys of `owner`, or of the world if that is null.
    formula::Evaluator bind(const formula::Formula& formula, const Entity* owner,
                            const std::string& key, Interval interval);

    /// Says why the first animation that had no value had none.
    const std::optional<Problem>& failure() const { return m_failure; }

private:
    struct Pending {
        const Entity* owner;
        const Animation* animation;
    };

    Vec3 animatedVector(const Entity& entity, std::string_view key, Vec3 base, double time);
    Placement placementOf(const Entity& entity, double time, bool needsAxes);
    Vec3 valueOf(const formula::Reference& reference, double time);
    Vec3 evaluate(const Entity* owner, const Animation& animation, double time);
    void noteCircle(const Pending& again);

    const WorldState& m_state;
    /// The animations that are being evaluated, each for the one before it.
    std::vector<Pending> m_pending;
    std::map<std::pair<const Animation*, double>, Vec3> m_values;
    std::optional<Problem> m_failure;
};

/// Returns the centre of mass of an object's bodies and its velocity, or nothing if it has none.
std::optional<MotionState> centerOfMass(const Entity& entity, const ParticleStore& particles);

/// Returns a Problem without a cause, which names a key of an object or else of the world.
Problem problemAt(const Entity* owner, const std::string& key);

/// Binds a formula that is among the keys of the context's object. See SceneReader::bind.
formula::Evaluator bindFormula(const formula::Formula& formula, const std::string& key,
                               const Context& context, Interval interval);

} // namespace shoal
