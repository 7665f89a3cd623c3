#include "physics/islands.h"

#include "physics/contact/built_overlaps.h"
#include "physics/disjoint_sets.h"

#include <map>

namespace shoal {
namespace {

/// A body is taken to reach this many times as far as its speed says, since a blow can speed it up.
constexpr double speedMargin = 2;
/// It also reaches this share of its size further, so that bodies at rest on each other stay
/// together.
constexpr double sizeMarginShare = 0.1;

/// A blow is followed through this many objects in one interval.
constexpr int maxGroupingRounds = 6;

bool hasNodes(const ParticleBatch& batch) {
    return !batch.nodes.empty();
}

bool isCollidingParticles(const ParticleBatch& batch) {
    return batch.kind == BatchKind::Particles && batch.material.collide;
}

/// How a batch's bodies can move in one interval.
struct Sweep {
    Vec3 drift{0};
    /// How far the forces, the pointer and its own springs could move a body beyond its velocity.
    double gain = 0;
    /// The box that holds all of a spring mesh or a cloth, throughout the interval.
    Box box;
    /// The speed of its fastest node, or of what could strike it.
    double speed = 0;

    void widen(double distance) {
        gain += distance;
        box = {box.min - distance, box.max + distance};
    }
};

Sweep sweepOf(const ParticleBatch& batch, const Surroundings& surroundings) {
    const double seconds = surroundings.seconds();
    const AccelerationField field = surroundings.fieldOn(batch.owner, batch.massOf(0), 0);
    const Vec3 pull =
        batch.kind == BatchKind::Cloth ? surroundings.environment().gravity : field.steady();
    Sweep sweep{.gain = glm::length(pull) * seconds * seconds};
    for (const MouseJoint& joint : batch.mouseJoints) {
        sweep.gain = std::max(sweep.gain, glm::length(surroundings.environment().offset(
                                              batch.find(joint.id)->position, joint.to)));
    }
    if (!hasNodes(batch)) {
        return sweep;
    }
    // A spring moves its ends by no more than twice its stretch, nor than its force alone would.
    double released = 0;
    for (const Spring& spring : batch.network.springs) {
        const double length =
            glm::distance(batch.particles[spring.a].position, batch.particles[spring.b].position);
        const double stretch =
            std::abs(length - spring.restLengthAt(surroundings.begin() + seconds));
        const double both =
            batch.nodes[spring.a].inverseMass() + batch.nodes[spring.b].inverseMass();
        released = std::max(released,
                            stretch * std::min(2.0, spring.stiffness * both * seconds * seconds));
    }
    sweep.box = Box::around(batch.particles.front().position, 0);
    double fastestSquared = 0;
    for (const Particle& node : batch.particles) {
        sweep.box = sweep.box.merged({node.position, node.position});
        sweep.drift += node.velocity / double(batch.particles.size());
        fastestSquared = std::max(fastestSquared, lengthSquared(node.velocity));
    }
    sweep.gain += released;
    const double size = batch.kind == BatchKind::Cloth
                            ? batch.cloth.spacing.x + batch.cloth.spacing.y
                            : batch.material.radius;
    const double margin = batch.material.radius + sizeMarginShare * size + sweep.gain +
                          speedMargin * std::sqrt(fastestSquared) * seconds;
    sweep.box = {sweep.box.min - margin, sweep.box.max + margin};
    sweep.speed = std::sqrt(fastestSquared);
    if (batch.kind == BatchKind::SpringMesh) {
        // Springs can pass the speed of any node on to any other, and so that of an obstacle.
        double spread = 0;
        for (const Particle& node : batch.particles) {
            spread = std::max(spread, glm::distance(node.velocity, sweep.drift));
        }
        const Obstacles& obstacles = surroundings.obstacles();
        sweep.widen(
            seconds *
            (spread + (obstacles.mayMeet(sweep.box) ? speedMargin * obstacles.fastestSpeed() : 0)));
    }
    return sweep;
}

/// Finds the contact islands. Its items are the batches, by their index, and after them the
/// particles that collide.
class ContactGroups {
public:
    ContactGroups(ParticleStore& store, const Surroundings& surroundings, const Progress& progress)
        : m_batches(store.batches()), m_surroundings(surroundings), m_progress(progress),
          m_sweeps(m_batches.size()), m_firstItems(m_batches.size()) {
        auto items = std::uint32_t(m_batches.size());
        for (std::size_t index = 0; index < m_batches.size(); ++index) {
            const ParticleBatch& batch = m_batches[index];
            m_firstItems[index] = items;
            items += isCollidingParticles(batch) ? std::uint32_t(batch.particles.size()) : 0;
            if (!batch.particles.empty() && (hasNodes(batch) || isCollidingParticles(batch))) {
                m_sweeps[index] = sweepOf(batch, surroundings);
            }
        }
        m_itemCount = items;
        m_touches.assign(m_batches.size(), false);
    }

