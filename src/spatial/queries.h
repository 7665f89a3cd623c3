#pragma once

#include "core/progress.h"
#include "spatial/shapes.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace shoal::spatial {

using Flags = std::uint64_t;

/// Says how many of a filter's flags an entity must have.
enum class Match { NoFilter, Any, All, Exactly, None };

/// Restricts a query to the entities whose flags match.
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

/// Finds the entities that touch a shape. The measure is the penetration depth.
template <int D>
struct Intersects {
    Vector<D> center;
    Shape<D> shape;
};

/// Finds the entities that lie wholly inside a sphere or a box. The measure is the clearance from
/// its surface.
template <int D>
struct Contains {
    Vector<D> center;
    Shape<D> shape;
};

/// Finds the entities that a segment touches, in order along it. The measure is the distance from
/// the segment's start.
template <int D>
struct Raytrace {
    Segment<D> segment;
};

/// Finds the entities nearest to a point, nearest first. The measure is the distance to the
/// entity's centre.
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
    /// The depth of a tree node, or the level of a grid cell.
    int depth = 0;
};

/// Records the work that a query did, for statistics and for drawing.
template <int D>
struct Trace {
    /// The number of entities that were tested or, for collisions, the number of pairs.
    std::uint64_t tests = 0;
    /// The parts of the index that were searched. A collision query leaves this empty.
    std::vector<Region<D>> visited;
};

inline constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// The options that every query takes.
template <int D>
struct Options {
    Filter filter;
    /// The maximum number of results to report.
    std::size_t maximum = unlimited;
    /// Lets collisions be reported in the index's own order, which saves sorting them. The pairs
    /// are the same, but their order then differs between indexes.
    bool anyOrder = false;
    Trace<D>* trace = nullptr;
    /// If set, a collision query can be cancelled through this.
    const Progress* progress = nullptr;
};

/// The position at which a database stores an entity. Slots are reused after a removal.
using Slot = std::uint32_t;

/// Identifies one entity from its addition to its removal. It never refers to a later entity that
/// reuses the slot.
struct Handle {
    Slot slot = 0;
    std::uint32_t generation = 0;

    auto operator<=>(const Handle&) const = default;
};

/// The third argument of a collision callback.
struct Contact {
    double depth = 0;
    /// The number of collisions that were reported before this one.
    std::size_t index = 0;
    /// Whether the same pair has just been reported in the opposite order.
    bool second = false;
};

} // namespace shoal::spatial
