// The part of Store that answers the four kinds of query.

#include "core/error.h"
#include "spatial/index.h"
#include "spatial/scratch.h"
#include "spatial/store.h"

#include <numeric>

namespace shoal::spatial {
namespace {

/// For more neighbours than this, sorting all distances is faster than maintaining a NearestSet.
constexpr std::size_t maxNearestSetSize = 512;

template <int D>
void requireValid(const Vector<D>& center, const Shape<D>& shape) {
    if (const char* fault = whyInvalid(center, shape)) {
        throw Error({.place = "the query", .cause = fault});
    }
}

std::optional<double> ifNotNegative(double measure) {
    return measure >= 0 ? std::optional(measure) : std::nullopt;
}

} // namespace

template <int D>
void Store<D>::gather(const Layer& layer, const Vector<D>& center, const Shape<D>& shape,
                      std::vector<Slot>& found, Trace<D>* trace) const {
    if (layer.members.empty()) {
        return;
    }
    forEachShift([&](const Vector<D>& shift) {
        const Bounds<D> bounds =
            Bounds<D>::around(center + shift, {shape.half + m_period * 1e-14, shape.radius});
        if (!m_settings.wrap || bounds.meets(m_extent)) {
            layer.index->within(bounds, found, trace);
        }
    });
}

template <int D>
template <class Measure>
void Store<D>::measureAll(std::vector<Slot>& candidates, const Filter& filter,
                          std::vector<Hit>& hits, Measure measure) const {
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    for (const Slot slot : candidates) {
        if (holds(slot) && filter.accepts(m_flags[slot].own)) {
            if (const std::optional<double> value = measure(m_bodies[slot])) {
                hits.push_back({*value, slot});
            }
        }
    }
}

template <int D>
void Store<D>::find(const Query<D>& query, const Options<D>& options,
                    std::vector<Hit>& hits) const {
    catchUp();
    if (const auto* nearest = std::get_if<Nearest<D>>(&query)) {
        requireValid(nearest->point, Shape<D>());
        findNearest(wrapped(nearest->point), options, hits);
        return;
    }
    Scratch<Slot> candidates;
    const auto findNear = [&](const auto& region, auto test) {
        requireValid(region.center, region.shape);
        const Vector<D> center = wrapped(region.center);
        gather(m_moving, center, region.shape, *candidates, options.trace);
        gather(m_still, center, region.shape, *candidates, options.trace);
        measureAll(*candidates, options.filter, hits, [&](const Body<D>& body) {
            return ifNotNegative(test(region.shape, body.shape, offset(center, body.center)));
        });
    };
    if (const auto* intersects = std::get_if<Intersects<D>>(&query)) {
        findNear(*intersects, overlapOf<D>);
    } else if (const auto* contains = std::get_if<Contains<D>>(&query)) {
        findNear(*contains, clearanceIn<D>);
    } else {
        const Segment<D>& segment = std::get<Raytrace<D>>(query).segment;
        requireValid(segment.from, Shape<D>::sphere(segment.radius));
        requireValid(segment.to, Shape<D>());
        m_moving.index->along(segment, *candidates, options.trace);
        m_still.index->along(segment, *candidates, options.trace);
        const double length = glm::distance(segment.from, segment.to);
        measureAll(*candidates, options.filter, hits, [&](const Body<D>& body) {
            const std::optional<double> share = firstTouch(segment, body.center, body.shape);
            return share ? std::optional(*share * length) : std::nullopt;
        });
        std::ranges::sort(hits);
    }
    hits.resize(std::min(hits.size(), options.maximum));
}

template <int D>
void Store<D>::findNearest(const Vector<D>& point, const Options<D>& options,
                           std::vector<Hit>& hits) const {
    const std::size_t wanted = std::min(options.maximum, size());
    if (wanted > maxNearestSetSize) {
        Scratch<Slot> all;
        all->resize(slotCount());
        std::iota(all->begin(), all->end(), 0);
        measureAll(*all, options.filter, hits,
                   [&](const Body<D>& body) { return glm::length(offset(point, body.center)); });
        std::ranges::sort(hits);
        hits.resize(std::min(hits.size(), wanted));
        return;
    }
    if (wanted == 0) {
        return;
    }
    // Each periodic image needs its own set, because a body has a different distance in each.
    forEachShift([&](const Vector<D>& shift) {
        const bool first = shift == Vector<D>(0);
        if (!first && hits.size() == wanted &&
            m_settings.wrap->distanceSquaredTo(point + shift) > hits.back().measure) {
            return;
        }
        std::vector<Hit> more;
        NearestSet<D> set(first ? hits : more, wanted, options.filter, m_flags, m_layerOf);
        for (const Layer* layer : {&m_moving, &m_still}) {
            if (!layer->members.empty()) {
                layer->index->nearest(point + shift, set, options.trace);
            }
        }
        for (const Hit& hit : more) {
            const auto twin = std::ranges::find(hits, hit.slot, &Hit::slot);
            if (twin == hits.end()) {
                hits.push_back(hit);
            } else {
                *twin = std::min(*twin, hit);
            }
        }
        if (!first) {
            std::ranges::sort(hits);
            hits.resize(std::min(hits.size(), wanted));
        }
    });
    for (Hit& hit : hits) {
        hit.measure = std::sqrt(hit.measure);
    }
}

template void Store<2>::find(const Query<2>&, const Options<2>&, std::vector<Hit>&) const;
template void Store<3>::find(const Query<3>&, const Options<3>&, std::vector<Hit>&) const;
template void Store<2>::gather(const Layer&, const Vector<2>&, const Shape<2>&, std::vector<Slot>&,
                               Trace<2>*) const;
template void Store<3>::gather(const Layer&, const Vector<3>&, const Shape<3>&, std::vector<Slot>&,
                               Trace<3>*) const;

} // namespace shoal::spatial
