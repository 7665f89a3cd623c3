#pragma once

#include "geometry/collider.h"

#include <algorithm>
#include <span>

namespace shoal {

/// Adds the planes of a shape's convex pieces, nearest first, but for those of pieces that are
/// wholly behind a nearer one's. Without that, a body that slides across the seam between two flat
/// pieces would trip over its edge.
///
/// A Piece has a `plane`, an `order` that breaks ties, and `heightAlong(normal)`: the furthest
/// that it reaches along that direction, measured from the point that asks.
template <class Piece>
void addExposedPlanes(std::span<Piece> pieces, double tolerance,
                      std::vector<SeparatingPlane>& found) {
    constexpr std::size_t mostScreens = 8;
    std::ranges::sort(pieces, {}, [](const Piece& piece) {
        return std::pair(piece.plane.distance, piece.order);
    });
    const std::size_t first = found.size();
    for (const Piece& piece : pieces) {
        const auto screens =
            std::span(found).subspan(first, std::min(found.size() - first, mostScreens));
        if (std::ranges::none_of(screens, [&](const SeparatingPlane& screen) {
                return piece.heightAlong(screen.normal) <= tolerance - screen.distance;
            })) {
            found.push_back(piece.plane);
        }
    }
}

} // namespace shoal
