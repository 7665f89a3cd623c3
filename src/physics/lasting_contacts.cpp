#include "physics/lasting_contacts.h"

#include "core/random.h"

#include <utility>

namespace shoal {
namespace {

/// Shares of the sum of two radii.
constexpr double allowedDepth = 2e-3;
constexpr double nearbyGap = 0.02;

constexpr float removedShare = 0.2F;
constexpr int velocityPasses = 2;
/// A deep heap, or one under a heavy load, sinks as it takes the weight and is slow to rise again.
/// While any pair is in deeper than this, the solver works harder.
constexpr double troublingDepth = 0.008;
constexpr int troubledVelocityPasses = 8;
constexpr int troubledPositionPasses = 3;
constexpr float troubledRemovedShare = 0.7F;
/// Keeps particles that were born inside each other from bursting apart.
constexpr float mostSlopsRemoved = 3;

/// Particles in one place part along a direction that depends only on which they are.
Vec3 anyNormal(spatial::Pair pair, const Environment& environment) {
    return Random(std::uint64_t(pair.a) << 32U | pair.b).direction(environment.dimensions);
}

/// max(x, 0), exactly, in a form that no compiler turns into a branch. In a heap none is
/// predictable.
float positivePart(float x) {
    return (x + std::abs(x)) * 0.5F;
}

} // namespace

void ContactSolver::choose(std::span<const Mover> movers, std::span<const spatial::Pair> pairs,
                           std::span<const CachedImpulse> contactCache,
                           const Surroundings& surroundings, double time, double seconds,
                           std::vector<spatial::Pair>& loose) {
    const Environment& environment = surroundings.environment();
    m_contacts.clear();
    m_isMember.assign(movers.size(), 0);
    m_chosenAt = time;
    m_troubled = false;
    m_seconds = 1;
    loose.clear();
    auto old = contactCache.begin();
    for (const spatial::Pair pair : pairs) {
        const Mover& a = movers[pair.a];
        const Mover& b = movers[pair.b];
        const auto keys = std::pair(a.key, b.key);
        while (old != contactCache.end() && std::pair(old->a, old->b) < keys) {
            ++old;
        }
        const bool known = old != contactCache.end() && std::pair(old->a, old->b) == keys;
        const double parting = known ? (old++)->parting : 0;
        const Vec3 offset = environment.offset(a.course.position, b.course.position);
        const double reach = a.radius + b.radius;
        const bool sunken = lengthSquared(offset) < reach * reach * (1 - 2 * sunkenDepth);
        if (a.restitutionWith(b) == 1 && parting == 0 && !sunken) {
            loose.push_back(pair);
            continue;
        }
        const double distance = glm::length(offset);
        const Vec3 normal = distance > 0 ? offset * (1 / distance) : anyNormal(pair, environment);
        const double closing = glm::dot(a.course.velocity - b.course.velocity, normal);
        const bool near =
            distance - reach < nearbyGap * reach + positivePart(float(closing)) * seconds;
        const bool slow =
            std::abs(closing) < a.restingSpeed || std::abs(closing) < leaningSpeed(a, b, seconds);
        if ((near && slow) || sunken) {
            m_isMember[pair.a] = m_isMember[pair.b] = 1;
            m_troubled |= parting > 0 && distance < reach * (1 - troublingDepth);
            m_contacts.push_back({toFloats(normal), pair.a, pair.b, float(distance - reach),
                                  float(allowedDepth * reach), float(a.shareWith(b)), 0,
                                  float(parting)});
        } else {
            loose.push_back(pair);
        }
    }
    m_members.clear();
    for (Slot slot = 0; !m_contacts.empty() && slot < movers.size(); ++slot) {
        if (m_isMember[slot] != 0) {
            m_members.push_back({slot, movers[slot].course.position});
        }
    }
    findFootings(movers, surroundings, seconds);
}

void ContactSolver::findFootings(std::span<const Mover> movers, const Surroundings& surroundings,
                                 double seconds) {
    m_footings.clear();
    std::vector<ContactPlane> touches;
    for (const auto& [slot, start] : m_members) {
        const Mover& mover = movers[slot];
        const ParticleMaterial& material = mover.kind->material;
        // As far as the others can shift it in one sub-step, more or less.
        const double travel = mover.radius / 2;
        if (surroundings.isClear(start, mover.radius + travel) || isSoft(material)) {
            continue;
        }
        surroundings.findContactPlanes(start, mover.radius, travel, m_chosenAt, seconds, touches);
        for (const ContactPlane& touch : touches) {
            const double closing = glm::dot(touch.velocity - mover.course.velocity, touch.normal);
            if (closing <= 0 || material.restitution * closing <= mover.restingSpeed) {
                m_footings.push_back({slot, material.friction, touch.gap, 0, {touch}});
            }
        }
    }
}

void ContactSolver::solve(std::span<Mover> movers, double time, double seconds) {
    const auto freeVelocityOf = [seconds](const Mover& mover) {
        return mover.course.velocity + mover.pull * seconds;
    };
    m_velocities.resize(movers.size());
    m_shifts.resize(movers.size());
    for (const auto& [slot, start] : m_members) {
        m_shifts[slot] = toFloats(movers[slot].course.position - start);
        m_velocities[slot] = toFloats(freeVelocityOf(movers[slot]));
    }
    for (int pass = 0; m_troubled && pass < troubledPositionPasses; ++pass) {
        moveApart();
        prepareFootings(time - m_chosenAt, seconds);
    }
    prepareContacts(seconds);
    prepareFootings(time - m_chosenAt, seconds);
    solveFootings();
    for (int pass = 0; pass < (m_troubled ? troubledVelocityPasses : velocityPasses); ++pass) {
        solveContacts();
        solveFootings();
    }
    for (const auto& [slot, start] : m_members) {
        Mover& mover = movers[slot];
        mover.course.position +=
            toDoubles(m_shifts[slot] - toFloats(mover.course.position - start));
        const Vec3 velocity = freeVelocityOf(mover);
        // The others keep their exact parabolas.
        if (const Floats change = m_velocities[slot] - toFloats(velocity);
            dot(change, change) > 0) {
            mover.course.velocity = velocity + toDoubles(change);
            mover.pull = Vec3(0);
            mover.leans = true;
        }
    }
}

/// From several parts of the list in turn. Contacts that follow each other share a mover, so each
/// would have to wait for the one before.
template <class Visit>
void ContactSolver::forEachContact(Visit visit) {
    constexpr std::size_t parts = 8;
    const std::span contacts(m_contacts);
    const std::size_t length = contacts.size() / parts;
    for (std::size_t i = 0; i < length; ++i) {
        for (std::size_t part = 0; part < parts; ++part) {
            visit(contacts[part * length + i]);
        }
    }
    for (Contact& contact : contacts.subspan(parts * length)) {
        visit(contact);
    }
}

void ContactSolver::moveApart() {
    forEachContact([shifts = m_shifts.data()](const Contact& contact) {
        const Floats a = shifts[contact.a];
        const Floats b = shifts[contact.b];
        const float excess = positivePart(dot(a - b, contact.normal) - contact.gap - contact.slop);
        const Floats change = contact.normal * std::min(troubledRemovedShare * excess,
                                                        mostSlopsRemoved * contact.slop);
        const Floats share = change * contact.share;

        shifts[contact.a] = a - share;
        shifts[contact.b] = b + (change - share);
    });
}

/// Removes some overlap, and pushes as in the last sub-step.
void ContactSolver::prepareContacts(double seconds) {
    const auto rescale = float(seconds / std::exchange(m_seconds, seconds));
    const auto perSecond = float(1 / seconds);
    forEachContact([=, shifts = m_shifts.data(), velocities = m_velocities.data()](Contact& each) {
        const Contact contact = each;
        const Floats back = contact.normal * -contact.share;
        const Floats forth = contact.normal + back;
        const float gap = contact.gap + dot(shifts[contact.b] - shifts[contact.a], contact.normal);
        const float removed = removedShare * positivePart(-gap - contact.slop);
        const float push = contact.push * rescale;
        shifts[contact.a] += back * removed;
        shifts[contact.b] += forth * removed;
        velocities[contact.a] += back * push;
        velocities[contact.b] += forth * push;
        each.allowed = positivePart(gap) * perSecond;
        each.push = push;
    });
}

/// A footing needs no memory: solved first, it finds its whole load at once.
void ContactSolver::prepareFootings(double elapsed, double seconds) {
    for (Footing& footing : m_footings) {
        const ContactPlane& touch = footing.support.touch;
        const double gap =
            footing.gap +
            glm::dot(toDoubles(m_shifts[footing.slot]) - touch.velocity * elapsed, touch.normal);
        m_shifts[footing.slot] -= toFloats(touch.normal * std::min(gap, 0.0));
        footing.allowed = std::max(gap, 0.0) / seconds;
        footing.support.pushed = 0;
        footing.support.rubbed = Vec3(0);
    }
}

void ContactSolver::solveFootings() {
    for (Footing& footing : m_footings) {
        Vec3 velocity = toDoubles(m_velocities[footing.slot]);
        footing.support.solve(velocity, footing.friction, footing.allowed);
        m_velocities[footing.slot] = toFloats(velocity);
    }
}

void ContactSolver::solveContacts() {
    forEachContact([velocities = m_velocities.data()](Contact& each) {
        const Contact contact = each;
        const Floats a = velocities[contact.a];
        const Floats b = velocities[contact.b];
        const float push =
            positivePart(dot(a - b, contact.normal) + (contact.push - contact.allowed));
        const Floats change = contact.normal * (push - contact.push);
        const Floats share = change * contact.share;
        velocities[contact.a] = a - share;
        velocities[contact.b] = b + (change - share);
        each.push = push;
    });
}

/// Also those that do not push, so that the next list nearly matches this one.
void ContactSolver::remember(std::span<const Mover> movers,
                             std::vector<CachedImpulse>& contactCache) const {
    const double perSecond = 1 / m_seconds;
    contactCache.resize(m_contacts.size());
    std::ranges::transform(m_contacts, contactCache.begin(), [&](const Contact& contact) {
        return CachedImpulse{movers[contact.a].key, movers[contact.b].key,
                             contact.push * perSecond};
    });
}

} // namespace shoal
