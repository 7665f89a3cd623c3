#include "physics/spring_equilibrium.h"

#include "physics/contact_laws.h"

#include <glm/matrix.hpp>

namespace shoal {
namespace {

constexpr int maxIterations = 60;
/// The matrix is factored again unless an iteration shrinks the correction by this factor.
constexpr double leastGain = 3;
/// Friction follows the normal forces for this many iterations, and contacts may open or start to
/// slide for that many. Holding them fixed afterwards makes sure that the iteration ends.
constexpr int frictionIterations = 4;
constexpr int releaseIterations = 24;
/// One iteration moves the ends of a link by at most this share of its length against each other.
constexpr double maxStride = 0.5;

/// In the matrix a link is at most this many times as stiff as the lightest node's weight, yet may
/// always be that many times the sum of all weights. A contact is stiffer again by the third
/// factor. What that leaves out is made up by the next iterations, as in the method of multipliers.
constexpr double maxStiffnessRatio = 1e10;
constexpr double minStiffnessRatio = 1e3;
constexpr double contactStiffnessRatio = 30;

Mat3 along(const Vec3& direction) {
    return glm::outerProduct(direction, direction);
}

} // namespace

void SpringEquilibrium::setTopology() {
    std::vector<BlockCholesky::Edge> edges;
    edges.reserve(links.size());
    for (const Link& link : links) {
        edges.emplace_back(link.a, link.b);
    }
    m_matrix.setPattern(nodes.size(), edges);
    m_isFactored = m_buckles = false;
}

/// The lengthening is worked out as (l₁² − l₀²) / (l₁ + l₀), which stays exact when it is tiny.
void SpringEquilibrium::measureLinks() {
    m_shapes.resize(links.size());
    for (std::size_t i = 0; i < links.size(); ++i) {
        Link& link = links[i];
        const Vec3 change = nodes[link.b].displacement - nodes[link.a].displacement;
        const Vec3 offset = link.offset + change;
        const double length = glm::length(offset);
        const double sum = length + glm::length(link.offset);
        link.lengthening = sum > 0 ? glm::dot(link.offset + offset, change) / sum : 0;
        const double share = m_maxStiffness / (m_maxStiffness + link.stiffness);
        const double wanted = link.preload + link.stiffness * link.lengthening;
        if (link.isHinge) {
            link.tension = share * wanted;
        }
        m_shapes[i] = {length > 0 ? offset / length : Vec3(0), length,
                       link.isHinge ? 0 : share * (wanted - link.tension)};
    }
}

SpringEquilibrium::ContactModel SpringEquilibrium::modelOf(std::size_t index) const {
    const Contact& contact = contacts[index];
    const double slip = glm::length(
        tangentialPart(nodes[contact.node].displacement - contact.anchor, contact.normal));
    const bool turns = contact.state == ContactState::Sliding && slip > 0;
    return {contact.node, contact.normal, contact.state,
            turns ? std::min(m_frictionLimits[index] / slip, m_maxStiffness) : 0};
}

bool SpringEquilibrium::matrixIsCurrent() const {
    if (!m_isFactored) {
        return false;
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (std::abs(nodes[i].weight - m_factoredWeights[i]) > 1e-9 * nodes[i].weight) {
            return false;
        }
    }
    auto factored = m_contactModels.begin();
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        if (contacts[i].state == ContactState::Open) {
            continue;
        }
        const ContactModel now = modelOf(i);
        if (factored == m_contactModels.end() || factored->node != now.node ||
            factored->normal != now.normal || factored->state != now.state ||
            std::abs(factored->turnStiffness - now.turnStiffness) >
                (std::min(factored->turnStiffness, now.turnStiffness) + nodes[now.node].weight) /
                    2) {
            return false;
        }
        ++factored;
    }
    return factored == m_contactModels.end();
}

/// A compressed link has a negative sideways stiffness. If that makes the matrix indefinite, as it
/// does where the mesh would buckle, it is left out, and the iteration converges more slowly.
void SpringEquilibrium::factor() {
    m_buckles = m_buckles || !assembleAndFactor(true);
    m_isFactored = !m_buckles || assembleAndFactor(false);
}

