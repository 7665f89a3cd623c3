#include "objects/particles/trail.h"

#include <glm/vector_relational.hpp>

namespace shoal {

void Trail::record(FrameIndex frame, const Vec3& position, FrameIndex length) {
    // After a seek, what lies ahead is forgotten, and so is what does not join up.
    if (frame < m_first || frame > end()) {
        m_first = frame;
    }
    m_positions.resize(static_cast<std::size_t>(frame - m_first));
    m_positions.emplace_back(position);
    for (; std::ssize(m_positions) > length; ++m_first) {
        m_positions.pop_front();
    }
}

void Trail::draw(const Context& context, FrameIndex since, const Vec3& head,
                 Picture& picture) const {
    constexpr float widthPixels = 2;
    const FrameIndex first = std::max(since, m_first);
    if (context.frame > end()) {
        return;
    }
    const Point halfWorld = glm::abs(context.world.bounds.size()) / 2.0;
    for (FrameIndex frame = first; frame < context.frame; ++frame) {
        const Point from = m_positions[frame - m_first];
        const Point to = frame + 1 < context.frame ? m_positions[frame + 1 - m_first] : Point(head);
        const bool wrapped = context.world.boundary == Boundary::Wrap &&
                             glm::any(glm::greaterThan(glm::abs(to - from), halfWorld));
        if (from != to && !wrapped) {
            const double freshness = double(frame + 1 - first) / double(context.frame - first);
            picture.lines.push_back(
                {from, to, widthPixels, context.self.color.faded(0.3 + 0.6 * freshness)});
        }
    }
}

} // namespace shoal
