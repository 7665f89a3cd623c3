#pragma once

#include "physics/environment.h"
#include "scene/animation.h"

namespace shoal {

class PropertyCheck;

/// Water that fills the world's bounds. It affects only rendering.
struct Water {
    Color color = Color::fromHex(0x1f7fa6);
    /// The distance in metres over which an object's own colour fades to 1/e.
    double clarity = 25;
};

/// The keys under `world` in a scene file. The help texts in `worldTable` describe each one.
struct WorldSettings : Environment {
    std::int64_t seed = 1;
    double frameRate = 60;
    std::optional<Water> water;
    std::vector<Animation> animate;
};

inline constexpr std::array<std::string_view, 7> worldMetrics{
    "count",      "kinetic_energy",   "momentum_x",  "momentum_y",
    "momentum_z", "potential_energy", "total_energy"};

const PropertyTable<WorldSettings>& worldTable();

/// Returns the frame rate among keys that need not be valid, or else the default one.
double frameRateOf(const Value& keys);

/// Checks the constraints between the world's keys, each of which must be valid on its own.
void checkWorldRules(const Value& keys, PropertyCheck& check);

/// Returns the table for a box with the keys "min" and "max", such as `bounds` or `region`.
PropertyTable<Box> boxTable(const Box& defaults);

} // namespace shoal
