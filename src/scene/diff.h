#pragma once

#include "scene/event.h"

namespace shoal {

/// The events that turn the world and objects of `before` into those of `after`, at most one a
/// key. Objects are matched by id. The order of siblings makes no event: a run does not see it.
std::vector<Event> diff(const Scene& before, const Scene& after, const Schema& schema);

/// All that it takes to get from one scene to another, and little more: one half of an undo step.
class Revision {
public:
    Revision(const Scene& before, const Scene& after, const Schema& schema);

    /// Turns a scene equal to `before` into one equal to `after`.
    void apply(Scene& scene, const Schema& schema) const;

    std::span<const Event> events() const { return m_events; }

private:
    std::vector<Event> m_events;
    /// Empty unless objects come, go or change places.
    std::vector<ObjectId> m_order;
    Value m_description;
    Value m_sceneEvents;
};

} // namespace shoal
