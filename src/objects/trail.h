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
        /// The ids of the recorded particles, which ascend, and their positions.
        std::vector<std::uint32_t> ids;
        std::vector<Point> positions;

        /// Returns null if the particle was not recorded.
        const Point* find(std::uint32_t id, std::uint64_t idStride) const;
    };

    FrameIndex m_frameStride = 1;
    std::uint64_t m_idStride = 1;
    std::deque<Snapshot> m_snapshots;
};

} // namespace shoal
