#pragma once

#include "physics/mover.h"
#include "physics/sphere_index.h"

#include <queue>

namespace shoal {

/// Moves particles from impact to impact, each at its exact moment.
///
/// Each particle is on a leash: a distance from its start that it cannot cover in the time. Two can
/// only meet if their leashes let them, and the spatial database finds those pairs. A particle that
/// a blow makes too fast for its leash gets a longer one, and more neighbours.
class ImpactSolver {
public:
    /// Returns the time that it covered, which is less than `seconds` if many leashes proved short.
    /// Inelastic or resting pairs that close at less than `restingSpeed` are left to sink together.
    double advance(std::span<const Mover> movers, const Environment& environment, double seconds,
                   double typicalSpeed, double restingSpeed, const Progress& progress);

    /// All the pairs that could have met in the last `advance`.
    std::span<const spatial::Pair> pairs() const { return m_pairs; }

private:
    using Slot = spatial::Slot;
    static constexpr Slot none = ~Slot{0};

    struct Flight {
        Vec3 acceleration;
        /// When it had the position and velocity that it has.
        double time = 0;
        /// Counts its impacts, so that a forecast from before the last one is known to be void.
        std::uint32_t stamp = 0;
        int effort = 0;
        Slot firstLink = none;
    };
    struct Link {
        Slot other;
        Slot next;
    };
    struct Impact {
        double time;
        Slot a;
        /// `none` for a wall.
        Slot b;
        std::uint32_t stampA;
        /// For a wall, its axis.
        std::uint32_t stampB;

        auto operator<=>(const Impact&) const = default;
    };

    void begin(double typicalSpeed, const Progress& progress);
    double reachOf(Slot slot, double speed) const;
    void link(Slot a, Slot b);
    void bringToNow(Slot slot);
    void forecastWall(Slot slot);
    void forecastPair(Slot a, Slot b);
    void forecastAll(Slot slot);
    void hitWall(Slot slot, int axis);
    void collide(Slot a, Slot b);
    void checkLeash(Slot slot);

    std::span<const Mover> m_movers;
    const Environment* m_environment = nullptr;
    double m_now = 0;
    double m_end = 0;
    double m_restingSpeed = 0;

    /// Its spheres are the particles' starts, with their radii and leashes added up.
    SphereIndex m_index;
    std::vector<spatial::Pair> m_pairs;
    std::vector<Flight> m_flights;
    std::vector<Link> m_links;
    /// Those whose leashes are longer than the index knows.
    std::vector<Slot> m_lengthened;
    std::priority_queue<Impact, std::vector<Impact>, std::greater<>> m_impacts;
};

} // namespace shoal
