#pragma once

#include "sim/frame.h"
#include "spatial/queries.h"

/// Wireframe shapes for Behaviour::describe.
namespace shoal {

/// The width in pixels and the colour of a line.
struct Pen {
    float width;
    Color color;
};

/// Appends the edges of a box. Edges of zero length are skipped, so a flat box becomes a rectangle.
void outlineBox(const Box& box, const Placement& placement, Pen pen, std::vector<Line>& lines);

/// Appends a circle round `center`. `arm` and `otherArm` are two perpendicular radii.
void outlineCircle(const Vec3& center, const Vec3& arm, const Vec3& otherArm, Pen pen,
                   std::vector<Line>& lines);

/// Appends one circle in 2D, or three perpendicular circles in 3D.
void outlineSphere(const Vec3& center, double radius, int dimensions, Pen pen,
                   std::vector<Line>& lines);

/// Appends the cells or nodes of a spatial index, clipped to `limits`. They are coloured by depth
/// unless `highlight` is given. If there are too many to read, only the shallowest are drawn.
/// Returns the number of regions drawn.
std::size_t outlineRegions(std::vector<spatial::Region<3>> regions, const Box& limits,
                           std::optional<Color> highlight, std::vector<Line>& lines);

} // namespace shoal
