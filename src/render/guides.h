#pragma once

#include "render/camera.h"
#include "sim/frame.h"

/// The viewport's guide lines: the floor grid, the world's bounds, the axes and the selection.
namespace shoal {

inline constexpr std::array<Color, 3> axisColors{Color::fromHex(0xe8645a), Color::fromHex(0x7cc96b),
                                                 Color::fromHex(0x5c9df0)};

/// Returns the distance between grid lines in metres, which is 1, 2 or 5 times a power of ten.
double gridSpacing(const Box& bounds);

/// Returns whether the floor grid is drawn. It is hidden in a tank, and under a spatial index's
/// overlay, where it would look like part of the index.
inline bool hasGrid(const Frame& frame) {
    return frame.overlay.empty() && !frame.water;
}

/// Returns the lines of the grid, the bounds and the axes. The grid lies on the floor, or on the
/// far wall in a view from the front or the side.
std::vector<Line> guideLines(const Frame& frame, const Camera& camera);

/// Appends brackets at the corners of a selected object's bounding box.
void addSelectionLines(const Box& extent, int dimensions, std::vector<Line>& lines);

} // namespace shoal
