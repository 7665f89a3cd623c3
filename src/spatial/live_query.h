#pragma once

#include "spatial/producer.h"

#include <functional>
#include <unordered_set>

namespace shoal::spatial {

template <int D, class Entity, ProducerOf<D, Entity> Producer>
class Database;

/// A query that keeps its results from one refresh to the next, and says what enters and leaves.
/// Each `onEnter` is followed in time by one `onLeave`, unless the query is removed first. A
/// callback may pause, fix or remove any live query, its own too, and may add or remove entities.
template <int D, class Entity>
class LiveQuery {
public:
    struct Result {
        Entity entity;
        /// As the kind of query defines it.
        double measure;
        Handle handle;
    };

    LiveQuery(const Query<D>& initial, Filter initialFilter, std::size_t initialMaximum)
        : query(initial), filter(initialFilter), maximum(initialMaximum) {}

    /// All of these may be changed at any time, and count from the next refresh.
    Query<D> query;
    Filter filter;
    std::size_t maximum;
    /// If given, moves `query` before each refresh, such as to follow its owner.
    std::function<void(Query<D>& query)> follow;
    /// Keeps it where it is: `follow` is not called.
    bool fixed = false;
    /// Keeps its results as they are, but for entities that are removed.
    bool paused = false;
    std::function<void(const Entity& entity, double measure)> onEnter;
    std::function<void(const Entity& entity)> onLeave;

    /// In the order of the plain query.
    std::span<const Result> results() const { return m_results; }

    /// Ends it for good. No callback comes after this.
    void remove() { m_removed = true; }
    bool isRemoved() const { return m_removed; }

private:
    template <int Dimensions, class Held, ProducerOf<Dimensions, Held> Producer>
    friend class Database;

    /// Callbacks may change anything, so each step looks afresh at what is left to do.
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

    /// For an entity that is being removed from the database.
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
    /// Those that have entered and not yet left.
    std::unordered_set<Slot> m_announced;
    /// Those that were removed before their entering could be announced.
    std::vector<Handle> m_forgotten;
    bool m_removed = false;
};

} // namespace shoal::spatial