bool SpringEquilibrium::assembleAndFactor(bool keepsCompression) {
    m_matrix.clear();
    m_factoredWeights.clear();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        m_factoredWeights.push_back(nodes[i].weight);
        m_matrix.addToNode(i, Mat3(nodes[i].weight > 0 ? nodes[i].weight : 1));
    }
    m_linkModels.resize(links.size());
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Link& link = links[i];
        const LinkShape& shape = m_shapes[i];
        const double stiffness =
            link.stiffness * m_maxStiffness / (m_maxStiffness + link.stiffness);
        const double sideways =
            link.isHinge || shape.length == 0
                ? stiffness
                : std::clamp(link.tension / shape.length, keepsCompression ? -m_maxStiffness : 0,
                             m_maxStiffness);
        const Mat3 block = along(shape.direction) * (stiffness - sideways) + Mat3(sideways);
        m_linkModels[i] = {shape.direction, stiffness};
        for (const std::uint32_t end : {link.a, link.b}) {
            if (nodes[end].weight > 0) {
                m_matrix.addToNode(end, block);
            }
        }
        if (nodes[link.a].weight > 0 && nodes[link.b].weight > 0) {
            m_matrix.addToEdge(i, -block);
        }
    }
    m_contactModels.clear();
    const double stiffness = contactStiffnessRatio * m_maxStiffness;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        const Contact& contact = contacts[i];
        if (contact.state == ContactState::Open) {
            continue;
        }
        const ContactModel& model = m_contactModels.emplace_back(modelOf(i));
        const Mat3 across =
            Mat3(1) - along(contact.normal) - along(direction(contact.frictionForce));
        m_matrix.addToNode(contact.node,
                           contact.state == ContactState::Sticking
                               ? Mat3(stiffness)
                               : along(contact.normal) * stiffness + across * model.turnStiffness);
    }
    return m_matrix.factor();
}

void SpringEquilibrium::findCorrections() {
    m_corrections.resize(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        m_corrections[i] = (nodes[i].target - nodes[i].displacement) * nodes[i].weight;
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Vec3 force = m_shapes[i].direction * links[i].tension +
                           m_linkModels[i].direction * m_shapes[i].shortfall;
        m_corrections[links[i].a] += force;
        m_corrections[links[i].b] -= force;
    }
    const double stiffness = contactStiffnessRatio * m_maxStiffness;
    for (const Contact& contact : contacts) {
        if (contact.state == ContactState::Open) {
            continue;
        }
        const Vec3& u = nodes[contact.node].displacement;
        const double depth = contact.minimum - glm::dot(u, contact.normal);
        m_corrections[contact.node] +=
            contact.normal * (contact.push + stiffness * depth) + contact.frictionForce;
        if (contact.state == ContactState::Sticking) {
            m_corrections[contact.node] -=
                tangentialPart(u - contact.anchor, contact.normal) * stiffness;
        }
    }
    respond(m_corrections);
}

void SpringEquilibrium::respond(std::span<Vec3> forces) const {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        forces[i] = nodes[i].weight > 0 ? forces[i] : Vec3(0);
    }
    m_matrix.solve(forces);
}

void SpringEquilibrium::linearize() {
    limitStiffness();
    measureLinks();
    m_isFactored = assembleAndFactor(false);
}

