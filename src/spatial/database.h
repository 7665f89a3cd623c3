#pragma once

#include "core/error.h"
#include "spatial/live_query.h"
#include "spatial/reporter.h"
#include "spatial/scratch.h"
#include "spatial/store.h"

namespace shoal::spatial {

/// Selects which of its three jobs Database::refresh does.
struct RefreshOptions {
    /// Whether to remove the entities that the producer reports as inert.
    bool dropInert = true;
    /// Whether to read the entities again: the flags of all, and the positions and shapes of those
    /// that are not static.
    bool updateIndex = true;
    bool updateLiveQueries = true;
};

/// Answers spatial queries about entities in D dimensions, using any of five indexes.
///
/// An Entity is a small copyable value that the caller chooses, such as a pointer or an id. The
/// database sees each entity as it was when it was added or at the last refresh. Shapes that merely
/// touch count as overlapping.
///
/// Every index gives the same results in the same order. Results are sorted by distance if the
/// query has one, and then by slot. Slots are in the order of addition until one is reused.
///
/// A query calls `callback(entity, measure, index)` for each result and returns the number that it
/// reported. Reporter describes the forms that a callback may take. A callback may run further
/// queries and remove entities, but must not add or refresh. Const methods may be called from many
/// threads at once.
template <int D, class Entity, ProducerOf<D, Entity> Producer>
class Database {
public:
    using Live = LiveQuery<D, Entity>;

    explicit Database(Producer producer = {}, const Settings<D>& settings = {})
        : m_reader{std::move(producer)}, m_store(std::make_unique<Store<D>>(settings)) {}

    const Settings<D>& settings() const { return m_store->settings(); }
    std::size_t size() const { return m_store->size(); }

    /// Adds an entity, which queries can find at once. Throws Error, and adds nothing, if its
    /// position is not finite or its size is negative.
    Handle add(const Entity& entity) {
        const Body<D> body = m_reader.body(entity);
        if (const char* fault = whyInvalid(body.center, body.shape)) {
            throw Error({.place = m_reader.name(entity, "the new entity"), .cause = fault});
        }
        const Slot slot = m_store->add(body, m_reader.flagPair(entity), m_reader.isStatic(entity));
        if (slot == m_entities.size()) {
            m_entities.push_back(entity);
            m_generations.push_back(0);
        } else {
            m_entities[slot] = entity;
        }
        return {slot, ++m_generations[slot]};
    }

    /// Removes an entity. Live queries that contain it call `onLeave` at once. Returns false if the
    /// entity was already removed.
    bool remove(Handle handle) {
        if (handle.slot >= m_entities.size() || !m_store->holds(handle.slot) ||
            handleOf(handle.slot) != handle) {
            return false;
        }
        const Entity entity = m_entities[handle.slot];
        m_store->remove(handle.slot);
        for (const std::shared_ptr<Live>& live : liveQueries()) {
            live->forget(handle, entity);
        }
        return true;
    }

    /// Removes an entity by value. This is a linear search, so removing by Handle is faster.
    bool remove(const Entity& entity)
        requires std::equality_comparable<Entity>
    {
        for (Slot slot = 0; slot < m_entities.size(); ++slot) {
            if (m_store->holds(slot) && m_entities[slot] == entity) {
                return remove(handleOf(slot));
            }
        }
        return false;
    }

    /// Removes every entity, but keeps the live queries.
    void clear() {
        // The highest slots are freed first, so that the lowest are reused first.
        for (Slot slot = m_store->slotCount(); slot-- > 0;) {
            remove(handleOf(slot));
        }
    }

    /// Drops inert entities, reads the others again and updates the live queries. An entity whose
    /// position or size has become invalid keeps its last valid ones. The refresh still completes,
    /// and then throws an Error that names the first such entity.
    void refresh(const RefreshOptions& options = {}) {
        for (Slot slot = 0; options.dropInert && slot < m_entities.size(); ++slot) {
            if (m_store->holds(slot) && m_reader.isInert(m_entities[slot])) {
                remove(handleOf(slot));
            }
        }
        const Problems faults = options.updateIndex ? readAgain() : Problems();
        if (options.updateLiveQueries) {
            updateLiveQueries();
        }
        throwIfErrors(faults);
    }

