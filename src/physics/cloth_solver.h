#pragma once

#include "physics/cloth_contacts.h"
#include "physics/solver.h"

#include <array>

namespace shoal {

/// Steps a cloth by XPBD, in many small steps of one pass each. It keeps arrays from step to step,
/// but no result depends on them.
///
/// The nodes are kept in four planes, by whether their row and their column are odd. Each colour of
/// threads, of which no two share a node, is then a run along two of those planes.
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

    void layOut(const ClothGrid& grid);
    void loadNodes(ParticleBatch& nodes, const ClothGrid& grid, const Surroundings& surroundings);
    void loadThreads(const ClothGrid& grid, double stiffness);
    void driftAndPull(const ClothGrid& grid);
    void unload(ParticleBatch& nodes, const Surroundings& surroundings);
    void tear(const ParticleBatch& nodes, ClothGrid& grid, const ThreadMaterial& threads,
              const Environment& environment) const;

    const Island* m_island = nullptr;
    glm::ivec2 m_resolution{0};
    /// Of a plane: its width, and its size with the padding that follows it.
    std::size_t m_width = 0;
    std::size_t m_plane = 0;
    /// By node.
    std::vector<std::uint32_t> m_slots;
    double m_seconds = 0;

    /// Holds the arrays that follow, which go by slot.
    std::vector<double> m_numbers;
    Arrays m_position;
    Arrays m_previous;
    Arrays m_gained;
    std::span<double> m_kept;
    std::span<double> m_inverseMass;
    /// Of the node's thread across, and down; 0 without one.
    std::array<std::span<double>, 2> m_firmness;
    ClothContacts m_contacts;
};

} // namespace shoal
