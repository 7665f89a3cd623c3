#pragma once

#include "core/progress.h"
#include "physics/contact_laws.h"

#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace shoal {

/// Finds the contact impulses that keep a set of point masses from closing on each other and on
/// surfaces. Each impulse λ pushes but never pulls, and acts only while its contact would otherwise
/// close faster than is allowed:
///
///     λ ≥ 0,   closing ≤ allowed,   λ × (allowed − closing) = 0.
///
/// `relax` is one step of sequential impulses, or projected Gauss-Seidel (Catto, "Iterative
/// Dynamics with Temporal Coherence", 2005). That needs about as many passes as the ratio of the
/// masses, so `converge` accelerates it with Nesterov's momentum, which needs about the square root
/// of that.
struct ImpulseSolver {
    struct Body {
        Vec3 velocity;
        double inverseMass;
    };

    /// A contact between two bodies.
    struct Contact {
        /// Of length 1, from body `a` to body `b`.
        Vec3 normal;
        std::uint32_t a;
        std::uint32_t b;
        /// The impulse that changes the closing speed by 1 m/s, in kilograms.
        double mass = 0;
        /// The closing speed that only takes up the gap, in m/s (a speculative contact).
        double allowed = 0;
        /// In N·s.
        double impulse = 0;
        /// The contact counts as solved when a pass changes its impulse by no more than this.
        double tolerance = 0;
    };

    /// The Coulomb friction of a contact between two bodies.
    struct Friction {
        /// On body `b`, in N·s.
        Vec3 impulse{0};
        double coefficient = 0;
    };

    /// A contact between a body and a wall or an obstacle.
    struct StaticContact {
        /// Of length 1, towards the body.
        Vec3 normal;
        std::uint32_t body;
        Vec3 surfaceVelocity;
        /// Coulomb's coefficient.
        double friction;
        /// These four are as in a Contact.
        double mass = 0;
        double allowed = 0;
        double impulse = 0;
        double tolerance = 0;
        /// A penalty spring lets the body close this much faster for each N·s that it pushes.
        double compliance = 0;
        Vec3 frictionImpulse{0};
    };

    std::vector<Body> bodies;
    std::vector<Contact> contacts;
    /// One for each contact, or none at all if no contact has friction.
    std::vector<Friction> frictions;
    std::vector<StaticContact> staticContacts;

    /// In `converge`, a contact that would need more than this impulse gives way. It then closes
    /// faster than is allowed, by up to its entry in `yieldSpeeds`. Without that list, none gives
    /// way.
    double yieldImpulse = 0;
    std::vector<double> yieldSpeeds;
    /// Beyond this normal impulse, a contact's friction grows no further.
    double maxFrictionLoad = std::numeric_limits<double>::infinity();

    void clear() {
        yieldSpeeds.clear();
        maxFrictionLoad = std::numeric_limits<double>::infinity();
        bodies.clear();
        contacts.clear();
        frictions.clear();
        staticContacts.clear();
    }

    /// These add a contact's present impulse to the velocities, which is a warm start.
    void apply(const Contact& contact) {
        Body& a = bodies[contact.a];
        Body& b = bodies[contact.b];
        a.velocity -= contact.normal * (contact.impulse * a.inverseMass);
        b.velocity += contact.normal * (contact.impulse * b.inverseMass);
    }
    void applyFriction(const Contact& contact, const Vec3& impulse) {
        bodies[contact.a].velocity -= impulse * bodies[contact.a].inverseMass;
        bodies[contact.b].velocity += impulse * bodies[contact.b].inverseMass;
    }
    void apply(const StaticContact& contact) {
        Body& body = bodies[contact.body];
        body.velocity +=
            (contact.normal * contact.impulse + contact.frictionImpulse) * body.inverseMass;
    }

    /// These correct one contact's impulse, and return whether it was already within its tolerance.
    bool relax(Contact& contact) {
        // This is max(wanted, 0) in a form without a branch, since in a heap none is predictable.
        return relax(contact, [](double wanted) { return (wanted + std::abs(wanted)) * 0.5; });
    }
    bool relax(StaticContact& contact);
    /// Does the same for the friction of the contact with that index, if it has any.
    bool relaxFriction(std::size_t index) {
        if (frictions.empty()) {
            return true;
        }
        const Contact& contact = contacts[index];
        Friction& friction = frictions[index];
        const Vec3 slip =
            tangentialPart(bodies[contact.b].velocity - bodies[contact.a].velocity, contact.normal);
        const Vec3 impulse =
            clampLength(friction.impulse - slip * contact.mass,
                        friction.coefficient * std::min(contact.impulse, maxFrictionLoad));
        const Vec3 change = impulse - std::exchange(friction.impulse, impulse);
        applyFriction(contact, change);
        return lengthSquared(change) <= contact.tolerance * contact.tolerance;
    }

    double closingSpeed(const Contact& contact) const {
        return glm::dot(bodies[contact.a].velocity - bodies[contact.b].velocity, contact.normal);
    }

    /// Whether the contact now closes no faster than it may, to within its tolerance. A pass can
    /// change little at a contact, and yet leave it closing through the changes at its neighbours.
    bool holds(const Contact& contact, double yieldSpeed = 0) const {
        return (closingSpeed(contact) - contact.allowed - yieldSpeed) * contact.mass <=
               contact.tolerance;
    }

    /// Solves all contacts to their tolerances, starting from their present impulses, which must
    /// not have been applied yet. Returns false if that takes too long, as it does when there is no
    /// solution. Even then the impulses create no energy.
    bool converge(const Progress& progress);

private:
    /// `project` turns the impulse that would leave just the allowed closing speed into the new
    /// one.
    template <class Project>
    bool relax(Contact& contact, Project project) {
        Body& a = bodies[contact.a];
        Body& b = bodies[contact.b];
        const double impulse =
            project(contact.impulse + (closingSpeed(contact) - contact.allowed) * contact.mass);
        const double change = impulse - std::exchange(contact.impulse, impulse);
        const Vec3 push = contact.normal * change;
        a.velocity -= push * a.inverseMass;
        b.velocity += push * b.inverseMass;
        return std::abs(change) <= contact.tolerance;
    }

    bool relaxWithYield(std::size_t index);
    template <class Visit>
    void forEachImpulse(Visit visit);
    void applyAllTo(std::span<const Body> free);
    void rescale(std::span<const Body> free, double maxFactor);
    bool sweepBothWays();
    int passLimit() const;
};

} // namespace shoal
