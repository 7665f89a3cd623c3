#pragma once

#include "sim/world_state.h"

#include <map>

namespace shoal {

struct CheckpointPolicy {
    /// The wall-clock time spent stepping between checkpoints. A seek may have to repeat this work.
    double spacingSeconds = 0.02;
    std::size_t budgetBytes = std::size_t{256} << 20;
};

/// Snapshots of a run's state, from which any frame can be reached by replay. When they exceed the
/// memory budget, every second one is dropped and the spacing doubles. The first checkpoint is
/// always kept, whatever its size.
class Checkpoints {
public:
    Checkpoints(WorldState first, CheckpointPolicy policy);

    /// Stores a copy of `state` if enough stepping time has passed since the last checkpoint.
    /// `stepSeconds` is the wall-clock duration of the step that produced it.
    void offer(const WorldState& state, double stepSeconds);

    /// Returns the latest checkpoint that is not after `frame`, or else the first one.
    const WorldState& atOrBefore(FrameIndex frame) const;
    void dropAfter(FrameIndex frame);
    void setBudget(std::size_t bytes);

    std::size_t count() const { return m_states.size(); }
    /// Returns the memory used by all checkpoints except the first.
    std::size_t bytes() const { return m_bytes; }

private:
    using States = std::map<FrameIndex, WorldState>;

    void makeRoom(std::size_t bytes);
    States::iterator drop(States::iterator checkpoint);

    CheckpointPolicy m_policy;
    States m_states;
    std::size_t m_bytes = 0;
    double m_secondsSinceLast = 0;
};

} // namespace shoal
