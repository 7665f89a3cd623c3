#include "physics/contact/obstacle_pairs.h"

namespace shoal {
namespace {

/// A surface counts as flat if it bulges between the nodes by less than this share of their radius,
/// for a rod and for a cloth.
constexpr double flatBulgeShareOfRod = 0.02;
constexpr double flatBulgeShareOfCloth = 0.4;
/// The search starts from at most this many of the obstacles' pieces near a patch.
constexpr std::size_t maxSeedPlanes = 8;
/// Two points on a feature are one contact if no weight differs by more than this.
constexpr double sameWeightMargin = 0.05;
/// A cloth's features are so small that their points are also one contact if their normals agree.
constexpr double sameNormalCosine = 0.9;

} // namespace

ObstaclePairFinder::ObstaclePairFinder(const ContactNodes& nodes, const ContactObject& object,
                                       const Reach& reach)
    : m_nodes(nodes), m_object(object), m_reach(reach) {}

const ObstaclePairFinder::Nearest& ObstaclePairFinder::nearestTo(NodeIndex node, double range) {
    m_nearest.resize(m_object.count, {-1, {}});
    auto& [searched, nearest] = m_nearest[node - m_object.first];
    if (searched < range && !nearest.point) {
        const Vec3& position = m_nodes.positions[node];
        const double radius = m_object.material().radius;
        // The margin lets one search serve the node's other patches too.
        searched = 1.25 * range;
        const ContactPlane plane = m_object.surroundings->obstacles().nearestPlane(
            position, radius, searched, m_reach.begin);
        nearest.gap = plane.gap;
        if (plane.normal != Vec3(0)) {
            nearest.point = position - plane.normal * (plane.gap + radius);
        }
    }
    return nearest;
}

std::span<const FeaturePair> ObstaclePairFinder::pairsOf(const FeaturePatch& patch) {
    m_pairs.clear();
    std::array<NodeIndex, 4> corners{};
    std::size_t count = 0;
    for (const Feature& feature : patch.features()) {
        for (const NodeIndex node : feature.corners()) {
            if (std::find(corners.begin(), corners.begin() + count, node) ==
                corners.begin() + count) {
                corners[count++] = node;
            }
        }
    }
    if (count < 2) {
        return {};
    }
    const std::span nodes = std::span(corners).first(count);
    const Obstacles& obstacles = m_object.surroundings->obstacles();
    const double radius = m_object.material().radius;
    Vec3 center(0);
    double travel = 0;
    for (const NodeIndex node : nodes) {
        center += m_nodes.positions[node] / double(count);
        travel =
            std::max(travel, m_reach.inWorld(node) + obstacles.fastestSpeed() * m_reach.seconds);
    }
    double extent = 0;
    for (const NodeIndex node : nodes) {
        extent = std::max(extent, glm::distance(m_nodes.positions[node], center));
    }
    m_planes.clear();
    obstacles.addContactPlanes(center, radius, extent + travel, m_reach.begin, 0, m_planes);

    // A piece of an obstacle lies behind its plane. It cannot touch the patch before a node does,
    // unless some node is nearer to that plane than to any obstacle.
    const double flatBulgeShare = m_object.isCloth() ? flatBulgeShareOfCloth : flatBulgeShareOfRod;
    std::vector<Vec3> seeds;
    for (const ContactPlane& plane : m_planes) {
        const auto isLowerThanItsGap = [&](NodeIndex node) {
            const double height =
                plane.gap + glm::dot(m_nodes.positions[node] - center, plane.normal);
            return height < travel &&
                   height < nearestTo(node, 2 * extent + travel).gap - flatBulgeShare * radius;
        };
        if (seeds.size() < maxSeedPlanes && std::ranges::any_of(nodes, isLowerThanItsGap)) {
            seeds.push_back(center - plane.normal * (plane.gap + radius));
        }
    }
    if (!seeds.empty()) {
        // The points nearest to the nodes find both edges of a block that a plank lies across.
        for (const NodeIndex node : nodes) {
            if (const std::optional<Vec3> point = nearestTo(node, 2 * extent + travel).point) {
                seeds.push_back(*point);
            }
        }
        for (const Feature& feature :
             patch.features().subspan(patch.all.front().count == 1 ? 1 : 0)) {
            addPairs(feature, seeds, travel);
        }
    }
    return m_pairs;
}

void ObstaclePairFinder::addPairs(const Feature& feature, std::span<const Vec3> seeds,
                                  double range) {
    const std::size_t first = m_pairs.size();
    for (const Vec3& seed : seeds) {
        FeaturePair pair{.first = feature, .thickness = m_object.material().radius};
        pair.firstWeights = m_nodes.nearestWeightsOf(feature, seed);
        if (glm::distance(m_nodes.pointOf(feature, pair.firstWeights), seed) >
            pair.thickness + range + m_object.size) {
            continue;
        }
        pair.measure(m_nodes, m_reach.begin, range + m_object.size);
        const auto isSame = [&](const FeaturePair& other) {
            return manhattanLength(other.firstWeights - pair.firstWeights) <=
                       2 * sameWeightMargin ||
                   (m_object.isCloth() && glm::dot(other.normal, pair.normal) > sameNormalCosine);
        };
        // A triangle needs only one pair on its boundary, because its edges have the others.
        const Vec3& weights = pair.firstWeights;
        const bool isOnBoundary =
            feature.count == 3 && std::min({weights.x, weights.y, weights.z}) == 0;
        const bool canMove = std::ranges::any_of(
            feature.corners(), [&](NodeIndex node) { return m_nodes.inverseMasses[node] > 0; });
        if (canMove && pair.normal != Vec3(0) && pair.gap() <= range &&
            !(isOnBoundary && m_pairs.size() > first) &&
            std::ranges::none_of(std::span(m_pairs).subspan(first), isSame)) {
            m_pairs.push_back(pair);
        }
    }
}

} // namespace shoal
