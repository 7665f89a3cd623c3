#include "physics/contact/contact_solver.h"

#include "core/stopwatch.h"
#include "physics/contact/contact_impacts.h"
#include "physics/divergence.h"
#include "physics/mouse_joints.h"
#include "physics/passes.h"

#include <atomic>

namespace shoal {
namespace {

/// Objects that touch each other take at least this many sub-steps in 1/60 s. For fast bodies they
/// take more, up to so many sub-steps × (nodes + springs).
constexpr double minSharedSubsteps = 20;
constexpr double maxSharedWork = 100'000;
/// Where that is affordable, a body travels at most this share of its size in a sub-step.
constexpr double maxStrideShare = 0.25;

/// The candidates are found for as long as the typical node takes to travel this share of its size
/// relative to the others, and for at least so many sub-steps.
constexpr double reachTravelShare = 0.4;
constexpr double minReachSubsteps = 4;
/// A cloth has so many features near each other that it pays to search more often, and less far.
constexpr double clothReachFactor = 0.5;
/// A node's reach is this share of its size, plus its own and the typical travel times these
/// factors.
constexpr double reachMarginShare = 0.05;
constexpr double ownTravelFactor = 1.25;
constexpr double typicalTravelFactor = 0.5;

/// A body that a moving obstacle has pressed this share of a thickness into something is crushed.
constexpr double crushedDepthShare = 0.05;

/// The nodes that are in no candidate are checked against their reach once in this many sub-steps.
constexpr int substepsPerFullCheck = 4;

} // namespace

void ContactSolver::begin(const Island& island) {
    m_island = &island;
    m_integrator.prepareMeshes(island);
    for (std::size_t index = 0; index < island.batches.size(); ++index) {
        aimMouseJoints(island, index);
    }
    m_nodes.load(island);
    m_allNodes.resize(m_nodes.size());
    std::iota(m_allNodes.begin(), m_allNodes.end(), 0U);
    m_seconds = chooseSubstep();
    while (m_cloths.size() < m_nodes.objects.size()) {
        m_cloths.emplace_back();
    }
    for (std::size_t index = 0; index < m_nodes.objects.size(); ++index) {
        if (const ContactObject& object = m_nodes.objects[index]; object.isCloth()) {
            m_cloths[index].load(*object.batch, *object.surroundings, m_seconds);
        }
    }
    m_integrator.begin(m_nodes, m_seconds);
    m_constraints = {};
    m_reach.begin = m_reach.seconds = 0;
    m_substepsDone = 0;
    m_contactSeconds = 0;
}

double ContactSolver::chooseSubstep() const {
    const double interval = m_island->surroundings->seconds();
    double needed = interval;
    double elements = 0;
    double smallest = std::numeric_limits<double>::infinity();
    for (const ContactObject& object : m_nodes.objects) {
        elements += double(m_nodes.patchCount(object));
        smallest = std::min(smallest, object.size);
        if (object.isCloth()) {
            needed = std::min(needed, resolutionOf(*object.batch, *object.surroundings).substep);
        }
    }
    if (m_nodes.objects.size() > 1 || !m_nodes.objects.front().isCloth()) {
        double wanted = interval;
        for (NodeIndex node = 0; node < m_nodes.size(); ++node) {
            const ContactObject& object = m_nodes.objectOf(node);
            const double stride =
                maxStrideShare * (object.isCloth() ? object.size : object.size + smallest);
            const double squaredSpeed = lengthSquared(m_nodes.particles[node]->velocity);
            wanted = squaredSpeed * wanted * wanted > stride * stride
                         ? stride / std::sqrt(squaredSpeed)
                         : wanted;
        }
        needed = std::min({needed, longestIntervalSeconds / minSharedSubsteps,
                           m_integrator.longestStep(m_nodes, elements),
                           std::max(wanted, longestIntervalSeconds * elements / maxSharedWork)});
    }
    return interval / stepCount(interval, needed);
}

/// Calls `visit(solver, index in the cloth, node)` for those of the nodes that belong to cloths.
template <class Visit>
void ContactSolver::forEachClothNode(std::span<const NodeIndex> nodes, Visit visit) {
    for (std::size_t index = 0; index < m_nodes.objects.size(); ++index) {
        const ContactObject& object = m_nodes.objects[index];
        if (object.isCloth()) {
            for (auto node = std::ranges::lower_bound(nodes, object.first);
                 node != nodes.end() && *node < object.first + object.count; ++node) {
                visit(m_cloths[index], *node - object.first, *node);
            }
        }
    }
}

void ContactSolver::readCloths(std::span<const NodeIndex> nodes) {
    runPass(nodes.size(), [&](std::size_t begin, std::size_t end) {
        forEachClothNode(nodes.subspan(begin, end - begin),
                         [this](const ClothSolver& cloth, std::uint32_t index, NodeIndex node) {
                             m_nodes.positions[node] = cloth.previousOf(index);
                             m_nodes.moves[node] =
                                 cloth.positionOf(index) - m_nodes.positions[node];
                         });
    });
}

bool ContactSolver::staysWithinReach(std::span<const NodeIndex> nodes, const Substep& step) const {
    const Vec3 drifted = m_reach.drift * (step.end - m_reach.begin);
    const auto hasStrayed = [&](NodeIndex node) {
        const Vec3 strayed =
            m_nodes.positions[node] + m_nodes.moves[node] - m_origins[node] - drifted;
        return lengthSquared(strayed) > m_reach.distances[node] * m_reach.distances[node];
    };
    std::atomic<bool> stays = true;
    runPass(nodes.size(), [&](std::size_t begin, std::size_t end) {
        if (std::ranges::any_of(nodes.subspan(begin, end - begin), hasStrayed)) {
            stays = false;
        }
    });
    return stays;
}

void ContactSolver::findCandidates(const Substep& step) {
    const auto count = double(m_nodes.size());
    m_origins = m_nodes.positions;
    m_reach.velocities.resize(m_nodes.size());
    m_reach.distances.resize(m_nodes.size());
    m_reach.drift = Vec3(0);
    for (NodeIndex node = 0; node < m_nodes.size(); ++node) {
        m_reach.velocities[node] = m_nodes.moves[node] / m_seconds;
        m_reach.drift += m_reach.velocities[node] / count;
    }
    if (!std::isfinite(lengthSquared(m_reach.drift))) {
        throw BatchDiverged(m_nodes.objects.front().batch->owner,
                            "Its numbers are no longer finite. Try weaker forces");
    }
    double meanSquaredSpeed = 0;
    double meanSquaredRate = 0;
    for (NodeIndex node = 0; node < m_nodes.size(); ++node) {
        const double squared = lengthSquared(m_reach.velocities[node] - m_reach.drift);
        const double size = m_nodes.objectOf(node).size;
        meanSquaredSpeed += squared / count;
        meanSquaredRate += squared / (size * size * count);
    }
    const Surroundings& surroundings = *m_island->surroundings;
    const double left = surroundings.seconds() - step.begin;
    const double longest =
        std::max(reachTravelShare / std::sqrt(meanSquaredRate), minReachSubsteps * m_seconds) *
        (std::ranges::any_of(m_nodes.objects, &ContactObject::isCloth) ? clothReachFactor : 1);
    m_reach.begin = step.begin;
    m_reach.seconds =
        std::min(left, m_seconds * std::ceil(left / stepCount(left, longest) / m_seconds - 1e-6));
    const double seconds = m_reach.seconds;
    const double shared = typicalTravelFactor * std::sqrt(meanSquaredSpeed) * seconds +
                          glm::length(surroundings.environment().gravity) * seconds * seconds;
    for (NodeIndex node = 0; node < m_nodes.size(); ++node) {
        m_reach.distances[node] =
            reachMarginShare * m_nodes.objectOf(node).size + shared +
            ownTravelFactor * glm::distance(m_reach.velocities[node], m_reach.drift) * seconds;
    }
    m_candidates.reset(
        m_nodes, m_reach,
        m_finder.find(m_nodes, m_reach, PairFinder::Purpose::Contacts, m_island->progress));
    m_substepsSinceSearch = 0;
    m_hasTorn = false;
}

void ContactSolver::substep(const Substep& step) {
    m_integrator.predict(step);
    for (std::size_t index = 0; index < m_nodes.objects.size(); ++index) {
        if (m_nodes.objects[index].isCloth()) {
            m_cloths[index].substep(step);
        }
    }
    const Stopwatch stopwatch;
    const bool hasExpired =
        m_hasTorn || step.begin + step.seconds / 2 > m_reach.begin + m_reach.seconds;
    const bool checksAll = hasExpired || ++m_substepsDone % substepsPerFullCheck == 0;
    const std::span<const NodeIndex> checked =
        checksAll ? m_allNodes : m_candidates.involvedNodes();
    readCloths(checked);
    if (hasExpired || !staysWithinReach(checked, step) ||
        !staysWithinReach(m_integrator.ownNodes(), step)) {
        readCloths(checksAll ? std::span<const NodeIndex>() : m_allNodes);
        findCandidates(step);
    }
    m_candidates.makeContacts(m_nodes, step, m_constraints.contacts);
    if (ImpactLog* log = m_island->surroundings->impactLog()) {
        logContactImpacts(m_constraints.contacts, m_nodes, step, *log);
    }
    m_constraints.solve(m_nodes, step.seconds, m_substepsSinceSearch++ < 2);
    m_candidates.noteTravel(m_nodes, step.seconds);
    forEachClothNode(m_candidates.involvedNodes(), [this](ClothSolver& cloth, std::uint32_t index,
                                                          NodeIndex node) {
        m_nodes.positions[node] += std::exchange(m_nodes.shifts[node], Vec3(0));
        cloth.place(index, m_nodes.positions[node], m_nodes.positions[node] + m_nodes.moves[node]);
    });
    m_contactSeconds += stopwatch.seconds();
    m_integrator.advance();
    // A body that is tearing through a cloth must not be held by the threads that it has broken.
    for (std::size_t index = 0; m_nodes.objects.size() > 1 && index < m_nodes.objects.size();
         ++index) {
        m_hasTorn |= m_nodes.objects[index].isCloth() && m_cloths[index].tearOverloadedThreads();
    }
}

/// Keeps the contacts that push, for the editor to draw.
void ContactSolver::recordContacts() {
    for (const Contact& contact : m_constraints.contacts) {
        if (contact.push->normal > 0) {
            // The point is taken from the side that is not a particle, if there is one.
            const bool isFirstSide =
                contact.isStatic ||
                m_nodes.objectOf(contact.nodes[contact.count - 1]).isParticles();
            const ContactObject& object =
                m_nodes.objectOf(contact.nodes[isFirstSide ? 0 : contact.count - 1]);
            Vec3 point = contact.normal * ((isFirstSide ? -1 : 1) * object.material().radius);
            for (int i = 0; i < contact.count; ++i) {
                point += m_nodes.positions[contact.nodes[i]] *
                         std::max(isFirstSide ? contact.weights[i] : -contact.weights[i], 0.0);
            }
            const auto recorder =
                std::ranges::find_if_not(m_nodes.objects, &ContactObject::isParticles);
            recorder->batch->contactPoints.push_back(
                {point, contact.normal, float(contact.push->normal / (m_seconds * m_seconds)),
                 float(contact.thickness)});
        }
    }
}

void ContactSolver::noteCrushedObjects() const {
    const Surroundings& surroundings = *m_island->surroundings;
    if (surroundings.obstacles().fastestSpeed() == 0) {
        return;
    }
    for (const Contact& contact : m_constraints.contacts) {
        if (contact.push->normal > 0 && -contact.gap > crushedDepthShare * contact.thickness) {
            m_nodes.objectOf(contact.nodes[0])
                .batch->noteLimit(WorkLimit::Crushed, surroundings.begin());
        }
    }
}

Vec3 ContactSolver::placeWithinWalls(NodeIndex node) const {
    const ContactObject& mesh = m_nodes.objectOf(node);
    return mesh.surroundings->environment().keptInside(
        m_nodes.positions[node], (1 - crushedDepthShare) * mesh.material().radius);
}

/// Stiff springs can hold a light node in a wall for longer than its contact can lift it. To lift
/// that node alone would squash them, and so give the mesh energy.
void ContactSolver::liftStiffMeshesOutOfWalls() {
    for (const NodeIndex node : m_integrator.ownNodes()) {
        if (StiffSprings* springs = m_nodes.objectOf(node).stiffSprings;
            springs && m_nodes.inverseMasses[node] > 0) {
            if (const Vec3 lift = placeWithinWalls(node) - m_nodes.positions[node];
                lift != Vec3(0)) {
                springs->dragNode(node, lift);
            }
        }
    }
}

void ContactSolver::finish() {
    recordContacts();
    noteCrushedObjects();
    if (!m_integrator.ownNodes().empty()) {
        m_integrator.finish(m_island->surroundings->seconds());
        m_constraints.stopClosing(m_nodes);
        forEachClothNode(m_candidates.involvedNodes(),
                         [this](ClothSolver& cloth, std::uint32_t index, NodeIndex node) {
                             cloth.place(index, cloth.positionOf(index) - m_nodes.moves[node],
                                         cloth.positionOf(index));
                         });
    }
    liftStiffMeshesOutOfWalls();
    for (const NodeIndex node : m_integrator.ownNodes()) {
        const ContactObject& object = m_nodes.objectOf(node);
        Particle& particle = *m_nodes.particles[node];
        particle.position =
            object.isMesh() && m_nodes.inverseMasses[node] > 0
                ? placeWithinWalls(node)
                : object.surroundings->environment().wrapped(m_nodes.positions[node]);
        particle.velocity = m_nodes.moves[node] / m_seconds;
        requireFinite({&particle, 1}, object.batch->owner);
    }
    for (std::size_t index = 0; index < m_nodes.objects.size(); ++index) {
        if (m_nodes.objects[index].isCloth()) {
            m_cloths[index].store();
        }
        finishMouseJoints(*m_island, index);
    }
}

} // namespace shoal