    /// Returns the groups whose boxes overlap. Only within one of those can anything touch.
    std::vector<Island> coarseGroups() {
        m_sets.reset(m_itemCount);
        struct Bounds {
            Box box;
            Bounds merged(const Bounds& other) const { return {box.merged(other.box)}; }
        };
        std::vector<std::uint32_t> solids;
        std::vector<Vec3> centers;
        for (std::uint32_t index = 0; index < m_batches.size(); ++index) {
            if (hasNodes(m_batches[index]) && m_batches[index].material.collide) {
                solids.push_back(index);
                centers.push_back(m_sweeps[index].box.center());
            }
        }
        BoxTree<Bounds> tree;
        tree.arrange(centers);
        tree.refit([&](std::uint32_t leaf) { return Bounds{m_sweeps[solids[leaf]].box}; });
        tree.forEachOwnOverlap(
            [](const Bounds& /*a*/, const Bounds& /*b*/) { return false; },
            [&](std::uint32_t a, std::uint32_t b) { m_sets.unite(solids[a], solids[b]); });
        forEachParticle([&](std::size_t batch, const Particle& particle, std::uint32_t item) {
            const Box reach =
                Box::around(particle.position, m_batches[batch].material.radius +
                                                   reachOf(batch, particle.velocity, speedMargin));
            tree.forEachPassing([&](const Bounds& bounds) { return bounds.box.meets(reach); },
                                [&](std::uint32_t leaf) { m_sets.unite(solids[leaf], item); });
        });
        std::vector<Island> groups = groupsOfSets();
        m_sets.reset(m_itemCount);
        return groups;
    }

    /// Unites those of a coarse group's objects and particles whose features could really touch.
    void uniteTouching(const Island& group, ContactNodes& nodes, Reach& reach, PairFinder& finder) {
        ParticleBatch& first = *group.batches.front();
        const Sweep& firstSweep = m_sweeps[indexOf(first)];
        if (group.batches.size() == 1 && (first.kind == BatchKind::Cloth ||
                                          (!first.material.selfCollide &&
                                           !m_surroundings.obstacles().mayMeet(firstSweep.box)))) {
            forgetPartedOverlaps(first);
            return;
        }
        nodes.load(group);
        reach.begin = 0;
        reach.seconds = m_surroundings.seconds();
        reach.drift = firstSweep.drift;
        reach.distances.clear();
        reach.velocities.clear();
        for (NodeIndex node = 0; node < nodes.size(); ++node) {
            reach.velocities.push_back(nodes.particles[node]->velocity);
            reach.distances.push_back(reachOf(indexOf(*nodes.objectOf(node).batch),
                                              reach.velocities.back() - reach.drift, speedMargin));
        }
        const auto itemOf = [&](NodeIndex node) {
            const ParticleBatch& batch = *nodes.objectOf(node).batch;
            const std::uint32_t index = indexOf(batch);
            m_touches[index] = true;
            return hasNodes(batch) ? index
                                   : m_firstItems[index] + std::uint32_t(nodes.particles[node] -
                                                                         batch.particles.data());
        };
        for (const FeaturePair& pair :
             finder.find(nodes, reach, PairFinder::Purpose::Islands, m_progress)) {
            m_sets.unite(itemOf(pair.first.nodes[0]),
                         itemOf((pair.isWithObstacle() ? pair.first : pair.second).nodes[0]));
        }
    }

