#include "physics/sphere_index.h"

#include "spatial/database.h"

namespace shoal {
namespace {

using namespace spatial;

template <int D>
struct SphereProducer {
    const std::vector<SphereIndex::Sphere>* spheres = nullptr;

    Vector<D> position(Slot slot) const { return Vector<D>((*spheres)[slot].center); }
    Shape<D> shape(Slot slot) const { return Shape<D>::sphere((*spheres)[slot].radius); }
    Flags flags(Slot slot) const { return (*spheres)[slot].flags; }
};

template <int D>
using SphereDatabase = Database<D, Slot, SphereProducer<D>>;

template <int D, class Databases>
void refreshIn(Databases& databases, const std::vector<SphereIndex::Sphere>& spheres,
               const Environment& environment) {
    Settings<D> settings{static_cast<const IndexSettings&>(environment), {}};
    if (environment.boundary == Boundary::Wrap) {
        settings.wrap = {Vector<D>(environment.bounds.min), Vector<D>(environment.bounds.max)};
    }
    auto* database = std::get_if<SphereDatabase<D>>(&databases);
    if (!database || database->settings() != settings || database->size() > spheres.size()) {
        database =
            &databases.template emplace<SphereDatabase<D>>(SphereProducer<D>{&spheres}, settings);
    }
    while (database->size() < spheres.size()) {
        database->add(Slot(database->size()));
    }
    database->refresh({.dropInert = false});
}

Query<2> flattened(const Query<3>& query) {
    const auto flat = [](const Shape<3>& shape) {
        return Shape<2>{Vec2(shape.half), shape.radius};
    };
    if (const auto* intersects = std::get_if<Intersects<3>>(&query)) {
        return Intersects<2>{Vec2(intersects->center), flat(intersects->shape)};
    }
    if (const auto* contains = std::get_if<Contains<3>>(&query)) {
        return Contains<2>{Vec2(contains->center), flat(contains->shape)};
    }
    if (const auto* ray = std::get_if<Raytrace<3>>(&query)) {
        return Raytrace<2>{{Vec2(ray->segment.from), Vec2(ray->segment.to), ray->segment.radius}};
    }
    return Nearest<2>{Vec2(std::get<Nearest<3>>(query).point)};
}

void appendLifted(const std::vector<Region<2>>& flat, std::vector<Region<3>>& regions) {
    for (const auto& [bounds, depth] : flat) {
        regions.push_back({{Vec3(bounds.min, 0), Vec3(bounds.max, 0)}, depth});
    }
}

template <int D>
void findPairsIn(const SphereDatabase<D>& database, std::vector<Pair>& pairs,
                 const Progress& progress, std::uint64_t* tests) {
    Trace<D> trace;
    database.collisions(
        [&](Slot a, Slot b, const Contact& contact) {
            if (!contact.second) {
                pairs.push_back({a, b});
            }
        },
        {.trace = &trace, .progress = &progress});
    if (tests) {
        *tests = trace.tests;
    }
}

} // namespace

struct SphereIndex::Databases {
    std::variant<SphereDatabase<2>, SphereDatabase<3>> current;
};

SphereIndex::SphereIndex()
    : m_spheres(std::make_unique<std::vector<Sphere>>()),
      m_databases(std::make_unique<Databases>(Databases{SphereDatabase<3>({m_spheres.get()})})) {}
SphereIndex::SphereIndex(SphereIndex&&) noexcept = default;
SphereIndex& SphereIndex::operator=(SphereIndex&&) noexcept = default;
SphereIndex::~SphereIndex() = default;

void SphereIndex::refresh(const Environment& environment) {
    if (environment.dimensions == 2) {
        refreshIn<2>(m_databases->current, *m_spheres, environment);
    } else {
        refreshIn<3>(m_databases->current, *m_spheres, environment);
    }
}

void SphereIndex::findPairs(std::vector<Pair>& pairs, const Progress& progress,
                            std::uint64_t* tests) const {
    pairs.clear();
    std::visit([&](const auto& database) { findPairsIn(database, pairs, progress, tests); },
               m_databases->current);
}

std::vector<Hit> SphereIndex::find(const Query<3>& query, const Options<3>& options) const {
    std::vector<Hit> hits;
    const auto keep = [&](Slot slot, double measure) { hits.push_back({measure, slot}); };
    if (const auto* solid = std::get_if<SphereDatabase<3>>(&m_databases->current)) {
        solid->find(query, keep, options);
        return hits;
    }
    Trace<2> trace;
    std::get<SphereDatabase<2>>(m_databases->current)
        .find(flattened(query), keep,
              {.filter = options.filter,
               .maximum = options.maximum,
               .trace = options.trace ? &trace : nullptr});
    if (options.trace) {
        options.trace->tests += trace.tests;
        appendLifted(trace.visited, options.trace->visited);
    }
    return hits;
}

IndexKind SphereIndex::indexInUse() const {
    return std::visit([](const auto& database) { return database.indexInUse(); },
                      m_databases->current);
}

std::vector<Region<3>> SphereIndex::outline() const {
    if (const auto* solid = std::get_if<SphereDatabase<3>>(&m_databases->current)) {
        return solid->outline();
    }
    std::vector<Region<3>> regions;
    appendLifted(std::get<SphereDatabase<2>>(m_databases->current).outline(), regions);
    return regions;
}

std::size_t SphereIndex::bytes() const {
    return std::visit([](const auto& database) { return database.bytes(); }, m_databases->current);
}

} // namespace shoal
