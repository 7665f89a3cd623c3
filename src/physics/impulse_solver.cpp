#include "physics/impulse_solver.h"

namespace shoal {
namespace {

/// One call of `converge` relaxes contacts no more often than this, unless there are so many that
/// it would then get fewer than `minPasses`.
constexpr double maxRelaxations = 3e7;
constexpr double minPasses = 200;
/// The passes that it gets for each unit of √(total mass / lightest mass).
constexpr double passesPerRoot = 40;

} // namespace

bool ImpulseSolver::relax(StaticContact& contact) {
    Body& body = bodies[contact.body];
    const double excess = glm::dot(contact.surfaceVelocity - body.velocity, contact.normal) -
                          contact.allowed - contact.compliance * contact.impulse;
    const double change = std::max(excess * contact.mass, -contact.impulse);
    contact.impulse += change;
    body.velocity += contact.normal * (change * body.inverseMass);
    if (contact.friction == 0) {
        return std::abs(change) <= contact.tolerance;
    }
    const Vec3 slip = tangentialPart(body.velocity - contact.surfaceVelocity, contact.normal);
    const Vec3 friction =
        clampLength(contact.frictionImpulse - slip * (1 / body.inverseMass),
                    contact.friction * std::min(contact.impulse, maxFrictionLoad));
    const Vec3 frictionChange = friction - std::exchange(contact.frictionImpulse, friction);
    body.velocity += frictionChange * body.inverseMass;
    return change * change + lengthSquared(frictionChange) <= contact.tolerance * contact.tolerance;
}

/// Calls `visit(impulse, weight)` for each scalar unknown. The weight turns its square into energy.
template <class Visit>
void ImpulseSolver::forEachImpulse(Visit visit) {
    for (Contact& contact : contacts) {
        visit(contact.impulse, bodies[contact.a].inverseMass + bodies[contact.b].inverseMass);
    }
    for (std::size_t i = 0; i < frictions.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis) {
            visit(frictions[i].impulse[axis], 1 / contacts[i].mass);
        }
    }
    for (StaticContact& contact : staticContacts) {
        const double weight = bodies[contact.body].inverseMass;
        visit(contact.impulse, weight);
        for (int axis = 0; axis < 3 && contact.friction > 0; ++axis) {
            visit(contact.frictionImpulse[axis], weight);
        }
    }
}

/// Working the velocities out afresh keeps rounding errors from being accelerated too.
void ImpulseSolver::applyAllTo(std::span<const Body> free) {
    std::ranges::copy(free, bodies.begin());
    for (const Contact& contact : contacts) {
        apply(contact);
    }
    for (std::size_t i = 0; i < frictions.size(); ++i) {
        applyFriction(contacts[i], frictions[i].impulse);
    }
    for (const StaticContact& contact : staticContacts) {
        apply(contact);
    }
}

/// Multiplies all impulses by the one factor that leaves the least kinetic energy. That is an exact
/// line search, along the direction in which Gauss-Seidel is slowest.
void ImpulseSolver::rescale(std::span<const Body> free, double maxFactor) {
    applyAllTo(free);
    double linear = 0;
    double quadratic = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        quadratic += lengthSquared(bodies[i].velocity - free[i].velocity) / free[i].inverseMass;
    }
    for (const Contact& contact : contacts) {
        const Vec3 relative = free[contact.a].velocity - free[contact.b].velocity;
        linear += contact.impulse * (glm::dot(relative, contact.normal) - contact.allowed);
    }
    for (std::size_t i = 0; i < frictions.size(); ++i) {
        linear += glm::dot(free[contacts[i].a].velocity - free[contacts[i].b].velocity,
                           frictions[i].impulse);
    }
    for (const StaticContact& contact : staticContacts) {
        const Vec3 relative = contact.surfaceVelocity - free[contact.body].velocity;
        linear += contact.impulse * (glm::dot(relative, contact.normal) - contact.allowed) +
                  glm::dot(relative, contact.frictionImpulse);
        quadratic += contact.compliance * contact.impulse * contact.impulse;
    }
    const double factor = quadratic > 0 ? std::clamp(linear / quadratic, 0.0, maxFactor) : 1;
    forEachImpulse([factor](double& impulse, double /*weight*/) { impulse *= factor; });
}

inline bool ImpulseSolver::relaxWithYield(std::size_t index) {
    Contact& contact = contacts[index];
    const double spared = yieldSpeeds.empty() ? 0 : yieldSpeeds[index] * contact.mass;
    const bool wasSolved = relax(contact, [&](double wanted) {
        return std::max(std::max(std::min(wanted, yieldImpulse), wanted - spared), 0.0);
    });
    // A cluster that yields is only kept from overlapping, so its friction need not settle.
    return (relaxFriction(index) || !yieldSpeeds.empty()) && wasSolved;
}

/// Momentum is stable only on a symmetric sweep. The surfaces come last, so that they always hold.
bool ImpulseSolver::sweepBothWays() {
    bool solved = true;
    for (std::size_t i = staticContacts.size(); i-- > 0;) {
        solved &= relax(staticContacts[i]);
    }
    for (std::size_t i = contacts.size(); i-- > 0;) {
        solved &= relaxWithYield(i);
    }
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        solved &= relaxWithYield(i);
    }
    for (StaticContact& contact : staticContacts) {
        solved &= relax(contact);
    }
    for (std::size_t i = 0; solved && i < contacts.size(); ++i) {
        solved = holds(contacts[i], yieldSpeeds.empty() ? 0 : yieldSpeeds[i]);
    }
    return solved;
}

int ImpulseSolver::passLimit() const {
    double totalMass = 0;
    double lightestInverse = 0;
    for (const Body& body : bodies) {
        totalMass += 1 / body.inverseMass;
        lightestInverse = std::max(lightestInverse, body.inverseMass);
    }
    const double needed = minPasses + passesPerRoot * std::sqrt(totalMass * lightestInverse);
    const double affordable =
        maxRelaxations / double(2 * (contacts.size() + staticContacts.size()));
    return int(std::max(minPasses, std::min(needed, affordable)));
}

/// The momentum starts again from nothing whenever a sweep works against it (O'Donoghue and Candès,
/// "Adaptive Restart for Accelerated Gradient Schemes", 2015).
bool ImpulseSolver::converge(const Progress& progress) {
    constexpr double maxWarmStartFactor = 4;
    const std::vector<Body> free = bodies;
    rescale(free, maxWarmStartFactor);
    // The impulses before the latest sweep, and after the sweep before that.
    std::vector<double> guess;
    forEachImpulse([&](double impulse, double /*weight*/) { guess.push_back(impulse); });
    std::vector<double> previous = guess;
    const int limit = passLimit();
    for (int pass = 1, run = 0;; ++pass) {
        progress.checkCancelled();
        applyAllTo(free);
        if (sweepBothWays()) {
            return true;
        }
        if (pass == limit) {
            break;
        }
        double agreement = 0;
        std::size_t i = 0;
        forEachImpulse([&](double impulse, double weight) {
            agreement += (impulse - guess[i]) * (impulse - previous[i]) * weight;
            ++i;
        });
        run = agreement > 0 ? run + 1 : 0;
        const double momentum = run / (run + 3.0);
        i = 0;
        forEachImpulse([&](double& impulse, double /*weight*/) {
            const double step = impulse - std::exchange(previous[i], impulse);
            impulse += momentum * step;
            guess[i++] = impulse;
        });
    }
    rescale(free, 1);
    applyAllTo(free);
    return false;
}

} // namespace shoal
