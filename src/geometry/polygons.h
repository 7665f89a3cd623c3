#pragma once

#include "core/vectors.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace shoal {

/// The indices of a polygon's corners, in order round it.
using Polygon = std::vector<std::uint32_t>;

/// Returns the outlines of the areas that a graph's edges enclose in the plane. Edges that lie
/// inside an outline, or that dangle outside it, are left out.
std::vector<Polygon> outlinesOf(std::span<const Vec2> points,
                                std::span<const std::array<std::uint32_t, 2>> edges);

/// Divides a simple polygon into triangles by ear clipping, and returns three indices for each. Of
/// a polygon that crosses itself, a part may be left out.
std::vector<std::uint32_t> triangulate(std::span<const Vec2> points, Polygon polygon);

} // namespace shoal
