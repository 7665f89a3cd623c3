#pragma once

// The surfaces that agents walk on. Walking happens in the plan: the world as it is seen from
// above.

#include "core/progress.h"
#include "core/vectors.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace shoal {

/// Returns a point's plan coordinates. They are (x, z) in 3D, and (x, −y) in 2D.
inline Vec2 toPlan(const Vec3& point, int dimensions) {
    return {point.x, dimensions == 2 ? -point.y : point.z};
}

inline Vec3 fromPlan(Vec2 place, double height, int dimensions) {
    return dimensions == 2 ? Vec3(place.x, 0.0 - place.y, 0) : Vec3(place.x, height, place.y);
}

/// Returns a direction in the plan, turned a quarter to a walker's right.
template <class Vector>
Vector rightOf(const Vector& direction) {
    return {-direction.y, direction.x};
}

/// Returns the vector scaled to a length of 1, or `fallback` if it is zero.
inline Vec2 planDirection(Vec2 vector, Vec2 fallback = Vec2(0)) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : fallback;
}

/// A place on the ground.
struct Foothold {
    Vec2 place{0};
    double height = 0;
    /// The polygon that it is on, if the ground is a navigation mesh.
    std::uint32_t polygon = 0;
};

/// An agent's body is an upright cylinder. The sizes are in metres.
struct BodySize {
    double radius = 0.25;
    double height = 1.8;

    bool operator==(const BodySize&) const = default;
};

/// A half-plane that an agent must stay in.
struct Wall {
    /// Of length 1, and towards the agent.
    glm::vec2 normal;
    /// How far the agent can go against the normal. It is negative if the agent is in the wall.
    float gap;
};

/// The few walls that are nearest to an agent.
class NearWalls {
public:
    /// Of two walls that are almost parallel, only the nearer one is kept.
    void add(Vec2 normal, double gap);
    void clear() { m_count = 0; }
    std::span<const Wall> all() const { return std::span(m_walls).first(m_count); }
    /// Returns the least gap, or infinity if there is no wall.
    double leastGap() const;

private:
    std::array<Wall, 4> m_walls{};
    std::uint32_t m_count = 0;
};

/// The direction to walk in, and the length of the way that is left, in metres.
struct Heading {
    Vec2 direction;
    double wayLeft;
};

/// The shortest ways from everywhere on a ground to one place. It is immutable and thread-safe.
class Way {
public:
    virtual ~Way() = default;

    /// Returns where it leads: the walkable place that is nearest to the goal.
    virtual const Foothold& end() const = 0;
    /// Returns nothing if there is no way from there.
    virtual std::optional<Heading> headingAt(const Foothold& foothold) const = 0;
    virtual std::size_t bytes() const = 0;
};

/// A walkable surface, for agents of one size. It is immutable and thread-safe.
class Ground : public std::enable_shared_from_this<Ground> {
public:
    virtual ~Ground() = default;

    /// Returns a box round all of it, in the world.
    virtual Box bounds() const = 0;
    /// Returns the places at which an agent could stand at that point of the plan, the highest
    /// first.
    virtual std::vector<Foothold> footholdsAt(Vec2 place) const = 0;
    /// Returns the nearest place to a point at which an agent could stand, if there is any.
    virtual std::optional<Foothold> nearestFoothold(const Vec3& point) const = 0;

    /// Adds the walls that an agent could meet by moving up to `reach` metres.
    virtual void addWalls(const Foothold& foothold, double reach, NearWalls& walls) const = 0;
    /// Returns where an agent is after a short move that has respected those walls.
    virtual Foothold moved(const Foothold& from, Vec2 to) const = 0;
    /// Returns how many times more slowly than usual the ground there is walked.
    virtual double costAt(const Foothold& foothold) const = 0;

    /// Returns null if there is nowhere to stand.
    virtual std::shared_ptr<const Way> wayTo(const Vec3& goal, const Progress& progress) const = 0;
    /// Returns the number of nodes that `wayTo` searches.
    virtual std::int64_t searchNodes() const = 0;
};

} // namespace shoal
