#pragma once

#include "scene/property_table.h"

namespace shoal {

/// The keys that every object has.
struct CommonSettings {
    Vec3 position{0};
    Vec3 rotation{0};
    Color color;
    bool visible = true;
    bool enabled = true;
};

/// `restartsWhenMoved` suits a type whose position only says where it starts.
PropertyTable<CommonSettings> commonTable(Color color, bool restartsWhenMoved);

} // namespace shoal
