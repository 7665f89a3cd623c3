#include "physics/joint_impacts.h"

#include "physics/disjoint_sets.h"
#include "physics/jam_relief.h"

namespace shoal {
namespace {

using spatial::Pair;
using spatial::Slot;

/// Simultaneous impacts are solved to this share of their fastest closing speed.
constexpr double bounceTolerance = 1e-12;
/// A gap of up to this share of a contact's size counts as closed in a collapse.
constexpr double closedGap = 0.001;

std::uint32_t indexIn(std::span<const Slot> slots, Slot slot) {
    return std::uint32_t(std::ranges::lower_bound(slots, slot) - slots.begin());
}

/// Sets up the contacts without tolerances, and with no closing speed allowed.
ImpulseSolver solverFor(std::span<const CollidingBody> bodies, std::span<const Slot> slots,
                        std::span<const Pair> pairs, const Environment& environment) {
    ImpulseSolver solver;
    for (const Slot slot : slots) {
        solver.bodies.push_back({bodies[slot].state.velocity, bodies[slot].group->inverseMass});
    }
    for (const Pair pair : pairs) {
        const CollidingBody& a = bodies[pair.a];
        const CollidingBody& b = bodies[pair.b];
        solver.contacts.push_back(
            {direction(environment.offset(a.state.position, b.state.position)),
             indexIn(slots, pair.a), indexIn(slots, pair.b),
             1 / (a.group->inverseMass + b.group->inverseMass)});
    }
    return solver;
}

void bounceConnected(std::span<CollidingBody> bodies, std::span<const Pair> pairs,
                     const Environment& environment, const Progress& progress) {
    const std::vector<Slot> slots = slotsOf(pairs);
    ImpulseSolver solver = solverFor(bodies, slots, pairs, environment);
    double restitution = 1;
    double fastest = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const CollidingBody& a = bodies[pairs[i].a];
        const CollidingBody& b = bodies[pairs[i].b];
        restitution = std::min(restitution, restitutionOf(a, b));
        fastest = std::max(fastest, glm::length(a.state.velocity) + glm::length(b.state.velocity));
    }
    for (ImpulseSolver::Contact& contact : solver.contacts) {
        contact.tolerance = bounceTolerance * fastest * contact.mass;
    }
    solver.converge(progress);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        Vec3& velocity = bodies[slots[i]].state.velocity;
        velocity += (solver.bodies[i].velocity - velocity) * (1 + restitution);
    }
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const ImpulseSolver::Contact& contact = solver.contacts[i];
        applyImpactFriction(bodies[pairs[i].a], bodies[pairs[i].b], contact.normal,
                            (1 + restitution) * contact.impulse);
    }
}

} // namespace

std::vector<Slot> slotsOf(std::span<const Pair> pairs) {
    std::vector<Slot> slots;
    for (const Pair pair : pairs) {
        slots.insert(slots.end(), {pair.a, pair.b});
    }
    std::ranges::sort(slots);
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

void bounceTogether(std::span<CollidingBody> bodies, std::span<const Pair> pairs,
                    const Environment& environment, const Progress& progress) {
    const std::vector<Slot> slots = slotsOf(pairs);
    DisjointSets groups;
    groups.reset(slots.size());
    for (const Pair pair : pairs) {
        groups.unite(indexIn(slots, pair.a), indexIn(slots, pair.b));
    }
    std::vector<std::vector<Pair>> pairsByRoot(slots.size());
    for (const Pair pair : pairs) {
        pairsByRoot[groups.findRoot(indexIn(slots, pair.a))].push_back(pair);
    }
    for (const std::vector<Pair>& connected : pairsByRoot) {
        if (!connected.empty()) {
            bounceConnected(bodies, connected, environment, progress);
        }
    }
}

std::vector<double> resolveCollapse(std::span<CollidingBody> bodies, const Collapse& collapse,
                                    const Surroundings& surroundings, const Progress& progress) {
    const Environment& environment = surroundings.environment();
    const std::vector<Slot> slots = slotsOf(collapse.pairs);
    ImpulseSolver solver = solverFor(bodies, slots, collapse.pairs, environment);
    const auto allowedBy = [&](double gap, double size) {
        return std::max(0.0, gap - closedGap * size) / collapse.seconds;
    };
    const double tolerance = collapse.tolerance;
    std::vector<double> gaps;
    for (ImpulseSolver::Contact& contact : solver.contacts) {
        const CollidingBody& a = bodies[slots[contact.a]];
        const CollidingBody& b = bodies[slots[contact.b]];
        const double distance = glm::length(environment.offset(a.state.position, b.state.position));
        gaps.push_back(distance - a.radius - b.radius);
        contact.allowed = allowedBy(gaps.back(), contactSizeOf(a, b));
        contact.tolerance = tolerance * contact.mass;
        solver.frictions.push_back({.coefficient = frictionOf(a, b)});
    }
    if (std::ranges::count(solver.frictions, 0, &ImpulseSolver::Friction::coefficient) ==
        std::ssize(solver.frictions)) {
        solver.frictions.clear();
    }
    std::vector<ContactPlane> planes;
    for (std::uint32_t i = 0; i < slots.size(); ++i) {
        const CollidingBody& body = bodies[slots[i]];
        const ParticleMaterial& material = body.group->material;
        const double radius = hardRadius(material);
        if (surroundings.isClear(body.state.position, 1.5 * radius)) {
            continue;
        }
        surroundings.findContactPlanes(
            {body.state.position, radius, radius / 2, collapse.time, collapse.seconds}, planes);
        for (const ContactPlane& plane : planes) {
            if (!isSoft(material) || !plane.isWall()) {
                solver.staticContacts.push_back({.normal = plane.normal,
                                                 .body = i,
                                                 .surfaceVelocity = plane.velocity,
                                                 .friction = material.friction,
                                                 .mass = material.mass,
                                                 .allowed = allowedBy(plane.gap, 2 * radius),
                                                 .tolerance = tolerance * material.mass});
            }
        }
    }
    allowYielding(
        solver, collapse.seconds,
        [&](std::size_t i) -> const CollidingBody& { return bodies[slots[i]]; },
        [&](std::size_t i) { return gaps[i]; });
    solver.converge(progress);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        bodies[slots[i]].state.velocity = solver.bodies[i].velocity;
    }
    std::vector<double> sinking(slots.size());
    for (const ImpulseSolver::Contact& contact : solver.contacts) {
        for (const std::uint32_t end : {contact.a, contact.b}) {
            sinking[end] = std::max(sinking[end], solver.closingSpeed(contact) - contact.allowed);
        }
    }
    return sinking;
}

} // namespace shoal
