#pragma once

#include "objects/fleet/fleet_course.h"
#include "sim/frame.h"

namespace shoal {

/// The state of a fleet at one frame, for the maze editor.
struct FleetDetail final : PictureDetail {
    std::shared_ptr<const FleetKeys> keys;
    /// Its own course, and then those that it is compared with.
    std::vector<SharedCourse> courses;
    /// The time, counted in steps.
    double step = 0;
    /// In steps a second.
    double speed = 0;
    /// The agent that the user has selected.
    std::optional<int> watched;

    const FleetCourse& course(std::size_t number = 0) const {
        return *courses[number < courses.size() ? number : 0];
    }
};

/// Returns a colour that differs clearly from those of the agents with nearby numbers.
Color fleetColor(std::size_t agent);

} // namespace shoal