    /// Unites the particles that could touch each other, if any particle is in a contact island.
    void uniteParticles(SphereIndex& index) {
        bool isNeeded = false;
        index.spheres().clear();
        forEachParticle([&](std::size_t batch, const Particle& particle, std::uint32_t item) {
            isNeeded = isNeeded || m_sets.findRoot(item) != item;
            index.spheres().push_back(
                {particle.position,
                 m_batches[batch].material.radius + reachOf(batch, particle.velocity, 1)});
        });
        if (isNeeded && index.spheres().size() > 1) {
            std::vector<spatial::Pair> pairs;
            index.refresh(m_surroundings.environment());
            index.findPairs(pairs, m_progress);
            const auto first = std::uint32_t(m_batches.size());
            for (const auto [a, b] : pairs) {
                m_sets.unite(first + a, first + b);
            }
        }
    }

    /// A blow can give a mesh or a cloth the speed of what strikes it. This widens their sweeps by
    /// that, and returns whether any could now reach more than before.
    bool passOnSpeeds() {
        std::vector<double> speeds(m_batches.size());
        std::size_t sets = 0;
        const auto note = [&](std::uint32_t item, double speed) {
            const std::uint32_t root = m_sets.findRoot(item);
            sets += root == item ? 1 : 0;
            if (root < speeds.size()) {
                speeds[root] = std::max(speeds[root], speed);
            }
        };
        for (std::uint32_t index = 0; index < m_batches.size(); ++index) {
            if (hasNodes(m_batches[index])) {
                note(index, m_sweeps[index].speed);
            }
        }
        forEachParticle([&](std::size_t /*batch*/, const Particle& particle, std::uint32_t item) {
            note(item, glm::length(particle.velocity));
        });
        bool isWider = false;
        for (std::uint32_t index = 0; sets > 1 && index < m_batches.size(); ++index) {
            Sweep& sweep = m_sweeps[index];
            const double speed = speeds[m_sets.findRoot(index)];
            const double distance = speedMargin * speed * m_surroundings.seconds();
            if (hasNodes(m_batches[index]) && speed > sweep.speed &&
                distance > sizeMarginShare * m_batches[index].material.radius) {
                sweep.widen(distance);
                sweep.speed = speed;
                isWider = true;
            }
        }
        return isWider;
    }

    /// Returns an island for each set that holds a spring mesh or a cloth.
    std::vector<Island> groupsOfSets() {
        std::map<std::uint32_t, Island> groups;
        const auto membersOf = [&](std::uint32_t item, ParticleBatch& batch) -> std::vector<bool>& {
            Island& group = groups[m_sets.findRoot(item)];
            if (group.batches.empty() || group.batches.back() != &batch) {
                group.surroundings = &m_surroundings;
                group.progress = m_progress.silent();
                group.batches.push_back(&batch);
                group.members.emplace_back(hasNodes(batch) ? 0 : batch.particles.size());
            }
            return group.members.back();
        };
        for (std::uint32_t index = 0; index < m_batches.size(); ++index) {
            if (hasNodes(m_batches[index])) {
                membersOf(index, m_batches[index]);
            }
        }
        forEachParticle([&](std::size_t batch, const Particle& /*particle*/, std::uint32_t item) {
            if (isInContactIsland(item)) {
                membersOf(item, m_batches[batch])[item - m_firstItems[batch]] = true;
            }
        });
        std::vector<Island> islands;
        for (auto& [root, group] : groups) {
            islands.push_back(std::move(group));
        }
        return islands;
    }

    /// Returns whether an object that is alone in its island has anything that it could touch.
    bool needsContacts(const ParticleBatch& batch) const {
        return batch.kind == BatchKind::Cloth
                   ? batch.material.selfCollide ||
                         !m_surroundings.forNodes().isClear(m_sweeps[indexOf(batch)].box)
                   : m_touches[indexOf(batch)];
    }

