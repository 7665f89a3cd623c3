#pragma once

#include "spatial/producer.h"

#include <functional>
#include <unordered_set>

namespace shoal::spatial {

template <int D, class Entity, ProducerOf<D, Entity> Producer>
class Database;

/// A query that keeps its results from one refresh to the next, and reports the entities that enter
/// and leave them. Each `onEnter` is eventually followed by one `onLeave`, unless the query is
/// removed first. A callback may pause, fix or remove any live query, including its own, and may
/// add or remove entities.
template <int D, class Entity>
class LiveQuery {
public:
    struct Result {
        Entity entity;
        /// A depth or a distance, depending on the kind of query.
        double measure;
        Handle handle;
    };

    LiveQuery(const Query<D>& initial, Filter initialFilter, std::size_t initialMaximum)
        : query(initial), filter(initialFilter), maximum(initialMaximum) {}

    /// The following members may be changed at any time, and take effect at the next refresh.
    Query<D> query;
    Filter filter;
    std::size_t maximum;
    /// If set, this is called before each refresh to move `query`, for example to follow its owner.
    std::function<void(Query<D>& query)> follow;
    /// While this is true, `follow` is not called.
    bool fixed = false;
    /// While this is true, the results do not change, except that removed entities leave them.
    bool paused = false;
    std::function<void(const Entity& entity, double measure)> onEnter;
    std::function<void(const Entity& entity)> onLeave;

    /// Returns the results, in the same order as the equivalent one-off query.
    std::span<const Result> results() const { return m_results; }

    /// Ends the query permanently. No callback is called afterwards.
    void remove() { m_removed = true; }
    bool isRemoved() const { return m_removed; }

private:
    template <int Dimensions, class Held, ProducerOf<Dimensions, Held> Producer>
    friend class Database;

    /// Replaces the results and calls the callbacks. A callback may change anything, so the state
    /// is checked again before each call.
    void take(const std::vector<Result>& results) {
        std::vector<Result> before = std::exchange(m_results, results);
        std::vector<Slot> now;
        for (const Result& result : results) {
            now.push_back(result.handle.slot);
        }
        std::ranges::sort(now);
        for (const Result& result : before) {
            if (!std::ranges::binary_search(now, result.handle.slot)) {
                announceLeaving(result.handle, result.entity);
            }
        }
        for (const Result& result : results) {
            const bool stillHere = std::ranges::count(m_forgotten, result.handle) == 0;
            if (stillHere && m_announced.insert(result.handle.slot).second && onEnter &&
                !m_removed) {
                onEnter(result.entity, result.measure);
            }
        }
        m_forgotten.clear();
    }

    /// Drops an entity that is being removed from the database.
    void forget(Handle handle, const Entity& entity) {
        if (std::erase_if(m_results,
                          [&](const Result& result) { return result.handle == handle; }) > 0 &&
            !m_announced.contains(handle.slot)) {
            m_forgotten.push_back(handle);
        }
        announceLeaving(handle, entity);
    }

    void announceLeaving(Handle handle, const Entity& entity) {
        if (m_announced.erase(handle.slot) > 0 && onLeave && !m_removed) {
            onLeave(entity);
        }
    }

    std::vector<Result> m_results;
    /// The entities for which `onEnter` has been called but `onLeave` has not.
    std::unordered_set<Slot> m_announced;
    /// The entities that were removed before `onEnter` could be called for them.
    std::vector<Handle> m_forgotten;
    bool m_removed = false;
};

} // namespace shoal::spatial
