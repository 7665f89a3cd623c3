#pragma once

#include "viewport/drag.h"

/// Picking, drawing and dragging the handles that a Picture offers for its object's keys.

namespace shoal {

/// Returns the handles of a picture that there is room for. Those that would cover an object that
/// is small on the screen are left out, until the user comes closer.
std::vector<Handle> handlesInSight(const Picture& picture, const Camera& camera);

std::optional<std::size_t> handleAt(std::span<const Handle> handles, const Camera& camera,
                                    Vec2 pixel);

void paintHandles(QPainter& painter, std::span<const Handle> handles, const Camera& camera,
                  std::optional<std::size_t> highlighted);

/// Returns the inspector's label for the handle's key.
QString labelOf(const Handle& handle, const Document& document, ObjectId object);

std::unique_ptr<Drag> dragHandle(Document& document, ObjectId object, const Handle& handle,
                                 const Pointer& start);

} // namespace shoal
