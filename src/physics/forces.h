#pragma once

#include "physics/environment.h"

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace shoal {

enum class Falloff { InverseSquare, Inverse, Constant };

/// An attractor or, with a negative strength, a repellor.
struct PointSource {
    /// At the beginning of the interval.
    Vec3 position{0};
    Vec3 velocity{0};
    double strength = 0;
    Falloff falloff = Falloff::InverseSquare;
    double softening = 0.1;

    double accelerationAt(double distance) const {
        const double r = std::max(distance, softening);
        return falloff == Falloff::InverseSquare ? strength / (r * r)
               : falloff == Falloff::Inverse     ? strength / r
                                                 : strength;
    }

    /// For 1 kg. Its slope is the acceleration.
    double potentialAt(double distance) const {
        const double r = std::max(distance, softening);
        return accelerationAt(r) * (distance - r) +
               strength * (falloff == Falloff::InverseSquare ? -1 / r
                           : falloff == Falloff::Inverse     ? std::log(r)
                                                             : r);
    }
};

/// Any force that depends only on the place and the time of the run, in newtons.
struct ForceField {
    Vec3 steady{0};
    /// It is added to the steady part. May be empty, and must be safe to call from many threads.
    std::function<Vec3(const Vec3& point, double time)> varying;
};

struct Medium {
    double drag = 0;
    std::optional<Box> region;
};

/// A place that draws the boids within `range` or, with a negative strength, scares them.
struct Lure {
    Vec3 to{0};
    double strength = 1;
    double range = 5;
};

struct Force {
    std::variant<PointSource, ForceField, Medium> law;
    /// In order: the owners of the bodies that it acts on. All, without a list.
    std::optional<std::vector<std::uint32_t>> owners;
    /// The owner of the body that carries it, and that it therefore spares.
    std::optional<std::uint32_t> carrier;

    bool actsOn(std::uint32_t owner) const;
};

/// Gravity and the forces, as the bodies of one object feel them. Times are from `beginning`.
class AccelerationField {
public:
    /// With `Named` there is no gravity, and only forces that list the owner act.
    enum class Scope { All, Named };

    /// Without an owner, every force acts. The environment and the forces must outlive it.
    AccelerationField(const Environment& environment, std::span<const Force> forces,
                      double beginning, std::optional<std::uint32_t> owner, double mass,
                      Scope scope = Scope::All);

    /// Whether the acceleration is the same for every place, time and velocity.
    bool isUniform() const { return m_uniform; }

    /// The acceleration is the pull, less the velocity times the damping.
    Vec3 pullAt(const Vec3& point, double time) const;
    double dampingAt(const Vec3& point) const;
    /// For 1 kg, of gravity and the point sources.
    double potentialAt(const Vec3& point) const;
    Vec3 accelerationAt(const Vec3& position, const Vec3& velocity, double time) const;

    /// The acceleration of the parabola that stands in for the true path over the next `seconds`.
    /// In a medium that parabola starts at another velocity, which is written back.
    /// `extra` is any other acceleration that the body has.
    Vec3 steer(const Vec3& position, Vec3& velocity, double time, double seconds,
               const Vec3& extra = Vec3(0)) const {
        return m_uniform ? m_steady + extra
                         : steerThroughField(position, velocity, time, seconds, extra);
    }

    /// Into how many equal steps, up to `most`, the next `seconds` should be cut.
    int stepsFor(const Vec3& position, const Vec3& velocity, double time, double seconds,
                 int most) const;

private:
    Vec3 steerThroughField(const Vec3& position, Vec3& velocity, double time, double seconds,
                           const Vec3& extra) const;

    const Environment* m_environment;
    double m_beginning;
    double m_mass;
    Vec3 m_steady;
    bool m_uniform = true;
    std::vector<const PointSource*> m_sources;
    std::vector<const ForceField*> m_pushes;
    std::vector<const Medium*> m_media;
};

} // namespace shoal
