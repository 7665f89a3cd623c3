#include "physics/contact/feature_pair.h"

#include "geometry/nearest_points.h"

namespace shoal {
namespace {

constexpr int projectionsPerMeasure = 2;
/// Below this share of their thickness, the direction between two points is only rounding.
constexpr double leastDistanceShare = 1e-9;

} // namespace

void FeaturePair::measure(const ContactNodes& nodes, double time, double range) {
    if (isWithObstacle()) {
        measureAgainstObstacle(nodes, time, range);
        return;
    }
    const std::vector<Vec3>& positions = nodes.positions;
    if (first.count == 2) {
        const Vec2 shares = nearestShares(positions[first.nodes[0]], positions[first.nodes[1]],
                                          positions[second.nodes[0]], positions[second.nodes[1]]);
        firstWeights = {1 - shares.x, shares.x, 0};
        secondWeights = {1 - shares.y, shares.y, 0};
        isProper = std::min(shares.x, shares.y) > 0 && std::max(shares.x, shares.y) < 1;
    } else {
        secondWeights = nodes.nearestWeightsOf(second, positions[first.nodes[0]]);
    }
    // Only two particles can meet across the edge of a wrapped world.
    const Vec3 offset =
        second.count == 1
            ? nodes.objectOf(second.nodes[0])
                  .surroundings->environment()
                  .offset(positions[second.nodes[0]], positions[first.nodes[0]])
            : nodes.pointOf(first, firstWeights) - nodes.pointOf(second, secondWeights);
    distance = glm::length(offset);
    normal = distance > leastDistanceShare * thickness ? offset * (1 / distance) : Vec3(0);
}

void FeaturePair::measureAgainstObstacle(const ContactNodes& nodes, double time, double range) {
    const Obstacles& obstacles = nodes.objectOf(first.nodes[0]).surroundings->obstacles();
    for (int projection = 0; projection < projectionsPerMeasure; ++projection) {
        const Vec3 point = nodes.pointOf(first, firstWeights);
        const ContactPlane nearest = obstacles.nearestPlane(point, thickness, range, time);
        normal = nearest.normal;
        distance = nearest.gap + thickness;
        if (normal == Vec3(0)) {
            return;
        }
        surfaceVelocity = nearest.velocity;
        if (distance <= leastDistanceShare * thickness) {
            return; // The point is inside the obstacle, which says best which way is out.
        }
        const Vec3 witness = point - normal * distance;
        firstWeights = nodes.nearestWeightsOf(first, witness);
        const Vec3 offset = nodes.pointOf(first, firstWeights) - witness;
        distance = glm::length(offset);
        normal = distance > leastDistanceShare * thickness ? offset / distance : normal;
    }
}

} // namespace shoal
