#pragma once

#include "scene/event.h"

namespace shoal {

/// Returns the events that turn the world and the objects of `before` into those of `after`, with
/// at most one event per key. Objects are matched by id. Reordering siblings produces no event,
/// because their order does not affect a run.
std::vector<Event> diff(const Scene& before, const Scene& after, const Schema& schema);

/// The complete difference from one scene to another. An undo step has one Revision for each
/// direction.
class Revision {
public:
    Revision(const Scene& before, const Scene& after, const Schema& schema);

    /// Turns a scene equal to `before` into one equal to `after`.
    void apply(Scene& scene, const Schema& schema) const;

    std::span<const Event> events() const { return m_events; }

private:
    std::vector<Event> m_events;
    /// The new order of all objects. It is empty unless objects were added, removed or moved.
    std::vector<ObjectId> m_order;
    Value m_description;
    Value m_sceneEvents;
};

} // namespace shoal
