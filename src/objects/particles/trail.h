#pragma once

#include "sim/behaviour.h"

#include <deque>

namespace shoal {

/// Where a body was in the frames just gone.
class Trail final : public Cache {
public:
    /// Notes the place at `frame`, and keeps the `length` frames that end there.
    void record(FrameIndex frame, const Vec3& position, FrameIndex length);

    /// Adds a fading line from frame `since` to `head`, the place at the context's frame.
    void draw(const Context& context, FrameIndex since, const Vec3& head, Picture& picture) const;

private:
    FrameIndex end() const { return m_first + std::ssize(m_positions); }

    FrameIndex m_first = 0;
    std::deque<Point> m_positions;
};

} // namespace shoal
