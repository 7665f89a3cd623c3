#pragma once

#include "physics/cloth_grid.h"
#include "scene/property_table.h"

namespace shoal {

class PropertyCheck;

inline constexpr std::string_view clothTypeName = "cloth";

struct ClothSettings : ThreadMaterial {
    enum class Draw { Surface, Threads };

    Vec3 size{2, 2, 0};
    Cell resolution{21, 21};
    double mass = 1;
    /// The pinned nodes, as the name of a pattern or as a list of node ids.
    Value pins = "top_edge";
    /// The resolution in which the ids in `pins` count, if it is not the cloth's own.
    std::optional<Cell> pinResolution;
    double thickness = 0.02;
    double friction = 0;
    bool collide = true;
    bool selfCollide = true;
    Draw draw = Draw::Surface;

    /// Returns the ids of the pinned nodes, in ascending order.
    std::vector<int> pinnedIds() const;
};

const PropertyTable<ClothSettings>& clothTable();
void checkClothRules(const Value& keys, PropertyCheck& check);

/// In format version 1 a force acted on each node in full. See TypeSchema::keysForVersion1.
Value::Members clothKeysForVersion1(const Value& keys);

} // namespace shoal
