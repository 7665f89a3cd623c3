#include "physics/contact/contact_candidates.h"

#include "core/limits.h"
#include "core/random.h"

namespace shoal {
namespace {

/// These are shares of a contact's thickness. It is solved once its gap could fall below the first,
/// because its neighbours may push it shut. Its geometry is kept while it moves less than the
/// second.
constexpr double activeGapShare = 0.1;
constexpr double keptGeometryShare = 0.1;

/// The normals within a cloth are tilted by this much at random, so that a cloth that is compressed
/// exactly in its plane buckles, as any real one does.
constexpr double selfContactTilt = 1e-3;

/// A contact moves a free node at most this many times as fast as an obstacle or a pin closes it.
constexpr double maxLeverage = 10;

/// A contact next to a pinned node works on the free nodes as a lever, without bound. Beyond
/// `maxLeverage` it gives way, so an obstacle that sweeps over a pin passes through.
void limitLeverage(Contact& contact, const ContactNodes& nodes) {
    double freeWeight = 0;
    Vec3 forced = contact.surfaceMove;
    for (int i = 0; i < contact.count; ++i) {
        if (const NodeIndex node = contact.nodes[i]; nodes.inverseMasses[node] > 0) {
            freeWeight += std::abs(contact.weights[i]);
        } else {
            forced -= nodes.moves[node] * contact.weights[i];
        }
    }
    contact.firmness = std::min(freeWeight * maxLeverage, 1.0);
    contact.surfaceMove -= forced * (1 - contact.firmness);
}

bool isBorn(NodeIndex node, const ContactNodes& nodes, const Substep& step) {
    const ContactObject& object = nodes.objectOf(node);
    return !object.isParticles() ||
           nodes.particles[node]->born - object.surroundings->begin() < step.end;
}

} // namespace

void ContactCandidates::reset(const ContactNodes& nodes, const Reach& reach,
                              const std::vector<FeaturePair>& pairs) {
    m_drift = reach.drift;
    m_travelled.assign(nodes.size() + 1, 0);
    m_foreseen.assign(nodes.size() + 1, 0);
    m_pairs.clear();
    m_watches.clear();
    std::vector<bool> isInvolved(nodes.size());
    for (const bool withObstacle : {false, true}) {
        for (const FeaturePair& pair : pairs) {
            if (pair.isWithObstacle() != withObstacle) {
                continue;
            }
            m_pairs.push_back({pair});
            Watch& watch = m_watches.emplace_back();
            watch.nodes.fill(NodeIndex(nodes.size()));
            std::ranges::copy(pair.second.corners(),
                              std::ranges::copy(pair.first.corners(), watch.nodes.begin()).out);
            for (const NodeIndex node :
                 std::span(watch.nodes).first(pair.first.count + pair.second.count)) {
                isInvolved[node] = true;
            }
            watchAfterMeasuring(m_pairs.size() - 1, nodes, reach.begin);
        }
    }
    m_planes.clear();
    m_involved.clear();
    for (NodeIndex node = 0; node < nodes.size(); ++node) {
        const ContactObject& object = nodes.objectOf(node);
        if (nodes.inverseMasses[node] > 0 &&
            !object.surroundings->isClear(nodes.positions[node],
                                          object.material().radius + reach.inWorld(node))) {
            m_planes.push_back({node});
            isInvolved[node] = true;
        }
        if (isInvolved[node]) {
            m_involved.push_back(node);
        }
    }
}

/// The sum over the nodes is an upper bound on how far the two features have moved towards each
/// other.
inline double ContactCandidates::travelOf(const Watch& watch) const {
    const auto [a, b, c, d] = watch.nodes;
    return m_foreseen[a] + m_foreseen[b] + m_foreseen[c] + m_foreseen[d];
}

void ContactCandidates::watchAfterMeasuring(std::size_t index, const ContactNodes& nodes,
                                            double time) {
    PairState& state = m_pairs[index];
    FeaturePair& pair = state.pair;
    Watch& watch = m_watches[index];
    const ContactObject& object = nodes.objectOf(pair.first.nodes[0]);
    if (object.isCloth() && pair.gap() < pair.thickness && !pair.isWithObstacle() &&
        &object == &nodes.objectOf(pair.second.nodes[0]) && pair.normal != Vec3(0)) {
        const std::uint64_t bits = scramble(std::uint64_t(pair.first.nodes[0] - object.first) + 1);
        const Vec3 tilt(double(bits & 1U) - 0.5, double(bits >> 1U & 1U) - 0.5,
                        double(bits >> 2U & 1U) - 0.5);
        pair.normal +=
            object.surroundings->environment().flattened(tangentialPart(tilt, pair.normal)) *
            selfContactTilt;
    }
    const Vec3 other =
        pair.isWithObstacle() ? Vec3(0) : nodes.pointOf(pair.second, pair.secondWeights);
    state.level =
        glm::dot(nodes.pointOf(pair.first, pair.firstWeights) - other, pair.normal) - pair.gap();
    state.measuredAt = time;
    const auto [a, b, c, d] = watch.nodes;
    const double travelled = m_travelled[a] + m_travelled[b] + m_travelled[c] + m_travelled[d];
    // An obstacle does not share the drift, so its pairs are looked at in every sub-step.
    const bool isDormant = !pair.isWithObstacle();
    watch.clearUntil = isDormant ? travelled + pair.gap() - activeGapShare * pair.thickness : -1;
    watch.measuredUntil = travelled + keptGeometryShare * pair.thickness;
}

void ContactCandidates::makeContacts(const ContactNodes& nodes, const Substep& step,
                                     std::vector<Contact>& contacts) {
    contacts.clear();
    for (const NodeIndex node : m_involved) {
        m_foreseen[node] =
            m_travelled[node] + glm::length(nodes.moves[node] - m_drift * step.seconds);
    }
    for (std::size_t index = 0; index < m_watches.size(); ++index) {
        if (travelOf(m_watches[index]) >= m_watches[index].clearUntil) {
            addPairContact(index, nodes, step, contacts);
        }
    }
    for (NodePlanes& near : m_planes) {
        addPlaneContacts(near, nodes, step, contacts);
    }
}

void ContactCandidates::addPairContact(std::size_t index, const ContactNodes& nodes,
                                       const Substep& step, std::vector<Contact>& contacts) {
    PairState& state = m_pairs[index];
    FeaturePair& pair = state.pair;
    const Watch& watch = m_watches[index];
    const ContactObject& one = nodes.objectOf(pair.first.nodes[0]);
    const ContactObject& other = pair.isWithObstacle() ? one : nodes.objectOf(pair.second.nodes[0]);
    const double obstacleSpeed =
        pair.isWithObstacle() ? glm::length(m_drift) + one.surroundings->obstacles().fastestSpeed()
                              : 0;
    const double travel = travelOf(watch) + obstacleSpeed * (step.end - state.measuredAt);
    const double slack = pair.isWithObstacle() ? std::max(pair.gap() / 2, 0.0) : 0;
    if (travel >= watch.measuredUntil + slack && step.begin > state.measuredAt) {
        const FeaturePair before = pair;
        pair.measure(nodes, step.begin,
                     std::max(before.gap(), 0.0) +
                         2 * (travel - watch.measuredUntil + pair.thickness));
        // If the features have been forced through each other, they are pushed back the way they
        // came.
        if (before.isProper && pair.isProper && before.gap() < pair.thickness &&
            !pair.isWithObstacle() && pair.first.count + pair.second.count == 4 &&
            glm::dot(before.normal, pair.normal) < -0.5) {
            pair.normal = -pair.normal;
            pair.distance = -pair.distance;
        }
        watchAfterMeasuring(index, nodes, step.begin);
    }
    if (!pair.isProper || pair.normal == Vec3(0)) {
        state.push = {};
        return;
    }
    Contact contact;
    contact.nodes = watch.nodes;
    contact.count = pair.first.count + pair.second.count;
    contact.surfaceMove = pair.surfaceVelocity * step.seconds;
    Vec3 offset = pair.surfaceVelocity * (state.measuredAt - step.begin);
    Vec3 move = -contact.surfaceMove;
    for (int i = 0; i < contact.count; ++i) {
        const double weight =
            i < pair.first.count ? pair.firstWeights[i] : -pair.secondWeights[i - pair.first.count];
        contact.weights[i] = weight;
        offset += nodes.positions[contact.nodes[i]] * weight;
        move += nodes.moves[contact.nodes[i]] * weight;
    }
    contact.gap = glm::dot(offset, pair.normal) - state.level;
    const bool isClose =
        contact.gap + std::min(glm::dot(move, pair.normal), 0.0) < activeGapShare * pair.thickness;
    if (!isClose || !isBorn(pair.first.nodes[0], nodes, step) ||
        (!pair.isWithObstacle() && !isBorn(pair.second.nodes[0], nodes, step))) {
        state.push = {};
        return;
    }
    contact.normal = pair.normal;
    contact.thickness = pair.thickness;
    contact.friction = std::min(one.material().friction, other.material().friction);
    contact.restitution = std::min(one.material().restitution, other.material().restitution);
    contact.isStatic = pair.isWithObstacle();
    contact.push = &state.push;
    limitLeverage(contact, nodes);
    contacts.push_back(contact);
}

/// An obstacle may curve away from its plane, so a plane that is near is trusted only for a short
/// way.
void ContactCandidates::findPlanes(NodePlanes& near, const ContactNodes& nodes,
                                   const Substep& step) {
    const ContactObject& object = nodes.objectOf(near.node);
    const double radius = object.material().radius;
    const double stride = 2 * (glm::length(nodes.moves[near.node]) +
                               object.surroundings->obstacles().fastestSpeed() * step.seconds);
    const double wanted = std::max(stride, object.size / 2);
    const ValidRange valid = object.surroundings->findContactPlanes(
        {nodes.positions[near.node], radius, wanted, step.begin, step.seconds}, m_found);
    std::ranges::stable_sort(m_found, {}, &ContactPlane::gap);
    const NodePlanes old = near;
    near = {near.node, nodes.positions[near.node], step.begin, valid.distance,
            std::min(m_found.size(), maxPlanes)};
    for (std::size_t i = 0; i < m_found.size(); ++i) {
        const ContactPlane& plane = m_found[i];
        if (i >= maxPlanes || !plane.isWall()) {
            near.range =
                std::min(near.range, std::max({plane.gap / 2, stride, keptGeometryShare * radius}));
        }
        if (i >= maxPlanes) {
            break;
        }
        near.planes[i] = plane;
        if (i < old.count && glm::dot(old.planes[i].normal, plane.normal) > 0.99) {
            near.pushes[i] = old.pushes[i];
        }
    }
}

void ContactCandidates::addPlaneContacts(NodePlanes& near, const ContactNodes& nodes,
                                         const Substep& step, std::vector<Contact>& contacts) {
    const ContactObject& object = nodes.objectOf(near.node);
    const Vec3& position = nodes.positions[near.node];
    const Vec3& move = nodes.moves[near.node];
    const double range =
        near.range - object.surroundings->obstacles().fastestSpeed() * (step.end - near.time);
    if (range < 0 || lengthSquared(position + move - near.origin) > range * range) {
        findPlanes(near, nodes, step);
    }
    const ParticleMaterial& material = object.material();
    for (std::size_t i = 0; i < near.count; ++i) {
        const ContactPlane& plane = near.planes[i];
        const Vec3 surfaceMove = plane.velocity * step.seconds;
        const double gap =
            plane.gap + glm::dot(position - near.origin - plane.velocity * (step.begin - near.time),
                                 plane.normal);
        // A node is kept in reach of its planes, since another body may strike it towards them.
        if (gap + std::min(glm::dot(move - surfaceMove, plane.normal), 0.0) >= material.radius ||
            !isBorn(near.node, nodes, step)) {
            near.pushes[i] = {};
            continue;
        }
        // A particle that does not bounce is stopped dead on the surface.
        const bool bounces = material.onImpact == OnImpact::Bounce;
        if (!bounces && gap + glm::dot(move - surfaceMove, plane.normal) < 0) {
            nodes.particles[near.node]->hasLanded = true;
        }
        contacts.push_back({{near.node},
                            {1},
                            1,
                            plane.normal,
                            gap,
                            material.radius,
                            surfaceMove,
                            bounces ? material.friction : limits::magnitude,
                            bounces ? material.restitution : 0,
                            true,
                            &near.pushes[i]});
    }
}

void ContactCandidates::noteTravel(const ContactNodes& nodes, double seconds) {
    for (const NodeIndex node : m_pairs.empty() ? std::span<const NodeIndex>() : m_involved) {
        m_travelled[node] +=
            glm::length(nodes.moves[node] + nodes.shifts[node] - m_drift * seconds);
    }
}

} // namespace shoal
