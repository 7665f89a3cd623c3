#pragma once

#include "physics/contact/stiff_springs.h"

#include <deque>

namespace shoal {

/// Moves the particles and the spring meshes of a contact island, before their contacts are solved.
///
/// It is velocity Verlet in its leapfrog form: half a kick at each end of the interval, and whole
/// ones between the sub-steps. StiffSprings takes the springs that are too stiff for that.
class NodeIntegrator {
public:
    /// Moves the island's meshes out of the walls, and chooses their methods. It comes before the
    /// nodes are loaded.
    void prepareMeshes(const Island& island);

    /// Returns the longest sub-step that follows the forces and the springs accurately, in seconds,
    /// as far as an island of that many nodes and springs can afford it.
    double longestStep(const ContactNodes& nodes, double elements) const;

    /// Gives the nodes their moves, for sub-steps of that length.
    void begin(ContactNodes& nodes, double seconds);
    /// Adds the kicks of the forces, the springs and the dampers to the moves.
    void predict(const Substep& step);
    /// Moves the nodes on, once the contacts have corrected their moves.
    void advance();
    /// Adds the last half kick, for the positions at `time`.
    void finish(double time);

    /// The nodes that it moves, which are all but those of cloths.
    std::span<const NodeIndex> ownNodes() const { return m_own; }

private:
    struct IslandSpring {
        const Spring* spring;
        NodeIndex a;
        NodeIndex b;
    };

    struct MeshPlan {
        bool isImplicit = false;
        double baseStep = 0;
    };

    void sortSprings(ContactObject& mesh, const MeshPlan& plan);
    void kick(double time, double share);
    void damp(double share);

    ContactNodes* m_nodes = nullptr;
    double m_seconds = 0;
    double m_begin = 0;
    std::vector<NodeIndex> m_own;
    /// Consecutive nodes of the same mass share a field. The indices are parallel to `m_own`.
    std::vector<AccelerationField> m_fields;
    std::vector<std::uint32_t> m_fieldIndices;
    std::vector<IslandSpring> m_softSprings;
    std::deque<StiffSprings> m_stiffSprings;
    /// By the index of the object.
    std::vector<MeshPlan> m_plans;
};

} // namespace shoal
