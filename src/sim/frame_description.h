#pragma once

#include "sim/world_view.h"

namespace shoal {

/// Selects the optional parts of a Frame.
struct DescribeOptions {
    /// Whether to outline the spatial index.
    bool showIndex = false;
    /// These objects add their handles. With `showIndex`, they also draw what their queries visit.
    std::vector<ObjectId> selected;
    /// Whether to draw the force field as arrows.
    bool showForces = false;
    /// A selected object and the id of one of its bodies, which is then drawn in detail.
    std::optional<std::pair<ObjectId, std::uint32_t>> watched;
    /// Whether to fill `Picture::bodies` for the selected objects.
    bool listsBodies = false;
    /// Whether to draw the contacts.
    bool showContacts = false;
};

/// Returns a Frame that shows the world as it is now.
std::shared_ptr<const Frame> describeFrame(const WorldView& world, const DescribeOptions& options,
                                           const Progress& progress);

} // namespace shoal