    /// Reports every entity, with a measure of 0.
    template <class Callback>
    std::size_t forEach(Callback&& callback, std::size_t maximum = unlimited) const {
        return forEachFlagged({}, callback, maximum);
    }

    template <class Callback>
    std::size_t forEachFlagged(Filter filter, Callback&& callback,
                               std::size_t maximum = unlimited) const {
        Reporter reporter(callback);
        for (Slot slot = 0; slot < m_entities.size() && reporter.count() < maximum; ++slot) {
            if (m_store->holds(slot) && filter.accepts(m_store->flagsOf(slot).own) &&
                !reporter.report(m_entities[slot], 0.0, reporter.count())) {
                break;
            }
        }
        return reporter.finish();
    }

    /// Runs a query of any of the four kinds. Throws Error if its position or size is invalid.
    template <class Callback>
    std::size_t find(const Query<D>& query, Callback&& callback,
                     const Options<D>& options = {}) const {
        Scratch<Hit> hits;
        m_store->find(query, options, *hits);
        Reporter reporter(callback);
        for (const Hit& hit : *hits) {
            if (m_store->holds(hit.slot) &&
                !reporter.report(m_entities[hit.slot], hit.measure, reporter.count())) {
                break;
            }
        }
        return reporter.finish();
    }

    template <class Callback>
    std::size_t intersects(const Vector<D>& center, const Shape<D>& shape, Callback&& callback,
                           const Options<D>& options = {}) const {
        return find(Intersects<D>{center, shape}, callback, options);
    }

    template <class Callback>
    std::size_t contains(const Vector<D>& center, const Shape<D>& shape, Callback&& callback,
                         const Options<D>& options = {}) const {
        return find(Contains<D>{center, shape}, callback, options);
    }

    template <class Callback>
    std::size_t raytrace(const Segment<D>& segment, Callback&& callback,
                         const Options<D>& options = {}) const {
        return find(Raytrace<D>{segment}, callback, options);
    }

    template <class Callback>
    std::size_t knn(const Vector<D>& point, std::size_t k, Callback&& callback,
                    Options<D> options = {}) const {
        options.maximum = std::min(options.maximum, k);
        return find(Nearest<D>{point}, callback, options);
    }

    /// Finds the k nearest neighbours of every entity, several times as fast as calling `knn` for
    /// each. An entity is its own neighbour, at distance 0. Calls `callback(entity, neighbour,
    /// distance)`, nearest first. The order of the entities is unspecified, but is the same for
    /// every index.
    template <class Callback>
    std::size_t knnOfEach(std::size_t k, Callback&& callback) const {
        Reporter reporter(callback);
        m_store->findNearestOfEach(k, [&](Slot slot, std::span<const Hit> nearest) {
            return std::ranges::all_of(nearest, [&](const Hit& hit) {
                return !m_store->holds(slot) || !m_store->holds(hit.slot) ||
                       reporter.report(m_entities[slot], m_entities[hit.slot], hit.measure);
            });
        });
        return reporter.finish();
    }

