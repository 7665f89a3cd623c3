#pragma once

#include "sim/world.h"

namespace shoal::test {

/// How a generated scene is written out. All ways of writing one scene should give the same motion.
struct SceneUnits {
    /// What one unit of length, of time and of mass is, in metres, seconds and kilograms.
    double length = 1;
    double time = 1;
    double mass = 1;
    /// The frames in one unit of time.
    int frames = 60;
    /// Whether the objects, and the springs of a mesh, are listed backwards.
    bool isReversed = false;
    /// Each body starts with a velocity that is off by about this much.
    double disturbance = 0;
};

/// A small scene that depends only on its seed. In its own units, the world is a cube of side 4 and
/// a typical radius is 0.1. The flags say what must hold of it.
struct RandomScene {
    Scene scene;
    /// Whether nothing in it takes energy away.
    bool keepsEnergy = true;
    /// Whether nothing outside its bodies pushes on them.
    bool keepsMomentum = true;
    /// Whether a thin plate at x = 1.5 parts the world, with all the bodies below that x.
    bool hasPlate = false;
    /// Whether a moving obstacle may give its bodies energy, or crush them.
    bool hasPiston = false;
    /// Whether it has a cloth or a heap, whose motion is too rich to compare body by body.
    bool isCrowded = false;
    /// Whether it has a mesh that is so stiff that it may bounce either
    /// as a rigid body or node by node. That depends on how fast its springs are in seconds.
    bool mayBounceRigidly = false;
};

inline constexpr double plateX = 1.5;

/// Draws units for the scene of that seed: bodies from 0.1 mm to 1 km, and many frame rates.
SceneUnits randomUnits(std::uint64_t seed);
RandomScene randomScene(std::uint64_t seed, const SceneUnits& units);
/// Returns a scene in which balls, spring meshes and cloths meet each other.
RandomScene randomMixedScene(std::uint64_t seed, const SceneUnits& units);

} // namespace shoal::test
