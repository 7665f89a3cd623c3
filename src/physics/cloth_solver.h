#pragma once

#include "physics/cloth_contacts.h"
#include "physics/cloth_substeps.h"
#include "physics/solver.h"

#include <array>

namespace shoal {

/// Integrates a cloth by XPBD, in many sub-steps of one pass each (Macklin and others, "Small Steps
/// in Physics Simulation", 2019). All of a cloth's nodes have the same mass.
///
/// The nodes are stored in four planes, by whether their row and their column are odd. The threads
/// fall into four colours, within which no two share a node, and each colour is then a run of
/// consecutive numbers in two of those planes. A node's place in the arrays is its slot.
class ClothSolver final : public Solver {
public:
    ClothSolver() = default;
    ClothSolver(const ClothSolver&) = delete;
    ClothSolver& operator=(const ClothSolver&) = delete;

    void begin(const Island& island) override;
    double longestSubstep() const override { return m_seconds; }
    void substep(const Substep& step) override;
    void finish() override;

private:
    using Arrays = std::array<std::span<double>, 3>;

    static Components componentsOf(Arrays& arrays) {
        return {arrays[0].data(), arrays[1].data(), arrays[2].data()};
    }

    ParticleBatch& batch() const { return *m_island->batches.front(); }
    MotionState stateOf(std::size_t slot) const;
    void layOutArrays();
    void loadNodes();
    void loadThreads();
    void loadForces(double time);
    void driftAndProject();
    void storeNodes();
    void tearOverloadedThreads() const;

    const Island* m_island = nullptr;
    AccelerationField m_field;
    ClothResolution m_resolution{};
    /// The length of each sub-step of this interval.
    double m_seconds = 0;
    /// The forces are evaluated again at this time.
    double m_forcesValidUntil = 0;

    /// The columns and rows that the arrays are laid out for.
    glm::ivec2 m_gridSize{0};
    /// The width of a plane, and its size with the padding that follows it.
    std::size_t m_width = 0;
    std::size_t m_plane = 0;
    /// The slot of each node.
    std::vector<std::uint32_t> m_slots;

    /// Holds the arrays that follow, which are indexed by slot.
    std::vector<double> m_numbers;
    Arrays m_position;
    /// The position one sub-step earlier, which stands for the velocity.
    Arrays m_previous;
    /// What the forces add to the displacement in each sub-step.
    Arrays m_gained;
    /// The share of its velocity that drag leaves a node in each sub-step.
    std::span<double> m_kept;
    std::span<double> m_inverseMass;
    /// XPBD's effective mass of the node's thread across, and of its thread down. It is 0 where
    /// there is no thread.
    std::array<std::span<double>, 2> m_threadMass;
    ClothContacts m_contacts;
};

} // namespace shoal
