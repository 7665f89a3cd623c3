#pragma once

#include "physics/neighbour_list.h"

#include <deque>
#include <queue>

namespace shoal {

/// Moves bodies from impact to impact, each at its exact time (event-driven dynamics, after Alder
/// and Wainwright, 1959). A queue holds the times at which pairs are forecast to meet, and those at
/// which a body's arc ends. Resting contacts go to the RestingContactSolver.
class ImpactSolver {
public:
    /// Serves for as long as the neighbour list was built for, which is until `listEnd`.
    ImpactSolver(std::span<CollidingBody> bodies, NeighbourList& neighbours,
                 const Surroundings& surroundings, double listEnd, const Progress& progress);

    /// Moves all bodies from one time to another, and returns the time that was reached. `loose`
    /// are the neighbours that are not in resting contact, to which it adds new ones.
    ///
    /// With `mayStopEarly` it stops as soon as a pair comes to rest. Otherwise the time must be no
    /// longer than a contact step, since such a pair sinks together until the end.
    double advance(double from, double to, std::vector<spatial::Pair>& loose, bool mayStopEarly);

    /// Returns the pairs that have come to rest since the last call, in any order.
    std::vector<spatial::Pair> takeRestingPairs() { return std::exchange(m_restingPairs, {}); }

    /// Asks for `loose` to be trusted again, after it has been made afresh from the neighbour list.
    void noteNewLoosePairs() { m_looseIsStale = false; }

private:
    using Slot = spatial::Slot;
    static constexpr Slot none = ~Slot{0};

    /// The arc that a body is on.
    struct Track {
        Vec3 acceleration;
        /// The time of the body's `state`, and the end of the arc.
        double time;
        double end;
        /// Counts the body's arcs. A forecast with an older stamp is void.
        std::uint32_t stamp;
        /// The index of the body's Tally, or `none` while it has had no event.
        std::uint32_t tally;
    };
    /// What a body has cost in one call of `advance`, which bounds the work.
    struct Tally {
        int arcs = 0;
        int impacts = 0;
        int collapses = 0;
        /// The sum of (1 − restitution) over its impacts, each weighted by the body's share.
        double dissipation = 0;
        /// It ignores pairs that close more slowly than this, in m/s.
        double ignoredSpeed = 0;
        /// The forces that its arc follows, if they are not uniform.
        std::optional<FieldSample> sample;
    };
    struct Event {
        double time;
        Slot a;
        /// This is `none` for the end of body a's arc.
        Slot b;
        std::uint32_t stampA;
        std::uint32_t stampB;

        auto operator<=>(const Event&) const = default;
    };
    /// How two bodies meet.
    struct Approach {
        /// Of length 1, from the first to the second.
        Vec3 normal;
        double closingSpeed;
        /// The acceleration that presses them together, in m/s².
        double pressing;
        double depth;
    };

    static Approach approachOf(const MotionState& relative, const Vec3& acceleration, double reach);

    std::vector<Slot> startTracks();
    void processEvents();
    bool isValid(const Event& event) const;
    Tally& tallyOf(Slot slot);
    MotionState stateNow(Slot slot) const;
    void bringToNow(Slot slot);
    void endArc(Slot slot);
    void planArc(Slot slot);
    void noteLimit(Slot slot, WorkLimit limit) const;
    void forecastPair(Slot a, Slot b);
    void forecastAround(std::span<const Slot> slots);
    void forecastTouch(Slot a, Slot b, const Approach& approach, double time);
    void rebuildNeighbours();
    double slowestRebound(Slot a, Slot b, double pressing) const;
    void collide(const Event& event);
    std::vector<spatial::Pair> takeSimultaneous(const Event& first, double closingSpeed);
    void logImpact(Slot a, Slot b) const;
    void countImpact(Slot a, Slot b);
    bool isExhausted(Slot slot);
    void collapse(Slot a, Slot b, double closingSpeed);
    std::vector<spatial::Pair> pairsAround(Slot a, Slot b, double travel);
    void replan(std::span<const Slot> slots);

    std::span<CollidingBody> m_bodies;
    NeighbourList& m_neighbours;
    const Surroundings& m_surroundings;
    const Environment& m_environment;
    const Progress& m_progress;
    TrajectoryIntegrator m_trajectory;
    double m_listEnd;
    double m_now = 0;
    double m_end = 0;
    bool m_mayStopEarly = false;
    int m_maxImpacts;
    /// Whether the neighbour list has been rebuilt since `loose` was made.
    bool m_looseIsStale = false;

    std::vector<Track> m_tracks;
    std::deque<Tally> m_tallies;
    std::vector<spatial::Pair> m_restingPairs;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_events;
};

} // namespace shoal
