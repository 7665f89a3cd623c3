#pragma once

#include "physics/contact/contact_nodes.h"

namespace shoal {

/// What a contact has exerted so far in a sub-step, as an impulse times the sub-step's length.
struct Push {
    double normal = 0;
    Vec3 friction{0};
    /// The normal push of the sub-step before.
    double earlier = 0;
};

/// One contact in one sub-step. The same form serves for all: up to four nodes, their weights, a
/// normal and a gap.
struct Contact {
    /// The weights are positive on the side that the normal points to, and negative on the other.
    std::array<NodeIndex, 4> nodes;
    std::array<double, 4> weights;
    int count = 0;
    Vec3 normal;
    /// At the beginning of the sub-step, in metres.
    double gap;
    /// The distance at which the two sides touch, by which errors are measured.
    double thickness;
    /// How far a wall or an obstacle moves in the sub-step.
    Vec3 surfaceMove{0};
    double friction;
    double restitution;
    /// Whether one side is a wall or an obstacle.
    bool isStatic;
    /// It belongs to the candidate, which keeps it from one sub-step to the next.
    Push* push;
    /// The share of the usual part of an overlap that a sub-step removes.
    double firmness = 1;
};

/// Solves the contacts of one sub-step, by projected Gauss-Seidel on the nodes' moves:
///
///     max(gap, 0) + normal · (Σ weight × move − surfaceMove) ≥ 0,
///
/// with Coulomb friction. The normal and the weights are those of the sub-step's beginning, so a
/// fast body cannot slip through. A contact only stops the closing. An overlap is removed by
/// shifting the nodes, which gives them no speed.
class ContactConstraints {
public:
    /// The contacts with walls and obstacles must come last, so that those always hold.
    std::vector<Contact> contacts;

    /// `isColdStart` says that the pushes of the last sub-step are not known, which takes more
    /// passes.
    void solve(ContactNodes& nodes, double seconds, bool isColdStart);

    /// Stops the closing at the contacts that pushed, after the forces have added half a kick to
    /// the moves. This is the velocity stage of RATTLE.
    void stopClosing(ContactNodes& nodes);

private:
    /// How a contact shares a correction among its nodes.
    struct Response {
        /// The contact's weights, but 0 for a node that passes the normal push on to its support.
        std::array<double, 4> weights;
        /// The pushes that change the normal and the tangential relative move by one metre.
        double normalMass;
        double frictionMass;
        /// Whether the floor takes a part of the push that its nodes would otherwise take.
        bool isBacked;
        /// Whether stiff springs pass the push on to other nodes.
        bool isLinked;
    };

    void findResponses(const ContactNodes& nodes);
    bool bounce(ContactNodes& nodes);
    bool shortenShifts(ContactNodes& nodes) const;
    bool tryBounce(ContactNodes& nodes, std::size_t index);
    void removeOverlaps(ContactNodes& nodes, double seconds) const;
    void warmStart(ContactNodes& nodes, double share);
    void slowBackedNodes(ContactNodes& nodes, std::size_t index) const;
    double relax(ContactNodes& nodes, std::size_t index);
    void findSupports(const ContactNodes& nodes);

    std::vector<Response> m_responses;
    /// For each node, the normal of the wall or obstacle that it lies on, or zero. The nodes that
    /// have one are listed too.
    std::vector<Vec3> m_supports;
    /// How far the wall or the obstacle under a supported node moves in a sub-step.
    std::vector<Vec3> m_supportMoves;
    std::vector<NodeIndex> m_supported;
    /// For each node, the push that it has passed on to its support in the last sub-step.
    std::vector<double> m_passedOn;
};

} // namespace shoal
