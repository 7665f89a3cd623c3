#pragma once

#include "physics/cloth_solver.h"
#include "physics/contact/contact_candidates.h"
#include "physics/contact/node_integrator.h"

#include <deque>

namespace shoal {

/// Integrates an island in which cloths, spring meshes and particles can touch each other,
/// themselves, or obstacles between their nodes. It is position-based dynamics in small steps
/// (Macklin and others, "Small Steps in Physics Simulation", 2019).
///
/// In each sub-step, every object first moves as if it were alone: a cloth by its ClothSolver, and
/// all others by the NodeIntegrator. ContactConstraints then corrects those moves. The candidates
/// for contact are found again whenever a node strays further than was foreseen.
class ContactSolver final : public Solver {
public:
    void begin(const Island& island) override;
    double longestSubstep() const override { return m_seconds; }
    void substep(const Substep& step) override;
    void finish() override;
    double contactSeconds() const override { return m_contactSeconds; }

private:
    double chooseSubstep() const;
    template <class Visit>
    void forEachClothNode(std::span<const NodeIndex> nodes, Visit visit);
    void readCloths(std::span<const NodeIndex> nodes);
    bool staysWithinReach(std::span<const NodeIndex> nodes, const Substep& step) const;
    void findCandidates(const Substep& step);
    void recordContacts();
    void noteCrushedObjects() const;
    Vec3 placeWithinWalls(NodeIndex node) const;
    void liftStiffMeshesOutOfWalls();

    const Island* m_island = nullptr;
    double m_seconds = 0;
    int m_substepsDone = 0;
    double m_contactSeconds = 0;
    ContactNodes m_nodes;
    std::vector<NodeIndex> m_allNodes;
    /// By the index of the object. Only the cloths use theirs.
    std::deque<ClothSolver> m_cloths;
    NodeIntegrator m_integrator;

    Reach m_reach;
    /// Where the nodes were at the beginning of the reach.
    std::vector<Vec3> m_origins;
    bool m_hasTorn = false;
    int m_substepsSinceSearch = 0;
    PairFinder m_finder;
    ContactCandidates m_candidates;
    ContactConstraints m_constraints;
};

} // namespace shoal
