#pragma once

#include "physics/neighbours.h"

#include <queue>

namespace shoal {

/// Moves particles from impact to impact, each at its exact moment. A queue holds the moments at
/// which pairs are forecast to meet, and those at which a particle's leg ends.
class ImpactSolver {
public:
    /// For one piece of an interval, which ends at `end`, and for which the neighbours were found.
    ImpactSolver(std::span<Mover> movers, NeighbourList& neighbours,
                 const Surroundings& surroundings, double end, const Progress& progress);

    /// `loose` are the neighbours that are not in lasting contact.
    void advance(double from, double to, std::vector<spatial::Pair>& loose);

private:
    using Slot = spatial::Slot;
    static constexpr Slot none = ~Slot{0};

    /// The leg that a mover is on.
    struct Stretch {
        Vec3 acceleration;
        /// When the mover had the course that it has.
        double time;
        double end;
        /// Counts its legs, so that a forecast from before this one is known to be void.
        std::uint32_t stamp;
        int effort;
    };
    struct Impact {
        double time;
        Slot a;
        /// `none` for the end of a's leg.
        Slot b;
        std::uint32_t stampA;
        std::uint32_t stampB;

        auto operator<=>(const Impact&) const = default;
    };

    void plan(Slot slot);
    MotionState courseNow(Slot slot) const;
    void bringToNow(Slot slot);
    void forecastPair(Slot a, Slot b);
    void forecastRound(Slot slot);
    void findNeighboursAgain();
    void collide(Slot a, Slot b);
    double slowestBounce(Slot a, Slot b, bool sunken) const;

    std::span<Mover> m_movers;
    NeighbourList& m_neighbours;
    const Surroundings& m_surroundings;
    const Environment& m_environment;
    const Progress& m_progress;
    TrajectoryIntegrator m_trajectory;
    double m_pieceSeconds = 0;
    double m_pieceEnd;
    double m_now = 0;
    double m_end = 0;
    int m_mostEffort = 0;
    /// Whether the neighbours have been found again, which puts `loose` out of date.
    bool m_renewed = false;

    std::vector<Stretch> m_stretches;
    std::priority_queue<Impact, std::vector<Impact>, std::greater<>> m_impacts;
};

} // namespace shoal
