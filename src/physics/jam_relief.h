#pragma once

#include "physics/colliding_body.h"
#include "physics/impulse_solver.h"

namespace shoal {

/// Lets a cluster give way a little if a moving obstacle pushes on it. Perfectly rigid spheres
/// would lock into arches against the obstacle, and shoot out of those at any speed. So a contact
/// that would bear more than the whole cluster's weight yields instead, until it overlaps by 2 %.
/// Real grains also roll out of such arches. So friction stops growing at twice the load that a
/// contact at the foot of the heap would bear.
///
/// `bodyOf(i)` returns the CollidingBody of the solver's body i, and `gapOf(i)` the gap of its
/// contact i. The impulses are for a time of `seconds`.
template <class BodyOf, class GapOf>
void allowYielding(ImpulseSolver& solver, double seconds, BodyOf bodyOf, GapOf gapOf) {
    constexpr double yieldDepth = 0.02;
    if (std::ranges::none_of(solver.staticContacts,
                             [](const ImpulseSolver::StaticContact& contact) {
                                 return contact.surfaceVelocity != Vec3(0);
                             })) {
        return;
    }
    solver.yieldImpulse = 0;
    for (std::size_t i = 0; i < solver.bodies.size(); ++i) {
        const CollidingBody& body = bodyOf(i);
        // The margin keeps a stack on a lift from yielding under its own weight.
        solver.yieldImpulse +=
            1.25 * body.stepSpeed * (seconds / body.step) / body.group->inverseMass;
    }
    for (std::size_t i = 0; i < solver.contacts.size(); ++i) {
        const double size =
            contactSizeOf(bodyOf(solver.contacts[i].a), bodyOf(solver.contacts[i].b));
        solver.yieldSpeeds.push_back(std::max(0.0, yieldDepth * size + std::min(gapOf(i), 0.0)) /
                                     seconds);
    }
    solver.maxFrictionLoad = 2 * solver.yieldImpulse / std::sqrt(double(solver.bodies.size()));
}

} // namespace shoal
