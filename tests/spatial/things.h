#pragma once

#include "spatial/database.h"

#include <deque>
#include <tuple>

namespace shoal::test {

using namespace spatial;

template <int D>
struct Thing {
    Vector<D> position{0};
    Shape<D> shape;
    Flags flags = 1;
    Flags collisionFlags = 1;
    bool isStatic = false;
    bool isInert = false;
};

/// A producer whose entities are indices of Things.
template <int D>
struct ThingProducer {
    const std::deque<Thing<D>>* things;

    Vector<D> position(int id) const { return (*things)[id].position; }
    Shape<D> shape(int id) const { return (*things)[id].shape; }
    Flags flags(int id) const { return (*things)[id].flags; }
    Flags collisionFlags(int id) const { return (*things)[id].collisionFlags; }
    bool isStatic(int id) const { return (*things)[id].isStatic; }
    bool isInert(int id) const { return (*things)[id].isInert; }
};

template <int D>
using Things = Database<D, int, ThingProducer<D>>;

using Results = std::vector<std::pair<int, double>>;
using Collisions = std::vector<std::tuple<int, int, double, bool>>;

template <int D>
Results resultsOf(const Things<D>& database, const std::type_identity_t<Query<D>>& query,
                  const std::type_identity_t<Options<D>>& options = {}) {
    Results results;
    database.find(
        query, [&](int id, double measure) { results.emplace_back(id, measure); }, options);
    return results;
}

template <int D>
Collisions collisionsOf(const Things<D>& database,
                        const std::type_identity_t<Options<D>>& options = {}) {
    Collisions all;
    database.collisions(
        [&](int a, int b, const Contact& contact) {
            all.emplace_back(a, b, contact.depth, contact.second);
        },
        options);
    return all;
}

/// A fixture with a list of Things and a database over them.
template <int D>
struct Space {
    explicit Space(const Settings<D>& settings = {}) : database({&things}, settings) {}

    Handle add(const Thing<D>& thing) {
        things.push_back(thing);
        return database.add(int(things.size()) - 1);
    }

    std::deque<Thing<D>> things;
    Things<D> database;
};

} // namespace shoal::test
