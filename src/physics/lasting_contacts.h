#pragma once

#include "physics/mover.h"
#include "spatial/body.h"

namespace shoal {

/// Deals with the pairs that impacts cannot: those that lean on each other, or began inside each
/// other. It keeps arrays from step to step, but no result depends on them.
///
/// In each sub-step every contact pushes just enough that its pair does not close. The pushes are
/// found by Gauss-Seidel from those of the last sub-step, so a heap's weight takes many sub-steps
/// to reach the floor and then stays there. Overlap is removed by moving, which adds no speed.
///
/// It works out only changes, which are small, so floats are enough wherever the heap is.
class ContactSolver {
public:
    /// Picks the contacts for the `seconds` from `time` out of the pairs, which are in order, and
    /// lists the rest as `loose`. Their normals hold for all that time.
    void choose(std::span<const Mover> movers, std::span<const spatial::Pair> pairs,
                std::span<const CachedImpulse> contactCache, const Surroundings& surroundings,
                double time, double seconds, std::vector<spatial::Pair>& loose);
    bool empty() const { return m_contacts.empty(); }

    /// For a sub-step of `seconds` from `time`. A mover that is pushed comes to lean.
    void solve(std::span<Mover> movers, double time, double seconds);

    void remember(std::span<const Mover> movers, std::vector<CachedImpulse>& contactCache) const;

private:
    using Slot = spatial::Slot;
    /// x, y, z and 0, in one of the processor's registers.
    using Floats = float __attribute__((vector_size(16)));

    struct Contact {
        Floats normal;
        Slot a;
        Slot b;
        /// When it was chosen.
        float gap;
        /// The overlap that is left, so that it lasts.
        float slop;
        /// How much of a change falls to a.
        float share;
        /// The closing speed that only takes up the gap.
        float allowed;
        /// The speed at which the push parts them in one sub-step.
        float push;
    };
    /// A mover that has a contact.
    struct Member {
        Slot slot;
        /// Where it was when the contacts were chosen.
        Vec3 start;
    };
    struct Footing {
        Slot slot;
        double friction;
        /// When it was chosen.
        double gap;
        double allowed;
        Support support;
    };

    static Floats toFloats(const Vec3& vector) {
        return Floats{float(vector.x), float(vector.y), float(vector.z), 0};
    }
    static Vec3 toDoubles(Floats vector) { return {vector[0], vector[1], vector[2]}; }
    static float dot(Floats a, Floats b) {
        const Floats product = a * b;
        return product[0] + product[1] + product[2];
    }

    void findFootings(std::span<const Mover> movers, const Surroundings& surroundings,
                      double seconds);
    template <class Visit>
    void forEachContact(Visit visit);
    void moveApart();
    void prepareContacts(double seconds);
    void prepareFootings(double elapsed, double seconds);
    void solveFootings();
    void solveContacts();

    std::vector<Contact> m_contacts;
    std::vector<Member> m_members;
    std::vector<Footing> m_footings;
    /// By slot. A shift is from the member's start.
    std::vector<std::uint8_t> m_isMember;
    std::vector<Floats> m_velocities;
    std::vector<Floats> m_shifts;
    double m_chosenAt = 0;
    bool m_troubled = false;
    /// The sub-step that the pushes are for.
    double m_seconds = 1;
};

} // namespace shoal
