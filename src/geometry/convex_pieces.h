#pragma once

#include "geometry/collider.h"

#include <algorithm>
#include <span>

namespace shoal {

/// Adds the separating planes of a shape's convex pieces, nearest first. A piece that is wholly
/// behind a plane in `found` is left out; otherwise a body that slides across the seam between two
/// flush pieces would trip over the edge of the second.
///
/// A Piece has a `plane`, an `order` that breaks ties, and `heightAlong(normal)`, which is its
/// support function: the furthest that it reaches along that direction from the query point.
template <class Piece>
void addExposedPlanes(std::span<Piece> pieces, double tolerance,
                      std::vector<SeparatingPlane>& found) {
    constexpr std::size_t maxScreens = 8;
    std::ranges::sort(pieces, {}, [](const Piece& piece) {
        return std::pair(piece.plane.distance, piece.order);
    });
    for (const Piece& piece : pieces) {
        const auto screens = std::span(found).first(std::min(found.size(), maxScreens));
        if (std::ranges::none_of(screens, [&](const SeparatingPlane& screen) {
                return piece.heightAlong(screen.normal) <= tolerance - screen.distance;
            })) {
            found.push_back(piece.plane);
        }
    }
}

} // namespace shoal