    /// Calls `callback(a, b, contact)` for each overlapping pair in which a's collision flags share
    /// a bit with b's flags, and a's own flags pass the filter. If that holds in both directions
    /// there are two calls, and the second has `contact.second` set. Throws Error if there are more
    /// than limits::overlappingPairs pairs.
    template <class Callback>
    std::size_t collisions(Callback&& callback, const Options<D>& options = {}) const {
        Scratch<Overlap> overlaps;
        m_store->findOverlaps(options, *overlaps);
        const Store<D>& store = *m_store;
        const auto collides = [&store, filter = options.filter](Slot a, Slot b) {
            const FlagPair flags = store.flagsOf(a);
            return (flags.collidesWith & store.flagsOf(b).own) != 0 && filter.accepts(flags.own) &&
                   store.holds(a) && store.holds(b);
        };
        Reporter reporter(callback);
        const auto report = [&](Slot a, Slot b, double depth, bool second) {
            return reporter.count() < options.maximum &&
                   reporter.report(m_entities[a], m_entities[b],
                                   Contact{depth, reporter.count(), second});
        };
        for (const auto& [pair, depth] : *overlaps) {
            const bool forwards = collides(pair.a, pair.b);
            if ((forwards && !report(pair.a, pair.b, depth, false)) ||
                (collides(pair.b, pair.a) && !report(pair.b, pair.a, depth, forwards))) {
                break;
            }
        }
        return reporter.finish();
    }

    /// Adds a live query. It gets its first results at the next refresh, and lasts until its
    /// `remove` is called.
    std::shared_ptr<Live> addLiveQuery(const Query<D>& query, Filter filter = {},
                                       std::size_t maximum = unlimited) {
        return m_liveQueries.emplace_back(std::make_shared<Live>(query, filter, maximum));
    }

    /// Returns the shortest vector from one point to another, which may cross the edges of a
    /// wrapped world.
    Vector<D> offset(const Vector<D>& from, const Vector<D>& to) const {
        return m_store->offset(from, to);
    }

    /// Returns the index that is actually in use, which is never Auto.
    IndexKind indexInUse() const { return m_store->indexInUse(); }
    /// Returns the index's cells, nodes or intervals, for drawing.
    std::vector<Region<D>> outline() const { return m_store->outline(); }
    std::size_t bytes() const {
        return m_store->bytes() + m_entities.capacity() * sizeof(Entity) +
               m_generations.capacity() * sizeof(std::uint32_t);
    }

private:
    Handle handleOf(Slot slot) const { return {slot, m_generations[slot]}; }

    /// Returns a copy of the list, because callbacks may add to it while it is being traversed.
    std::vector<std::shared_ptr<Live>> liveQueries() {
        std::erase_if(m_liveQueries,
                      [](const std::shared_ptr<Live>& live) { return live->isRemoved(); });
        return m_liveQueries;
    }

    Problems readAgain() {
        Problems faults;
        Store<D>& store = *m_store;
        for (Slot slot = 0; slot < m_entities.size(); ++slot) {
            if (!store.holds(slot)) {
                continue;
            }
            const Entity& entity = m_entities[slot];
            const bool isStatic = m_reader.isStatic(entity);
            store.setFlags(slot, m_reader.flagPair(entity));
            if (isStatic && store.isStatic(slot)) {
                continue;
            }
            const Body<D> body = m_reader.body(entity);
            const char* fault = whyInvalid(body.center, body.shape);
            if (!fault) {
                store.replace(slot, body, isStatic);
            } else if (faults.empty()) {
                faults.push_back(
                    {.place = m_reader.name(entity, concat("the entity in slot ", slot)),
                     .cause = fault});
            }
        }
        store.reindex();
        return faults;
    }

    void updateLiveQueries() {
        for (const std::shared_ptr<Live>& live : liveQueries()) {
            if (live->paused || live->isRemoved()) {
                continue;
            }
            if (live->follow && !live->fixed) {
                live->follow(live->query);
            }
            Scratch<Hit> hits;
            m_store->find(live->query, {live->filter, live->maximum}, *hits);
            std::vector<typename Live::Result> results;
            for (const Hit& hit : *hits) {
                results.push_back({m_entities[hit.slot], hit.measure, handleOf(hit.slot)});
            }
            live->take(results);
        }
    }

    Reader<D, Entity, Producer> m_reader;
    std::unique_ptr<Store<D>> m_store;
    /// The entities and their generation counters, indexed by slot.
    std::vector<Entity> m_entities;
    std::vector<std::uint32_t> m_generations;
    std::vector<std::shared_ptr<Live>> m_liveQueries;
};

} // namespace shoal::spatial
