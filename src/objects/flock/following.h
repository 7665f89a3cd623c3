#pragma once

#include "objects/guide_source.h"
#include "sim/scheduled.h"

namespace shoal {

/// Links a flock to the roadmap or maze that it follows. A roadmap shares one field among all its
/// flocks. A maze's flow field is computed here instead, so that a maze without a flock needs none.
class Following {
public:
    /// Starts computing a new flow field if `leader` is a maze that has changed.
    void beginStep(const std::string& leader, const Context& context);
    void endStep(const Context& context) { m_maze.collect(context); }

    Guidance guidance(const std::string& leader, const Context& context) const;

    void hash(Hasher& hasher) const { m_maze.hash(hasher); }
    std::size_t bytes() const { return m_maze.value() ? m_maze.value()->bytes() : 0; }

private:
    Scheduled<MazeGuide> m_maze;
};

/// Returns whether the guide has no path for most of a small sample of the boids.
bool mostHaveNoPath(const ParticleBatch& boids, const Guide& guide);

} // namespace shoal
