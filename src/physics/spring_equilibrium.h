#pragma once

#include "physics/block_cholesky.h"

namespace shoal {

/// Finds the displacements u at which the forces on a mesh's nodes balance. Each stage of an
/// implicit integrator is such a problem, in which inertia pulls each node towards a target:
///
///     weight × (target − u) + tensions + contact forces = 0.
///
/// It uses Newton's method. The tensions and the contact forces are unknowns of their own, because
/// working a tension out from a length would multiply the error of that length by the stiffness.
/// One factorization serves for as long as the iteration converges quickly with it.
class SpringEquilibrium {
public:
    struct Node {
        /// The mass divided by the square of the stage's time step, in N/m. It is 0 for a node
        /// whose displacement is prescribed.
        double weight = 0;
        Vec3 target{0};
        /// The first guess, and afterwards the solution.
        Vec3 displacement{0};
    };

    /// Its tension is `preload` + `stiffness` × (how much the displacements lengthen it).
    struct Link {
        std::uint32_t a;
        std::uint32_t b;
        /// From node a to node b before they are displaced.
        Vec3 offset{0};
        double stiffness = 0;
        double preload = 0;
        /// Whether its rest length is 0. It then has no direction of its own, and acts as a hinge.
        bool isHinge = false;
        /// The first guess, and afterwards the solution.
        double tension = 0;
        /// How much the solution lengthens it, in metres.
        double lengthening = 0;
    };

    enum class ContactState { Open, Sticking, Sliding };

    /// Keeps `normal` · u ≥ `minimum` for one node, with Coulomb friction.
    struct Contact {
        std::uint32_t node;
        Vec3 normal;
        double friction = 0;
        double minimum = 0;
        /// The displacement at which the node does not slip.
        Vec3 anchor{0};
        /// These three are the first guess, and afterwards the solution. The forces are in newtons.
        ContactState state = ContactState::Open;
        double push = 0;
        Vec3 frictionForce{0};
    };

    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Contact> contacts;

    /// Must be called after the nodes and links have been listed, and before the first `solve`.
    void setTopology();

    /// Iterates until no node moves by more than `tolerance` metres, and returns whether that
    /// happened.
    bool solve(double tolerance);

    /// Factors the matrix at the present displacements, for the two functions that follow.
    void linearize();
    /// Replaces further forces on the nodes by the displacements that they would cause.
    void respond(std::span<Vec3> forces) const;
    /// Returns the further force on a link's node a, if the link were that much longer.
    Vec3 pullOf(std::size_t link, double lengthening) const {
        return m_linkModels[link].direction * (m_linkModels[link].stiffness * lengthening);
    }

private:
    /// A link as the factored matrix has it.
    struct LinkModel {
        Vec3 direction{0};
        double stiffness = 0;
    };
    /// A link at the present displacements.
    struct LinkShape {
        Vec3 direction;
        double length;
        /// The change of tension that would satisfy it without any further displacement.
        double shortfall;
    };
    /// A closed contact as the factored matrix has it.
    struct ContactModel {
        std::uint32_t node;
        Vec3 normal;
        ContactState state;
        /// How hard friction resists a turn of the sliding direction, in N/m.
        double turnStiffness;
    };

    void limitStiffness();
    void measureLinks();
    ContactModel modelOf(std::size_t index) const;
    bool matrixIsCurrent() const;
    void factor();
    bool assembleAndFactor(bool keepsCompression);
    void findCorrections();
    double applyCorrections();
    bool updateContacts(double tolerance, int iteration);

    BlockCholesky m_matrix;
    bool m_isFactored = false;
    /// Whether compressed links have made the matrix indefinite since the topology was set.
    bool m_buckles = false;
    /// No link is stiffer than this in the matrix, or rounding would lose the masses beside it.
    double m_maxStiffness = 0;
    std::vector<double> m_factoredWeights;
    std::vector<LinkModel> m_linkModels;
    std::vector<ContactModel> m_contactModels;
    std::vector<LinkShape> m_shapes;
    /// For each contact, the most that its friction can be, in newtons.
    std::vector<double> m_frictionLimits;
    std::vector<Vec3> m_corrections;
};

} // namespace shoal
