#pragma once

#include "scene/animation.h"

namespace shoal {

/// The keys that every object has.
struct CommonSettings {
    Vec3 position{0};
    Vec3 rotation{0};
    Color color;
    bool visible = true;
    bool enabled = true;
    std::vector<Animation> animate;
};

/// Returns the table of the common keys, with a type's default colour. `restartsWhenMoved` is for
/// types whose position and rotation are only initial conditions.
PropertyTable<CommonSettings> commonTable(Color color, bool restartsWhenMoved);

} // namespace shoal
