#pragma once

#include "sim/world_view.h"

namespace shoal {

/// The value of one metric of one object, or of the world, at one frame.
struct Measurement {
    std::string object;
    std::string metric;
    /// This is empty while the metric is undefined, such as a length before a path is found.
    std::optional<double> value;

    std::string name() const { return object + "." + metric; }
};

/// Returns the metrics of one object, which must be running.
std::vector<Measurement> measureEntity(const WorldView& world, const Entity& entity,
                                       const Progress& progress);
/// Returns the world's metrics, followed by those of each running object.
std::vector<Measurement> measureWorld(const WorldView& world, const Progress& progress);

/// Returns the result of `Behaviour::inspect`, or a record of the object's metrics if that is null.
/// It also has the object's `position`, which for one that cannot have a motion is that of its
/// bodies. Throws Error if no running object has this name.
Value inspectObject(const WorldView& world, const std::string& name);

} // namespace shoal