/// Returns the length of the largest correction, which is infinite if one is not a number.
double SpringEquilibrium::applyCorrections() {
    double largestSquared = 0;
    for (const Vec3& correction : m_corrections) {
        if (!std::isfinite(lengthSquared(correction))) {
            return std::numeric_limits<double>::infinity();
        }
        largestSquared = std::max(largestSquared, lengthSquared(correction));
    }
    double share = 1;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const double squared = lengthSquared(tangentialPart(
            m_corrections[links[i].b] - m_corrections[links[i].a], m_shapes[i].direction));
        if (const double most = maxStride * m_shapes[i].length;
            !links[i].isHinge && most > 0 && squared * share * share > most * most) {
            share = most / std::sqrt(squared);
        }
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        const LinkModel& model = m_linkModels[i];
        const double lengthening =
            glm::dot(m_corrections[links[i].b] - m_corrections[links[i].a], model.direction);
        links[i].tension += share * (m_shapes[i].shortfall + model.stiffness * lengthening);
    }
    const double stiffness = share * contactStiffnessRatio * m_maxStiffness;
    for (Contact& contact : contacts) {
        const Vec3& u = nodes[contact.node].displacement;
        const Vec3& correction = m_corrections[contact.node];
        if (contact.state != ContactState::Open) {
            contact.push += stiffness * (contact.minimum - glm::dot(u, contact.normal) -
                                         glm::dot(correction, contact.normal));
        }
        if (contact.state == ContactState::Sticking) {
            contact.frictionForce -= (tangentialPart(u - contact.anchor, contact.normal) +
                                      tangentialPart(correction, contact.normal)) *
                                     stiffness;
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].displacement += m_corrections[i] * share;
    }
    return std::sqrt(largestSquared);
}

/// This is the active-set step. It returns whether any contact has changed its state.
bool SpringEquilibrium::updateContacts(double tolerance, int iteration) {
    const bool mayRelease = iteration < releaseIterations;
    bool changed = false;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        Contact& contact = contacts[i];
        const Node& node = nodes[contact.node];
        const ContactState before = contact.state;
        const Vec3 slip = tangentialPart(node.displacement - contact.anchor, contact.normal);
        double& limit = m_frictionLimits[i];
        if (before == ContactState::Open) {
            if (glm::dot(node.displacement, contact.normal) < contact.minimum - tolerance) {
                contact.state = ContactState::Sliding;
                limit = 0;
            }
        } else if (mayRelease && contact.push < -node.weight * tolerance) {
            contact = {contact.node, contact.normal, contact.friction, contact.minimum,
                       contact.anchor};
        } else if (contact.friction > 0) {
            if (iteration < frictionIterations || limit == 0) {
                const double wanted = contact.friction * std::max(contact.push, 0.0);
                changed |= before == ContactState::Sliding &&
                           std::abs(wanted - limit) > 0.01 * wanted + node.weight * tolerance;
                limit = wanted;
            }
            if (before == ContactState::Sticking) {
                if (mayRelease &&
                    glm::length(contact.frictionForce) > limit + node.weight * tolerance) {
                    contact.state = ContactState::Sliding;
                    contact.frictionForce = clampLength(contact.frictionForce, limit);
                }
            } else if (limit > 0 && (glm::dot(slip, contact.frictionForce) > 0 ||
                                     lengthSquared(slip) <= tolerance * tolerance)) {
                contact.state = ContactState::Sticking; // Friction has turned it round.
            } else {
                contact.frictionForce = direction(slip) * -limit;
            }
        }
        changed |= contact.state != before;
    }
    return changed;
}

void SpringEquilibrium::limitStiffness() {
    double lightest = std::numeric_limits<double>::infinity();
    double total = 0;
    for (const Node& node : nodes) {
        lightest = node.weight > 0 ? std::min(lightest, node.weight) : lightest;
        total += node.weight;
    }
    m_maxStiffness =
        total > 0 ? std::max(maxStiffnessRatio * lightest, minStiffnessRatio * total) : 1;
}

bool SpringEquilibrium::solve(double tolerance) {
    m_frictionLimits.clear();
    for (const Contact& contact : contacts) {
        m_frictionLimits.push_back(contact.friction * std::max(contact.push, 0.0));
    }
    if (!matrixIsCurrent()) {
        m_isFactored = false;
        limitStiffness();
    }
    measureLinks();
    double previous = std::numeric_limits<double>::infinity();
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        if (!matrixIsCurrent()) {
            factor();
            previous = std::numeric_limits<double>::infinity();
            if (!m_isFactored) {
                return false;
            }
        }
        findCorrections();
        const double largest = applyCorrections();
        if (!std::isfinite(largest)) {
            break;
        }
        measureLinks();
        if (!updateContacts(tolerance, iteration) && largest <= tolerance) {
            return true;
        }
        m_isFactored = largest * leastGain <= previous || largest <= tolerance;
        previous = largest;
    }
    m_isFactored = false;
    return false;
}

} // namespace shoal
