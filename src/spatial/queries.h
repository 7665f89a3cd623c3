#pragma once

#include "core/progress.h"
#include "spatial/shapes.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace shoal::spatial {

using Flags = std::uint64_t;

/// What an entity's flags must have of a filter's.
enum class Match { NoFilter, Any, All, Exactly, None };

struct Filter {
    Match match = Match::NoFilter;
    Flags flags = 0;

    bool accepts(Flags own) const {
        switch (match) {
        case Match::Any:
            return (own & flags) != 0;
        case Match::All:
            return (own & flags) == flags;
        case Match::Exactly:
            return own == flags;
        case Match::None:
            return (own & flags) == 0;
        default:
            return true;
        }
    }
};

/// What touches a shape. Its measure is the depth of the overlap.
template <int D>
struct Intersects {
    Vector<D> center;
    Shape<D> shape;
};

/// What is wholly inside a sphere or a box. Its measure is its clearance from the surface.
template <int D>
struct Contains {
    Vector<D> center;
    Shape<D> shape;
};

/// What a segment touches, first things first. Its measure is the distance along the segment.
template <int D>
struct Raytrace {
    Segment<D> segment;
};

/// What is nearest to a point, nearest first. Its measure is the distance to its centre.
template <int D>
struct Nearest {
    Vector<D> point;
};

template <int D>
using Query = std::variant<Intersects<D>, Contains<D>, Raytrace<D>, Nearest<D>>;

/// A part of an index: a cell, a node or an interval.
template <int D>
struct Region {
    Bounds<D> bounds;
    /// A node's depth, or a cell's level.
    int depth = 0;
};

/// What a query did, for measuring and for drawing.
template <int D>
struct Trace {
    /// The entities, or for collisions the pairs, that were looked at.
    std::uint64_t tests = 0;
    /// Left empty by collisions.
    std::vector<Region<D>> visited;
};

inline constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

template <int D>
struct Options {
    Filter filter;
    /// The most results to report.
    std::size_t maximum = unlimited;
    /// Lets collisions come in the index's own order, which spares sorting them. The pairs are the
    /// same, but which come first then differs between indexes.
    bool anyOrder = false;
    Trace<D>* trace = nullptr;
    /// Lets a search for collisions be cancelled.
    const Progress* progress = nullptr;
};

/// An entity's place in a database. It is used again after a removal.
using Slot = std::uint32_t;

/// Names an entity from its addition until its removal, and never another.
struct Handle {
    Slot slot = 0;
    std::uint32_t generation = 0;

    auto operator<=>(const Handle&) const = default;
};

/// What a collision's callback gets after the two entities.
struct Contact {
    double depth = 0;
    /// How many were reported before it.
    std::size_t index = 0;
    /// Whether the same pair has just been reported the other way round.
    bool second = false;
};

} // namespace shoal::spatial
