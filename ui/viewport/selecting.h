#pragma once

#include "render/picking.h"
#include "viewport/drag.h"
#include "viewport/tool.h"

namespace shoal {

/// Returns the selected objects together with all their descendants.
std::vector<ObjectId> selectionWithChildren(const Document& document);

/// Like `pick`, but a near miss of a boid counts too, because boids are small and fast.
std::optional<Hit> pickForSelection(const Frame& frame, const Pointer& pointer);

/// Selects the object that was hit, or nothing, and watches the body that was hit. With Ctrl or
/// Shift, it toggles that object in the present selection instead.
void selectByClick(const ToolContext& context, const Pointer& press, const std::optional<Hit>& hit);

/// Selects the objects that a rectangle touches. With Ctrl or Shift, it adds them to the selection.
std::unique_ptr<Drag> dragRubberBand(const ToolContext& context, const Pointer& press);

} // namespace shoal
