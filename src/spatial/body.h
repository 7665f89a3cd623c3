#pragma once

#include "spatial/queries.h"

#include <span>

namespace shoal::spatial {

/// The position and shape that the database last read from an entity.
template <int D>
struct Body {
    Vector<D> center{0};
    Shape<D> shape;

    Bounds<D> bounds() const { return Bounds<D>::around(center, shape); }
    /// Returns the radius of the body's bounding sphere.
    double reach() const { return shape.radius + (shape.isRound() ? 0 : glm::length(shape.half)); }
};

/// An entity's own flags, and the flags of the entities that it collides with.
struct FlagPair {
    Flags own = 0;
    Flags collidesWith = 0;
};

/// One result of a query. `measure` is a depth or a distance, depending on the query.
struct Hit {
    double measure;
    Slot slot;

    auto operator<=>(const Hit&) const = default;
};

/// Two bodies, identified by their slots.
struct Pair {
    Slot a;
    Slot b;

    auto operator<=>(const Pair&) const = default;
};

/// Two overlapping bodies, with the lower slot first, and their penetration depth.
struct Overlap {
    Pair pair;
    double depth;
};

} // namespace shoal::spatial
