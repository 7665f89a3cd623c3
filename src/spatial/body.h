#pragma once

#include "spatial/queries.h"

#include <span>

namespace shoal::spatial {

/// Where the database last found an entity.
template <int D>
struct Body {
    Vector<D> center{0};
    Shape<D> shape;

    Bounds<D> bounds() const { return Bounds<D>::around(center, shape); }
    /// The radius of a sphere round it.
    double reach() const { return shape.radius + (shape.isRound() ? 0 : glm::length(shape.half)); }
};

struct FlagPair {
    Flags own = 0;
    Flags collidesWith = 0;
};

struct Hit {
    double measure;
    Slot slot;

    auto operator<=>(const Hit&) const = default;
};

struct Pair {
    Slot a;
    Slot b;

    auto operator<=>(const Pair&) const = default;
};

/// Two bodies that overlap, the lower slot first.
struct Overlap {
    Pair pair;
    double depth;
};

} // namespace shoal::spatial
