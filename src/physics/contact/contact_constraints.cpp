#include "physics/contact/contact_constraints.h"

#include "physics/contact/mobility.h"
#include "physics/contact_laws.h"

namespace shoal {
namespace {

constexpr int usualPasses = 2;
constexpr int coldStartPasses = 4;
/// More passes follow, up to this many, while one corrects more than this share of a thickness.
constexpr int maxPasses = 24;
constexpr double toleratedCorrectionShare = 0.05;
/// A few contacts get up to this many passes × contacts, until they close by less than this share
/// of their thickness in a second.
constexpr std::size_t cheapRelaxations = 400;
constexpr double fineSpeedShare = 1e-3;

/// The share of an overlap that a sub-step removes, and the most that it removes of a thickness.
constexpr double removedOverlapShare = 0.2;
constexpr double maxRemovedThicknessShare = 0.02;
/// A shift stretches springs, so a mesh is shifted by at most this many thicknesses in a second.
constexpr double maxMeshShiftRate = 0.5;

/// Impacts are followed through this many sweeps in a sub-step. Any further ones are inelastic.
constexpr int maxBounceSweeps = 16;
/// The shifts of impacts may lead into a neighbour by this share of a thickness.
constexpr double toleratedShiftShare = 0.01;
/// A rebound must be this many times as fast as the forces close the contact in one sub-step.
constexpr double leastReboundKicks = 4;

/// A node that lies on a wall or an obstacle does not give way to a body that is this many times as
/// heavy, and that presses it down within this cosine of the surface's normal.
constexpr double backedMassRatio = 8;
constexpr double backedCosine = 0.8;
/// Support is passed up through this many layers of cloth.
constexpr int supportedLayers = 2;

Vec3 weightedSum(const Contact& contact, const std::vector<Vec3>& vectors) {
    Vec3 sum = vectors[contact.nodes[0]] * contact.weights[0];
    for (int i = 1; i < contact.count; ++i) {
        sum += vectors[contact.nodes[i]] * contact.weights[i];
    }
    return sum;
}

/// Returns how much of a contact's closing comes from the stretching of stiff springs. Those carry
/// an impact as rigid rods, so reflecting that part too would add energy.
double closingByStretching(const Contact& contact, const ContactNodes& nodes) {
    double closing = 0;
    for (int i = 0; i < contact.count; ++i) {
        if (StiffSprings* springs = nodes.objectOf(contact.nodes[i]).stiffSprings) {
            closing -= contact.weights[i] *
                       glm::dot(springs->stretchingMoveOf(contact.nodes[i]), contact.normal);
        }
    }
    return closing;
}

} // namespace

void ContactConstraints::solve(ContactNodes& nodes, double seconds, bool isColdStart) {
    if (isColdStart && m_supports.size() != nodes.size()) {
        m_supported.clear();
        m_supports.assign(nodes.size(), Vec3(0));
        m_supportMoves.assign(nodes.size(), Vec3(0));
        m_passedOn.assign(nodes.size(), 0);
    }
    findResponses(nodes);
    const bool hasBounced = bounce(nodes);
    removeOverlaps(nodes, seconds);
    warmStart(nodes, 1);
    const int least = isColdStart ? coldStartPasses : usualPasses;
    const int cheap = int(cheapRelaxations / std::max<std::size_t>(contacts.size(), 1));
    for (int pass = 1; pass <= std::max(maxPasses, cheap); ++pass) {
        double worst = 0;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            worst = std::max(worst, relax(nodes, i));
        }
        if (pass >= least &&
            worst <= (pass < cheap ? fineSpeedShare * seconds : toleratedCorrectionShare)) {
            break;
        }
    }
    for (int pass = 0; hasBounced && pass < maxPasses; ++pass) {
        if (!shortenShifts(nodes)) {
            break;
        }
    }
    findSupports(nodes);
}

