#pragma once

#include "navigation/maze_guide.h"
#include "navigation/navmesh.h"
#include "sim/behaviour.h"

#include <variant>

namespace shoal {

/// A goal and the guide to it, at one frame.
struct Guidance {
    std::optional<Vec3> goal;
    /// Null while no path is known.
    const Guide* guide = nullptr;
    /// Whether `guide` leads to `goal`. If not, it still leads to an earlier goal.
    bool isCurrent = false;
};

/// The way to a goal. It is a ready guide, or else a maze or a navigation mesh that the follower
/// searches by itself.
using Route = std::variant<Guidance, MazeCourse, std::shared_ptr<const Navmesh>>;

/// An object that agents can follow to its goal, such as a roadmap or a maze. `Behaviour::guide`
/// returns it.
class GuideSource {
public:
    virtual ~GuideSource() = default;

    /// `self` is the instance of this object, not of the follower.
    virtual Route route(const Instance& self, const WorldSettings& world) const = 0;
};

/// Returns the route of the named object. If no running object of that name is a GuideSource, the
/// route is a Guidance without a goal.
Route routeOf(const std::string& name, const WorldState& state);

} // namespace shoal
