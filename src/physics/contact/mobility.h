#pragma once

#include "physics/contact/contact_constraints.h"
#include "physics/contact/stiff_springs.h"

/// How the nodes move under a push at a contact. A node moves by its inverse mass, unless stiff
/// springs link it to the rest of its mesh. `weights` shares the push among the contact's nodes,
/// and `linked` is what `isLinked` says of the contact.
namespace shoal {

inline bool isLinked(const Contact& contact, const ContactNodes& nodes) {
    return nodes.objectOf(contact.nodes[0]).stiffSprings != nullptr ||
           nodes.objectOf(contact.nodes[contact.count - 1]).stiffSprings != nullptr;
}

/// The pushes that change a contact's relative move by one metre: along its normal, and across it
/// by at most that. They are 0 where nothing can move.
struct EffectiveMasses {
    double normal;
    double tangential;
};

inline EffectiveMasses effectiveMassesOf(const Contact& contact,
                                         const std::array<double, 4>& weights,
                                         const ContactNodes& nodes, bool linked, PushKind kind) {
    const auto inverse = [](double mobility) { return mobility > 0 ? 1 / mobility : 0; };
    double free = 0;
    Mat3 throughSprings(0);
    for (int i = 0; i < contact.count; ++i) {
        const NodeIndex node = contact.nodes[i];
        StiffSprings* springs = linked ? nodes.objectOf(node).stiffSprings : nullptr;
        if (!springs) {
            free += weights[i] * weights[i] * nodes.inverseMasses[node];
            continue;
        }
        const NodeIndex first = nodes.objectOf(node).first;
        const std::span<const Mat3> response = springs->responseTo(node, kind);
        for (int k = 0; k < contact.count; ++k) {
            if (nodes.objectOf(contact.nodes[k]).first == first) {
                throughSprings += response[contact.nodes[k] - first] * (weights[i] * weights[k]);
            }
        }
    }
    if (!linked) {
        return {inverse(free), inverse(free)};
    }
    // A linkage that can hardly move along the normal must not be flung sideways to give way.
    constexpr double leastMobilityShare = 1e-4;
    const double all = throughSprings[0][0] + throughSprings[1][1] + throughSprings[2][2];
    const double along = glm::dot(contact.normal, throughSprings * contact.normal);
    return {inverse(free + std::max(along, leastMobilityShare * all)),
            inverse(free + std::max(all - along, leastMobilityShare * all))};
}

/// Adds what the push does to each node's entry of `vectors`.
inline void spreadPush(const Contact& contact, const std::array<double, 4>& weights,
                       const Vec3& push, const ContactNodes& nodes, bool linked, PushKind kind,
                       std::vector<Vec3>& vectors) {
    for (int i = 0; i < contact.count; ++i) {
        const NodeIndex node = contact.nodes[i];
        if (StiffSprings* springs = linked ? nodes.objectOf(node).stiffSprings : nullptr) {
            for (NodeIndex other = nodes.objectOf(node).first;
                 const Mat3& response : springs->responseTo(node, kind)) {
                vectors[other++] += response * (push * weights[i]);
            }
        } else {
            vectors[node] += push * (weights[i] * nodes.inverseMasses[node]);
        }
    }
}

} // namespace shoal