void ContactConstraints::stopClosing(ContactNodes& nodes) {
    std::erase_if(contacts, [](const Contact& contact) { return contact.push->normal == 0; });
    for (Contact& contact : contacts) {
        contact.gap = 0;
    }
    findResponses(nodes);
    // A cloth's nodes get no half kick, so the last pushes are no guide to these.
    warmStart(nodes, std::ranges::any_of(nodes.objects, &ContactObject::isCloth) ? 0 : 0.5);
    for (int pass = 0; pass < coldStartPasses; ++pass) {
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            relax(nodes, i);
        }
    }
    // No result may depend on an earlier interval.
    m_supports.clear();
}

/// Gauss-Seidel would need as many passes as the ratio of the masses to hold a heavy ball on a
/// cloth that lies on the floor. So the nodes that the floor backs count as fixed to that ball.
void ContactConstraints::findResponses(const ContactNodes& nodes) {
    m_responses.resize(contacts.size());
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const Contact& contact = contacts[index];
        Response& response = m_responses[index];
        response.weights = contact.weights;
        response.isLinked = isLinked(contact, nodes);
        response.isBacked = false;
        for (int i = 0; !contact.isStatic && !m_supported.empty() && i < contact.count; ++i) {
            if (glm::dot(m_supports[contact.nodes[i]], contact.normal) *
                    (contact.weights[i] > 0 ? -1 : 1) >
                backedCosine) {
                response.weights[i] = 0;
                response.isBacked = true;
            }
        }
        const EffectiveMasses all = effectiveMassesOf(contact, contact.weights, nodes,
                                                      response.isLinked, PushKind::Lasting);
        const double unbacked = response.isBacked
                                    ? effectiveMassesOf(contact, response.weights, nodes,
                                                        response.isLinked, PushKind::Lasting)
                                          .normal
                                    : 0;
        response.isBacked = unbacked > backedMassRatio * all.normal;
        response.weights = response.isBacked ? response.weights : contact.weights;
        response.frictionMass = all.tangential;
        response.normalMass = response.isBacked ? unbacked : all.normal;
    }
}

/// Returns whether anything has bounced.
bool ContactConstraints::bounce(ContactNodes& nodes) {
    for (int sweep = 0; sweep < maxBounceSweeps; ++sweep) {
        bool hasBounced = false;
        for (std::size_t index = 0; index < contacts.size(); ++index) {
            hasBounced |= contacts[index].restitution > 0 && tryBounce(nodes, index);
        }
        if (!hasBounced) {
            return sweep > 0;
        }
    }
    return true;
}

/// A bounce's shift takes back a part of the rebound. If another contact has stopped that rebound,
/// the shift would lead into a neighbour. This takes such shifts out, and returns whether there
/// were any.
bool ContactConstraints::shortenShifts(ContactNodes& nodes) const {
    bool hasShortened = false;
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const Contact& contact = contacts[index];
        const Response& response = m_responses[index];
        const double opening =
            glm::dot(weightedSum(contact, nodes.moves) - contact.surfaceMove, contact.normal);
        const double depth = -glm::dot(weightedSum(contact, nodes.shifts), contact.normal) -
                             std::max(std::max(contact.gap, 0.0) + opening, 0.0);
        if (depth > toleratedShiftShare * contact.thickness) {
            spreadPush(contact, response.weights, contact.normal * (depth * response.normalMass),
                       nodes, response.isLinked, PushKind::Lasting, nodes.shifts);
            hasShortened = true;
        }
    }
    return hasShortened;
}

