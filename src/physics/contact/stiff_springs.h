#pragma once

#include "physics/contact/contact_nodes.h"
#include "physics/spring_equilibrium.h"

namespace shoal {

/// The springs of one mesh in a contact island that are too stiff for an explicit sub-step. They
/// are solved together by backward Euler. They also pass a contact's push on to the mesh's other
/// nodes at once, so that a light rod bears a heavy ball and a rigid mesh bounces as one body.
class StiffSprings {
public:
    /// `seconds` is the length of a sub-step, and `impactSeconds` the time within which a spring
    /// must act to take part in an impact.
    StiffSprings(ContactNodes& nodes, const ContactObject& mesh, std::vector<const Spring*> springs,
                 double seconds, double impactSeconds);

    /// Corrects the moves of the mesh's nodes, for a sub-step that ends at `time`.
    void project(double time);

    /// Returns how far each of the mesh's nodes moves for a unit of push on one of them. The result
    /// is valid until the next call of `project`.
    std::span<const Mat3> responseTo(NodeIndex node, PushKind kind);

    /// Returns the part of a node's move that stretches the springs, as an impact finds them. A
    /// turning rod has such a part, because its ends move along chords.
    Vec3 stretchingMoveOf(NodeIndex node);

    /// Contacts move the nodes along straight lines, which stretches a spring that they turn. This
    /// adds the shifts that take that stretch out again.
    void restoreLengths();

    /// Moves one node by `shift`. The others follow it as the springs demand, unless they would
    /// have to go much further.
    void dragNode(NodeIndex node, const Vec3& shift);

    /// Notes a work limit on an elastic mesh if backward Euler has damped much of its vibration.
    void noteLostVibration() const;

private:
    /// The linear response of the mesh, which is worked out for a node when it is first needed.
    struct Responses {
        SpringEquilibrium problem;
        bool isLinearized = false;
        std::vector<std::vector<Mat3>> byNode;
    };

    Responses& linearized(PushKind kind);

    ContactNodes* m_nodes;
    const ContactObject* m_mesh;
    std::vector<const Spring*> m_springs;
    double m_seconds;
    /// The nodes count as balanced within this many metres.
    double m_tolerance = 0;
    /// An estimate of the energy that backward Euler has taken from undamped springs, in joules.
    double m_lostEnergy = 0;
    /// Each spring's tension two sub-steps ago, times the square of the sub-step.
    std::vector<double> m_earlierTensions;
    /// How the last solution moved each spring's ends apart.
    std::vector<Vec3> m_lastChanges;
    /// The first is also the problem of the sub-step.
    Responses m_lasting;
    Responses m_impact;
};

} // namespace shoal
