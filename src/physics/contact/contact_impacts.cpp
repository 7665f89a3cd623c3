#include "physics/contact/contact_impacts.h"

#include <map>
#include <set>

namespace shoal {
namespace {

/// Returns the owner of the obstacle whose surface near a particle has this normal, or nothing for
/// a wall.
std::optional<std::uint32_t> obstacleFacing(const Vec3& normal, const ContactQuery& query,
                                            const Surroundings& surroundings) {
    std::vector<ContactPlane> planes;
    surroundings.findContactPlanes(query, planes);
    const auto best = std::ranges::max_element(planes, {}, [&](const ContactPlane& plane) {
        return glm::dot(plane.normal, normal) - std::abs(plane.gap) / query.travel / 2;
    });
    return best == planes.end() ? std::nullopt : best->obstacleOwner();
}

} // namespace

void logContactImpacts(std::span<const Contact> contacts, const ContactNodes& nodes,
                       const Substep& step, ImpactLog& log) {
    // A contact that closes more slowly than gravity makes it in this many sub-steps only rests.
    constexpr double leastSubsteps = 4;
    std::map<std::tuple<NodeIndex, std::optional<std::uint32_t>, std::optional<std::uint32_t>>,
             ImpactRecord>
        fastest;
    // A mesh or a cloth gives way, and its nodes go on rattling against the particle. So it is
    // struck only when the particle first comes within this share of their thickness.
    constexpr double yieldingTouchShare = 0.09;
    std::set<std::pair<NodeIndex, std::optional<std::uint32_t>>> touching;
    for (const Contact& contact : contacts) {
        const bool isFirst = nodes.objectOf(contact.nodes[0]).isParticles();
        const int place = isFirst ? 0 : contact.count - 1;
        const NodeIndex node = contact.nodes[place];
        const ContactObject& object = nodes.objectOf(node);
        Vec3 approach = contact.surfaceMove;
        for (int i = 0; i < contact.count; ++i) {
            approach -= nodes.moves[contact.nodes[i]] * contact.weights[i];
        }
        const double closing = glm::dot(approach, contact.normal);
        const double gap = std::max(contact.gap, 0.0);
        const Surroundings& surroundings = *object.surroundings;
        const NodeIndex other = contact.nodes[isFirst ? contact.count - 1 : 0];
        const bool isYielding = !contact.isStatic && !nodes.objectOf(other).isParticles();
        const double touchingGap = isYielding ? yieldingTouchShare * contact.thickness : 0;
        if (isYielding && gap <= touchingGap && object.isParticles()) {
            touching.emplace(node, nodes.objectOf(other).batch->owner);
        }
        if (!object.isParticles() || contact.push->normal > 0 || closing <= gap - touchingGap ||
            closing <= leastSubsteps * glm::length(surroundings.environment().gravity) *
                           step.seconds * step.seconds) {
            continue;
        }
        const double radius = object.material().radius;
        const Vec3 normal = contact.weights[place] > 0 ? contact.normal : -contact.normal;
        ImpactRecord impact{surroundings.begin() + step.begin + step.seconds * gap / closing,
                            object.batch->owner,
                            nodes.particles[node]->id,
                            {},
                            {},
                            nodes.positions[node] + nodes.moves[node] * (gap / closing) -
                                normal * radius,
                            normal,
                            closing / step.seconds};
        if (contact.isStatic) {
            impact.otherOwner = obstacleFacing(
                normal, {nodes.positions[node], radius, closing + radius, step.begin, step.seconds},
                surroundings);
        } else {
            impact.otherOwner = nodes.objectOf(other).batch->owner;
            impact.otherId = nodes.objectOf(other).isParticles()
                                 ? std::optional(nodes.particles[other]->id)
                                 : std::nullopt;
        }
        ImpactRecord& kept = fastest[{node, impact.otherOwner, impact.otherId}];
        kept = impact.speed > kept.speed ? impact : kept;
    }
    for (const auto& [key, impact] : fastest) {
        if (!touching.contains({std::get<NodeIndex>(key), impact.otherOwner})) {
            log.add(impact);
        }
    }
}

} // namespace shoal