/// Each impact is between two sides only, at its own moment within the sub-step, so none can add
/// energy. The shift takes back the part of the new move that comes before that moment.
bool ContactConstraints::tryBounce(ContactNodes& nodes, std::size_t index) {
    const Contact& contact = contacts[index];
    const bool linked = m_responses[index].isLinked;
    const double closing =
        glm::dot(contact.surfaceMove - weightedSum(contact, nodes.moves), contact.normal);
    const double gap = std::max(std::max(contact.gap, 0.0) +
                                    glm::dot(weightedSum(contact, nodes.shifts), contact.normal),
                                0.0);
    if (closing <= gap) {
        return false;
    }
    const double moment = gap / closing;
    const double pressing = -glm::dot(weightedSum(contact, nodes.kicks), contact.normal);
    const double speed = closing + pressing * (moment - 0.5) -
                         (linked ? std::max(closingByStretching(contact, nodes), 0.0) : 0);
    const EffectiveMasses masses =
        effectiveMassesOf(contact, contact.weights, nodes, linked, PushKind::Impact);
    if (masses.normal == 0 ||
        contact.restitution * speed <=
            leastReboundKicks * restThresholdFactor(contact.restitution) *
                std::max({pressing, contact.push->normal / masses.normal, 0.0})) {
        return false;
    }
    const auto strike = [&](const Vec3& push) {
        spreadPush(contact, contact.weights, push, nodes, linked, PushKind::Impact, nodes.moves);
        spreadPush(contact, contact.weights, push * -moment, nodes, linked, PushKind::Impact,
                   nodes.shifts);
    };
    const double push = (1 + contact.restitution) * speed * masses.normal;
    strike(contact.normal * push);
    if (contact.friction > 0) {
        const Vec3 slip = weightedSum(contact, nodes.moves) - contact.surfaceMove;
        strike(coulombFriction(slip * masses.tangential, contact.normal, contact.friction * push));
    }
    *contact.push = {};
    return true;
}

void ContactConstraints::removeOverlaps(ContactNodes& nodes, double seconds) const {
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const Contact& contact = contacts[index];
        if (contact.gap >= 0 && !contact.isStatic) {
            continue;
        }
        const Response& response = m_responses[index];
        const double depth =
            -contact.gap - glm::dot(weightedSum(contact, nodes.shifts), contact.normal);
        // A node is lifted out of a wall or an obstacle at once. After a bounce it is on its way
        // out.
        const double bounced = std::max(
            glm::dot(weightedSum(contact, nodes.moves) - contact.surfaceMove, contact.normal), 0.0);
        const bool hasMesh = nodes.objectOf(contact.nodes[0]).isMesh() ||
                             nodes.objectOf(contact.nodes[contact.count - 1]).isMesh();
        const double most =
            (hasMesh ? maxMeshShiftRate * seconds : maxRemovedThicknessShare) * contact.thickness;
        const double removed =
            contact.isStatic && contact.count == 1 && !hasMesh
                ? depth - bounced
                : contact.firmness * std::min(removedOverlapShare * (depth - bounced), most);
        if (removed > 0) {
            spreadPush(contact, response.weights, contact.normal * (removed * response.normalMass),
                       nodes, response.isLinked, PushKind::Lasting, nodes.shifts);
        }
    }
}

/// Only the push that has lasted for two sub-steps is applied again, since an impact's does not
/// recur.
void ContactConstraints::warmStart(ContactNodes& nodes, double share) {
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const Contact& contact = contacts[index];
        Push& push = *contact.push;
        const double latest = push.normal;
        push.normal = share * std::min(latest, std::exchange(push.earlier, latest));
        push.friction = latest > 0 ? push.friction * (push.normal / latest) : Vec3(0);
        if (push.normal > 0) {
            push.friction = tangentialPart(push.friction, contact.normal);
            const Response& response = m_responses[index];
            spreadPush(contact, contact.weights, push.friction, nodes, response.isLinked,
                       PushKind::Lasting, nodes.moves);
            spreadPush(contact, response.weights, contact.normal * push.normal, nodes,
                       response.isLinked, PushKind::Lasting, nodes.moves);
        }
    }
}

/// A backed node is firm only against being pressed into its support. If it closes the contact by
/// leaving the support, or by sliding along it like a wedge, the contact slows it first. Otherwise
/// it would pass its whole speed on to the heavy body.
void ContactConstraints::slowBackedNodes(ContactNodes& nodes, std::size_t index) const {
    const Contact& contact = contacts[index];
    const Response& response = m_responses[index];
    for (int i = 0; i < contact.count; ++i) {
        if (response.weights[i] == contact.weights[i]) {
            continue;
        }
        const NodeIndex node = contact.nodes[i];
        const Vec3 opening = contact.normal * contact.weights[i];
        const Vec3 sideways = tangentialPart(opening, m_supports[node]);
        for (const Vec3& way : {opening - sideways, sideways}) {
            const double closing = glm::dot(m_supportMoves[node] - nodes.moves[node], way);
            const double excess = -glm::dot(weightedSum(contact, nodes.moves), contact.normal) -
                                  std::max(contact.gap, 0.0);
            if (closing > 0 && excess > 0) {
                const double squared = lengthSquared(way);
                const double massRatio = response.normalMass * nodes.inverseMasses[node];
                nodes.moves[node] += way * std::min(closing / squared,
                                                    excess * massRatio / (1 + squared * massRatio));
            }
        }
    }
}

