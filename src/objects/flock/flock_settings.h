#pragma once

#include "flock/steering.h"
#include "objects/obstacle/model_file.h"
#include "scene/property_table.h"

namespace shoal {

class PropertyCheck;

/// A boid whose `length` is 0 is drawn this many radii long.
inline constexpr double radiiPerLength = 5;

/// The initial state of one explicitly listed boid.
struct BoidSettings {
    Vec3 position{0};
    Vec3 velocity{0};
};

/// A steering term that the user has written.
struct RuleSettings {
    std::string name = "rule";
    formula::Formula acceleration;
    double weight = 1;
};

/// The keys of a flock: its steering rules, its initial boids and its appearance. The help texts in
/// `flockTable` describe each one.
struct FlockSettings : FlockRules, ModelFile {
    enum class Form { Fish, Dart, Sphere, Speck, Mesh };
    enum class Forward { PlusX, MinusX, PlusZ, MinusZ };

    int count = 200;
    std::optional<Box> region;
    /// Explicit initial boids. If there are any, they replace `count` and `region`.
    std::vector<BoidSettings> boids;
    std::string follow;
    std::vector<RuleSettings> rules;
    std::vector<std::string> chases;
    std::vector<std::string> flees;

    Form shape = Form::Fish;
    Forward forward = Forward::PlusX;
    /// The drawn length of a boid in metres. With 0, it is chosen from the radius.
    double length = 0;
    double wiggle = 1;
    double trail = 0;
};

const PropertyTable<FlockSettings>& flockTable();

/// Reads a flock's settings. If only one speed limit is given and it conflicts with the other's
/// default, both get the given value.
FlockSettings readFlock(const Value& keys);

void checkFlockRules(const Value& keys, PropertyCheck& check);

} // namespace shoal
