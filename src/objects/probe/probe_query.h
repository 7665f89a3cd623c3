#pragma once

#include "objects/probe/obstacle_query.h"
#include "objects/probe/probe_settings.h"
#include "sim/behaviour.h"

namespace shoal {

/// A probe at its position at the context's frame.
class PlacedProbe {
public:
    PlacedProbe(const ProbeSettings& settings, const Context& context);

    /// Runs the probe's query. The results are sorted by distance for `nearest` and `raytrace`, and
    /// otherwise by object and id. An obstacle is found as a body with the id 0 and no radius.
    std::vector<FoundBody> find(spatial::Trace<3>* trace = nullptr) const;

    /// Draws the probe's shape. For `nearest`, it also draws a line to each
    /// of `found`.
    void draw(std::span<const FoundBody> found, Picture& picture) const;

private:
    void addHandles(Picture& picture) const;
    std::optional<std::vector<Serial>> owners() const;
    spatial::Shape<3> shape() const;
    Vec3 end() const;

    std::vector<FoundBody> findBodies(spatial::Trace<3>* trace) const;
    std::vector<FoundBody> findObstacles() const;
    bool finds(const ObstacleQuery& obstacle) const;
    std::vector<FoundBody> findInRotatedBox(spatial::Trace<3>* trace) const;

    const ProbeSettings& m_settings;
    const Context& m_context;
    Placement m_placement;
};

} // namespace shoal
