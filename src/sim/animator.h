#pragma once

#include "sim/world_view.h"

namespace shoal {

/// Brings all that depends on the time up to the state's frame: the placements of moving objects,
/// the animated keys, and the samples that formulas read. An animator is a temporary.
class Animator {
public:
    Animator(WorldState& state, WorldCaches& caches, const Progress& progress)
        : m_state(state), m_view{state, caches}, m_progress(progress) {}

    /// Does all of it, and sets the state's `formulaFailure`. If `observe` is given, it is called
    /// once everything is in place, before the metrics are sampled.
    void update(const std::function<void()>& observe = {});
    /// Samples the centres of mass that formulas use. The bodies are at `time`.
    void sampleCenters(double time);

private:
    std::vector<const formula::Reference*> references() const;
    bool sampleMetrics();
    void applyAnimations();

    WorldState& m_state;
    WorldView m_view;
    const Progress& m_progress;
};

} // namespace shoal