    /// Returns which of a batch's particles are in no contact island, or nothing if that is all of
    /// them.
    std::vector<bool> freeParticlesOf(const ParticleBatch& batch) {
        std::vector<bool> isFree(batch.particles.size());
        for (std::uint32_t i = 0; i < isFree.size(); ++i) {
            isFree[i] = !isInContactIsland(m_firstItems[indexOf(batch)] + i);
        }
        return std::ranges::count(isFree, false) > 0 ? isFree : std::vector<bool>();
    }

private:
    std::uint32_t indexOf(const ParticleBatch& batch) const {
        return std::uint32_t(&batch - m_batches.data());
    }
    /// The root of a set is its smallest item, which is a batch if the set has any.
    bool isInContactIsland(std::uint32_t item) { return m_sets.findRoot(item) < m_batches.size(); }

    double reachOf(std::size_t index, const Vec3& velocity, double margin) const {
        const ParticleBatch& batch = m_batches[index];
        const double size =
            batch.kind == BatchKind::Cloth ? batch.cloth.spacing.x : batch.material.radius;
        return sizeMarginShare * size + m_sweeps[index].gain +
               margin * glm::length(velocity) * m_surroundings.seconds();
    }

    template <class Visit>
    void forEachParticle(Visit visit) const {
        for (std::size_t index = 0; index < m_batches.size(); ++index) {
            const ParticleBatch& batch = m_batches[index];
            for (std::uint32_t i = 0; isCollidingParticles(batch) && i < batch.particles.size();
                 ++i) {
                visit(index, batch.particles[i], m_firstItems[index] + i);
            }
        }
    }

    std::span<ParticleBatch> m_batches;
    const Surroundings& m_surroundings;
    const Progress& m_progress;
    /// These three are by the index of the batch.
    std::vector<Sweep> m_sweeps;
    std::vector<std::uint32_t> m_firstItems;
    std::vector<bool> m_touches;
    std::uint32_t m_itemCount = 0;
    DisjointSets m_sets;
};

} // namespace

std::vector<Island> IslandFinder::find(ParticleStore& store, const Surroundings& surroundings,
                                       const Progress& progress) {
    std::vector<Island> islands;
    std::optional<ContactGroups> groups;
    if (std::ranges::any_of(store.batches(), hasNodes)) {
        groups.emplace(store, surroundings, progress);
        int round = 0;
        do {
            for (const Island& group : groups->coarseGroups()) {
                groups->uniteTouching(group, m_nodes, m_reach, m_finder);
            }
            groups->uniteParticles(m_index);
        } while (++round < maxGroupingRounds && groups->passOnSpeeds());
        islands = groups->groupsOfSets();
        for (Island& island : islands) {
            island.hasContacts =
                island.batches.size() > 1 || groups->needsContacts(*island.batches.front());
            island.surroundings = island.hasContacts ? &surroundings : &surroundings.forNodes();
        }
    }
    Island colliding{.contactCache = &store.contactCache(),
                     .surroundings = &surroundings,
                     .progress = progress.silent()};
    std::size_t collidingBodies = 0;
    for (ParticleBatch& batch : store.batches()) {
        if (isCollidingParticles(batch) && !batch.particles.empty()) {
            std::vector<bool> members =
                groups ? groups->freeParticlesOf(batch) : std::vector<bool>();
            const std::size_t count = members.empty()
                                          ? batch.particles.size()
                                          : std::size_t(std::ranges::count(members, true));
            if (count > 0) {
                collidingBodies += count;
                colliding.batches.push_back(&batch);
                colliding.members.push_back(std::move(members));
            }
        } else if (batch.kind == BatchKind::Particles && !batch.particles.empty()) {
            islands.push_back({.batches = {&batch},
                               .surroundings = &surroundings,
                               .progress = progress.silent()});
        }
    }
    // A particle that is the only one of its kind flies freely.
    if (collidingBodies == 0 || (collidingBodies == 1 && colliding.members.front().empty())) {
        store.contactCache().clear();
        colliding.contactCache = nullptr;
    }
    if (collidingBodies > 0) {
        islands.push_back(std::move(colliding));
    }
    return islands;
}

} // namespace shoal
