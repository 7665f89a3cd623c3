#include "physics/lasting_contacts.h"

#include "core/random.h"

namespace shoal {
namespace {

/// Shares of the sum of two radii. Some overlap is left, so that a contact lasts from step to step.
constexpr double noticedDepth = 1e-6;
constexpr double allowedDepth = 2e-3;
constexpr double nearbyGap = 0.1;

constexpr int velocityPasses = 40;
constexpr int positionPasses = 16;
constexpr double settledMetresPerSecond = 1e-4;

struct Contact {
    const Mover* a;
    const Mover* b;
    Vec3 normal;
    /// How much faster they part than before; a contact pushes but never pulls.
    double pushed = 0;
};

/// Particles in one place part along a direction that depends only on which they are.
Vec3 normalOf(const Vec3& offset, spatial::Pair pair, const Environment& environment) {
    if (offset != Vec3(0)) {
        return direction(offset);
    }
    Random random(std::uint64_t(pair.a) << 32U | pair.b);
    return random.direction(environment.dimensions);
}

/// A wall takes whatever speed a particle that lies against it is given towards it.
void stopAtWalls(const Mover& mover, const Environment& environment) {
    for (int axis = 0; axis < environment.dimensions && environment.boundary == Boundary::Walls;
         ++axis) {
        const AxisRange range = rangeOf(environment.bounds, axis, mover.radius());
        double& speed = mover.velocity()[axis];
        if (speed < 0 ? mover.position()[axis] <= range.low
                      : mover.position()[axis] >= range.high) {
            speed = 0;
        }
    }
}

void stopClosing(std::vector<Contact>& contacts, const Environment& environment,
                 const Progress& progress) {
    double largest = settledMetresPerSecond;
    for (int pass = 0; pass < velocityPasses && largest >= settledMetresPerSecond; ++pass) {
        progress.checkCancelled();
        largest = 0;
        for (Contact& contact : contacts) {
            const double closing =
                glm::dot(contact.a->velocity() - contact.b->velocity(), contact.normal);
            const double push = std::max(closing, -contact.pushed);
            contact.pushed += push;
            partFasterBy(push, *contact.a, *contact.b, contact.normal);
            stopAtWalls(*contact.a, environment);
            stopAtWalls(*contact.b, environment);
            largest = std::max(largest, std::abs(push));
        }
    }
}

void moveApart(std::span<const Mover> movers, spatial::Pair pair, const Environment& environment) {
    const Mover& a = movers[pair.a];
    const Mover& b = movers[pair.b];
    const Vec3 offset = environment.offset(a.position(), b.position());
    const double excess = (a.radius() + b.radius()) * (1 - allowedDepth) - glm::length(offset);
    if (excess > 0) {
        const Vec3 shift = normalOf(offset, pair, environment) * excess;
        a.position() = keptInside(a.position() - shift * a.shareWith(b), a.radius(), environment);
        b.position() = keptInside(b.position() + shift * b.shareWith(a), b.radius(), environment);
    }
}

} // namespace

void settleContacts(std::span<const Mover> movers, std::span<const spatial::Pair> pairs,
                    const Environment& environment, const Progress& progress) {
    std::vector<Contact> contacts;
    std::vector<spatial::Pair> nearby;
    for (const spatial::Pair pair : pairs) {
        const Mover& a = movers[pair.a];
        const Mover& b = movers[pair.b];
        const Vec3 offset = environment.offset(a.position(), b.position());
        const double apart = glm::length(offset) / (a.radius() + b.radius());
        if (apart < 1 - noticedDepth) {
            contacts.push_back({&a, &b, normalOf(offset, pair, environment)});
        }
        if (apart < 1 + nearbyGap) {
            nearby.push_back(pair);
        }
    }
    if (contacts.empty()) {
        return;
    }
    stopClosing(contacts, environment, progress);
    for (int pass = 0; pass < positionPasses; ++pass) {
        progress.checkCancelled();
        for (const spatial::Pair pair : nearby) {
            moveApart(movers, pair, environment);
        }
    }
}

} // namespace shoal
