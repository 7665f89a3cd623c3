// The part of Store that maintains its bodies and its indexes.

#include "spatial/store.h"

#include "core/error.h"
#include "spatial/body_statistics.h"

namespace shoal::spatial {

template <int D>
Store<D>::Store(const Settings<D>& settings) : m_settings(settings) {
    if (settings.leafSize < 1 || settings.refreshThreshold < 0 ||
        !std::isfinite(settings.cellSize) || settings.cellSize < 0) {
        throw Error({.cause = "the leaf size must be at least 1, and the refresh threshold and the "
                              "cell size at least 0"});
    }
    if (settings.wrap) {
        m_period = settings.wrap->size();
        if (whyInvalid(settings.wrap->min, Shape<D>::box(m_period)) || largestOf(-m_period) == 0) {
            throw Error({.cause = "a wrapped world needs finite bounds, with max above min"});
        }
    }
}

template <int D>
Store<D>::~Store() = default;

template <int D>
Slot Store<D>::add(const Body<D>& body, FlagPair flags, bool isStatic) {
    if (m_free.empty()) {
        m_free.push_back(slotCount());
        m_bodies.emplace_back();
        m_flags.emplace_back();
        m_layerOf.push_back(vacant);
    }
    const Slot slot = m_free.back();
    m_free.pop_back();
    m_bodies[slot] = body;
    m_flags[slot] = flags;
    file(slot, isStatic);
    return slot;
}

/// The index may still return the slot until its next update. The exact tests skip vacant slots.
template <int D>
void Store<D>::remove(Slot slot) {
    layerOf(slot).changed = true;
    m_layerOf[slot] = vacant;
    m_free.push_back(slot);
}

template <int D>
void Store<D>::file(Slot slot, bool isStatic) {
    m_bodies[slot].center = wrapped(m_bodies[slot].center);
    if (const std::uint8_t mark = isStatic ? still : moving; m_layerOf[slot] != mark) {
        layerOf(slot).changed = layerOf(slot).changed || holds(slot);
        m_layerOf[slot] = mark;
        layerOf(slot).changed = true;
        m_behind = true;
    }
}

template <int D>
Vector<D> Store<D>::wrapped(const Vector<D>& point) const {
    if (!m_settings.wrap || m_settings.wrap->meets({point, point})) {
        return point;
    }
    const Bounds<D>& world = *m_settings.wrap;
    return glm::clamp(point - m_period * glm::floor((point - world.min) / m_period), world.min,
                      world.max);
}

template <int D>
void Store<D>::reindex() {
    update(m_moving, true);
    if (m_still.changed) {
        update(m_still, true);
    }
    m_behind = false;
}

template <int D>
void Store<D>::catchUp() const {
    if (!m_behind.load(std::memory_order_acquire)) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (m_behind) {
        for (Layer* layer : {&m_moving, &m_still}) {
            if (layer->changed) {
                update(*layer, false);
            }
        }
        m_behind = false;
    }
}

template <int D>
void Store<D>::update(Layer& layer, bool isRefresh) const {
    if (std::exchange(layer.changed, false)) {
        layer.members.clear();
        for (Slot slot = 0; slot < slotCount(); ++slot) {
            if (m_layerOf[slot] == layer.mark) {
                layer.members.push_back(slot);
            }
        }
    }
    const Members<D> members{m_bodies, layer.members};
    IndexSettings settings = static_cast<const IndexSettings&>(m_settings);
    settings.index = settings.index == IndexKind::Auto ? chooseIndex(members) : settings.index;
    if (std::exchange(layer.kind, settings.index) != settings.index) {
        layer.index = makeIndex<D>(settings);
    }
    layer.index->update(members, isRefresh);
    if (layer.mark == still) {
        m_stillOverlaps.reset();
    }
    m_extent = {};
    for (Slot slot = 0; m_settings.wrap && slot < slotCount(); ++slot) {
        m_extent.include(holds(slot) ? m_bodies[slot].bounds() : Bounds<D>());
    }
}

template <int D>
IndexKind Store<D>::indexInUse() const {
    catchUp();
    return m_moving.members.size() >= m_still.members.size() ? m_moving.kind : m_still.kind;
}

template <int D>
std::vector<Region<D>> Store<D>::outline() const {
    catchUp();
    std::vector<Region<D>> regions;
    m_moving.index->outline(regions);
    m_still.index->outline(regions);
    return regions;
}

template <int D>
std::size_t Store<D>::bytes() const {
    catchUp();
    return bytesOf(m_bodies) + bytesOf(m_flags) + bytesOf(m_layerOf) + bytesOf(m_free) +
           bytesOf(m_moving.members) + bytesOf(m_still.members) + m_moving.index->bytes() +
           m_still.index->bytes();
}

template class Store<2>;
template class Store<3>;

} // namespace shoal::spatial
