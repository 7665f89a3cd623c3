#pragma once

#include "document/operations.h"

/// Edits that place objects by their shapes, or in patterns. Each function throws Error to refuse.
namespace shoal {

/// Moves each object straight down until it rests on an obstacle or on the floor. One that has sunk
/// in is lifted out.
void dropObjects(Scene& scene, const Catalog& catalog, Objects objects);

/// Moves a new obstacle to the nearest place where it is clear of the others. In 3D it then stands
/// on what is below it.
void standClearOfObstacles(Scene& scene, const Catalog& catalog, ObjectId id);

/// A side of an object's bounding box along one axis, or its middle.
enum class Side { Low, Middle, High };

/// Moves the objects along an axis, until that side of each is where that of them all was.
void alignObjects(Scene& scene, const Catalog& catalog, Objects objects, int axis, Side side);
/// Makes the gaps between the objects equal along an axis. The two outermost stay where they are.
void distributeObjects(Scene& scene, const Catalog& catalog, Objects objects, int axis);

/// Repeats the objects on a lattice of `counts` points along the world's axes, `steps` apart, and
/// puts them all into a new group.
void repeatOnLattice(Scene& scene, const Schema& schema, Objects objects, const glm::ivec3& counts,
                     const Vec3& steps);
/// Puts the objects on a circle, and repeats them evenly round it in a new group. Each copy is
/// turned to face the centre as the first does. The circle lies level, or in 2D in the plane.
void repeatOnRing(Scene& scene, const Schema& schema, Objects objects, int count,
                  const Vec3& center, double radius);

} // namespace shoal
