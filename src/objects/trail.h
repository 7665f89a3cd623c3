#pragma once

#include "sim/behaviour.h"

#include <deque>

namespace shoal {

inline constexpr double maxTrailFrames = 10'000;

/// The recent positions of an object's particles, for drawing trails. To bound memory and drawing
/// time, it skips frames if there are many particles, and also skips particles if there are very
/// many.
class Trails final : public Cache {
public:
    /// Records the positions at `frame`, and keeps the last `length` frames. `usualCount` is the
    /// expected number of particles.
    void record(FrameIndex frame, const ParticleBatch& batch, FrameIndex length, double usualCount);

    /// Draws a fading line behind each of the picture's bodies, going back to the frame `since`.
    void draw(const Context& context, FrameIndex since, Picture& picture) const;

private:
    struct Snapshot {
        FrameIndex frame;
        /// The id of the first recorded particle, divided by `m_idStride`.
        std::uint64_t first;
        std::vector<Point> positions;
    };

    FrameIndex m_frameStride = 1;
    std::uint64_t m_idStride = 1;
    std::deque<Snapshot> m_snapshots;
};

} // namespace shoal
