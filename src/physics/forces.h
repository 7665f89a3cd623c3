#pragma once

#include "core/math.h"
#include "formula/evaluator.h"
#include "physics/environment.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace shoal {

enum class Falloff { InverseSquare, Inverse, Constant };

/// An attractor or, with a negative strength, a repellor. Inside `softening` the acceleration falls
/// linearly to zero at the centre, as it does inside a uniform planet.
struct PointSource {
    /// Where it is at the beginning of the interval, through which it moves at `velocity`.
    Vec3 position{0};
    Vec3 velocity{0};
    /// The acceleration at a distance of 1 m, in m/s².
    double strength = 0;
    Falloff falloff = Falloff::InverseSquare;
    /// The radius of the harmonic core, in metres. It must be above 0.
    double softening = 0.1;

    Vec3 positionAt(double time) const { return position + velocity * time; }

    /// Returns the acceleration towards the source.
    double accelerationAt(double distance) const {
        const double r = std::max(distance, softening);
        const double outside = falloff == Falloff::InverseSquare ? strength / (r * r)
                               : falloff == Falloff::Inverse     ? strength / r
                                                                 : strength;
        return distance < softening ? outside * (distance / softening) : outside;
    }

    /// Returns the potential energy of 1 kg, whose slope is the acceleration.
    double potentialAt(double distance) const {
        const double r = std::max(distance, softening);
        const double outside = strength * (falloff == Falloff::InverseSquare ? -1 / r
                                           : falloff == Falloff::Inverse     ? math::log(r)
                                                                             : r);
        return distance < softening
                   ? outside - accelerationAt(r) * (r * r - distance * distance) / (2 * r)
                   : outside;
    }
};

/// A force in newtons that depends only on the position and the time, such as a wind.
struct ForceField {
    Vec3 steady{0};
    /// The part that is added to the steady one, at a time in seconds from frame 0. It may be
    /// empty, and must be safe to call from many threads.
    std::function<Vec3(const Vec3& point, double time)> varying;
    /// The distance over which the varying part changes, in metres, and by about how many newtons.
    /// These two limit the length of a step.
    double lengthScale = 1;
    double typicalSize = 0;
};

/// A fluid, such as air or water. With u its flow less a body's velocity, it pushes a sphere of
/// radius r with the force (`drag` + ½ × 0.47 × `density` × πr² × |u|) u.
struct Medium {
    /// In N·s/m.
    double drag = 0;
    /// In kg/m³.
    double density = 0;
    /// In m/s.
    Vec3 flow{0};
    /// What gusts add to the flow, at a time in seconds from frame 0. It may be empty, and must be
    /// safe to call from many threads.
    std::function<Vec3(const Vec3& point, double time)> gusts;
    /// The distance over which the gusts change, in metres, and their greatest speed.
    double gustSize = 2;
    double gustSpeed = 0;
    /// Without a region it fills the world.
    std::optional<Box> region;
};

/// An acceleration that the user wrote as a formula of a body.
struct FormulaLaw {
    formula::Evaluator acceleration;
    /// Whether it gives zero where the formula has no value. Otherwise that throws NoValue.
    bool isLenient = false;
};

/// A law of force, and the objects that it acts on.
struct Force {
    std::variant<PointSource, ForceField, Medium, FormulaLaw> law;
    /// The owners of the bodies that it acts on, sorted. Without a list it acts on all.
    std::optional<std::vector<std::uint32_t>> owners;
    /// The owner of the body that carries it. It does not act on that body.
    std::optional<std::uint32_t> carrier;
    /// Whether it acts on agents even without a list of owners.
    bool movesAgents = false;

    bool actsOn(std::uint32_t owner) const {
        return owner != carrier && (!owners || std::ranges::binary_search(*owners, owner));
    }
};

} // namespace shoal