/// Returns the correction along the normal, as a share of the contact's thickness.
inline double ContactConstraints::relax(ContactNodes& nodes, std::size_t index) {
    const Contact& contact = contacts[index];
    const Response& response = m_responses[index];
    if (response.isBacked) {
        slowBackedNodes(nodes, index);
    }
    Push& push = *contact.push;
    const Vec3 relative = weightedSum(contact, nodes.moves) - contact.surfaceMove;
    const double excess = -glm::dot(relative, contact.normal) - std::max(contact.gap, 0.0);
    if (excess <= 0 && push.normal == 0) {
        return 0;
    }
    const double change = std::max(excess * response.normalMass, -push.normal);
    push.normal += change;
    spreadPush(contact, response.weights, contact.normal * change, nodes, response.isLinked,
               PushKind::Lasting, nodes.moves);
    if (contact.friction > 0) {
        const double load =
            push.normal + (contact.isStatic && push.normal > 0 ? m_passedOn[contact.nodes[0]] : 0);
        // Through stiff springs, a push along the normal can also move the contact sideways.
        const Vec3 slip = tangentialPart(
            response.isLinked ? weightedSum(contact, nodes.moves) - contact.surfaceMove : relative,
            contact.normal);
        const Vec3 friction =
            clampLength(push.friction - slip * response.frictionMass, contact.friction * load);
        spreadPush(contact, contact.weights, friction - push.friction, nodes, response.isLinked,
                   PushKind::Lasting, nodes.moves);
        push.friction = friction;
    }
    return response.normalMass > 0 ? std::abs(change) / (response.normalMass * contact.thickness)
                                   : 0;
}

void ContactConstraints::findSupports(const ContactNodes& nodes) {
    for (const NodeIndex node : std::exchange(m_supported, {})) {
        m_supports[node] = Vec3(0);
        m_passedOn[node] = 0;
    }
    if (nodes.objects.size() == 1) {
        return;
    }
    const auto support = [&](NodeIndex node, const Vec3& normal, const Vec3& surfaceMove) {
        m_supportMoves[node] = surfaceMove;
        if (std::exchange(m_supports[node], normal) == Vec3(0)) {
            m_supported.push_back(node);
        }
    };
    for (const Contact& contact : contacts) {
        if (contact.isStatic && contact.count == 1 && contact.push->normal > 0) {
            support(contact.nodes[0], contact.normal, contact.surfaceMove);
        }
    }
    for (int layer = 0; layer < supportedLayers && !m_supported.empty(); ++layer) {
        for (const Contact& contact : contacts) {
            // The first node is a vertex that lies on the other side, unless both sides are edges.
            const NodeIndex top = contact.nodes[0];
            if (!contact.isStatic && contact.weights[0] == 1 && contact.push->normal > 0 &&
                nodes.objectOf(top).isCloth() &&
                std::all_of(contact.nodes.begin() + 1, contact.nodes.begin() + contact.count,
                            [&](NodeIndex node) {
                                return glm::dot(m_supports[node], contact.normal) > backedCosine;
                            })) {
                support(top, contact.normal, m_supportMoves[contact.nodes[1]]);
            }
        }
    }
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const Contact& contact = contacts[index];
        for (int i = 0; m_responses[index].isBacked && i < contact.count; ++i) {
            if (m_responses[index].weights[i] == 0 && m_supports[contact.nodes[i]] != Vec3(0)) {
                m_passedOn[contact.nodes[i]] += std::abs(contact.weights[i]) * contact.push->normal;
            }
        }
    }
}

} // namespace shoal
