#pragma once

#include "physics/contact/contact_constraints.h"
#include "physics/contact/pair_finder.h"

namespace shoal {

/// The narrow phase of a contact island. It holds all that could touch within a Reach, and turns
/// what is close into the contacts of a sub-step. A candidate's geometry is measured again only
/// once its nodes have travelled far enough to change it.
class ContactCandidates {
public:
    /// Takes the pairs, and adds each node that could reach a wall or an obstacle.
    void reset(const ContactNodes& nodes, const Reach& reach,
               const std::vector<FeaturePair>& pairs);

    /// Returns the nodes that are part of any candidate, in ascending order.
    std::span<const NodeIndex> involvedNodes() const { return m_involved; }

    /// Replaces `contacts` by those for the nodes' present positions and moves.
    void makeContacts(const ContactNodes& nodes, const Substep& step,
                      std::vector<Contact>& contacts);

    /// Adds the sub-step's final moves and shifts to the distances that the nodes have travelled.
    void noteTravel(const ContactNodes& nodes, double seconds);

private:
    static constexpr std::size_t maxPlanes = 4;

    /// What is looked at in every sub-step is kept apart from the pair, to save memory traffic.
    struct Watch {
        std::array<NodeIndex, 4> nodes;
        /// The pair cannot touch, and need not be measured again, until the sum of its nodes'
        /// travel reaches these.
        double clearUntil;
        double measuredUntil;
    };
    struct PairState {
        FeaturePair pair;
        /// The gap is the nodes' weighted position along the normal, less this.
        double level = 0;
        double measuredAt = 0;
        Push push;
    };
    /// A node with the planes of the walls and obstacles near it.
    struct NodePlanes {
        NodeIndex node;
        /// The planes were found at this place and time, and hold within `range` of it.
        Vec3 origin{0};
        double time = 0;
        double range = -1;
        std::size_t count = 0;
        std::array<ContactPlane, maxPlanes> planes{};
        std::array<Push, maxPlanes> pushes{};
    };

    double travelOf(const Watch& watch) const;
    void watchAfterMeasuring(std::size_t index, const ContactNodes& nodes, double time);
    void addPairContact(std::size_t index, const ContactNodes& nodes, const Substep& step,
                        std::vector<Contact>& contacts);
    void findPlanes(NodePlanes& near, const ContactNodes& nodes, const Substep& step);
    void addPlaneContacts(NodePlanes& near, const ContactNodes& nodes, const Substep& step,
                          std::vector<Contact>& contacts);

    Vec3 m_drift{0};
    std::vector<Watch> m_watches;
    std::vector<PairState> m_pairs;
    std::vector<NodePlanes> m_planes;
    std::vector<NodeIndex> m_involved;
    /// For each node, the length of its path relative to the drift, and that with this sub-step's
    /// move. One more entry, which stays 0, stands for the nodes that a pair does not have.
    std::vector<double> m_travelled;
    std::vector<double> m_foreseen;
    std::vector<ContactPlane> m_found;
};

} // namespace shoal
