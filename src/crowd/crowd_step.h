#pragma once

#include "crowd/overlap_solver.h"
#include "crowd/walker_steering.h"
#include "physics/surroundings.h"

namespace shoal {

/// One agent during a step, and after it.
struct WalkerMotion {
    Foothold foothold;
    /// In the plan.
    glm::vec2 velocity;
    Walker walker;
};

/// Moves the agents of all crowds together, since they all keep clear of each other. It only reads
/// the crowds, and each then takes its own results. It keeps no state but its buffers.
class CrowdStepper {
public:
    /// Takes in the agents as they stand.
    void load(std::vector<CrowdState> crowds, const Surroundings& surroundings);
    /// Moves them through the surroundings' interval.
    void step(const Progress& progress);

    /// Returns the agents of the crowd that owns this batch, in the order of its bodies.
    std::span<const WalkerMotion> motionsOf(std::uint32_t owner) const;

    /// Lets one agent look round without moving anything, and returns what it would decide. The
    /// perception's slots are those of `grid()`.
    Walker explain(std::uint32_t owner, std::size_t index, Perception& perception);
    const AgentGrid& grid() const { return m_grid; }

private:
    /// What is the same for all the agents of one crowd, in one sub-step.
    struct Gait {
        /// The shares of the way to a new velocity, and to a new direction, that an agent goes.
        float relaxation;
        float turning;
        float secondsBetweenLooks;
        float perSpeed;
    };

    std::size_t crowdIndexOf(std::uint32_t owner) const;
    std::size_t listAgentsOf(std::size_t number);
    void sortAgents();
    WalkerSteering steeringAt(double time) const;
    void planStrides(double time, double seconds);
    void takeStrides(double seconds);

    std::vector<CrowdState> m_crowds;
    /// Where each crowd's agents begin in `m_motions`, and where the last one's end.
    std::vector<std::size_t> m_starts;
    std::vector<WalkerMotion> m_motions;
    std::vector<Gait> m_gaits;
    int m_dimensions = 3;
    double m_seconds = 0;
    std::optional<Obstacles> m_moving;
    /// The speed of the fastest obstacle, if any that moves is near an agent.
    double m_sweepSpeed = 0;

    std::vector<Agent> m_unsorted;
    AgentGrid m_grid;
    RestingCounts m_resting;
    /// These are in the order of the grid's slots.
    std::vector<Stride> m_strides;
    OverlapSolver m_overlaps;
};

} // namespace shoal
