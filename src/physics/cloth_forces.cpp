#include "physics/cloth_forces.h"

#include "core/parallel.h"
#include "physics/cloth_substeps.h"

namespace shoal {
namespace {

/// The drag coefficient of a flat plate.
constexpr double plateDragCoefficient = 1.2;
/// The air passes at most this share of a cell before the pressure is worked out again.
constexpr double maxAirStride = 1;
/// Nor may the pressure take more than this share of the speed through the air in that time.
constexpr double maxDragStride = 0.5;
constexpr std::size_t forcingsPerTask = 4096;

} // namespace

ClothForces::ClothForces(const ParticleBatch& cloth, const Surroundings& surroundings)
    : m_cloth(&cloth), m_field(fieldOnCloth(cloth, surroundings)) {}

double ClothForces::longestStep(std::span<const MotionState> nodes, double time) const {
    const double stride =
        maxAirStride * std::min(m_cloth->cloth.spacing.x, m_cloth->cloth.spacing.y);
    double longest = std::numeric_limits<double>::infinity();
    double fastestSquared = 0;
    for (std::size_t i = 0; const MotionState& node : nodes) {
        longest = std::min(longest, m_field.longestStep(node, m_cloth->tagOf(i++), time));
        fastestSquared = std::max(fastestSquared, lengthSquared(node.velocity));
    }
    if (!m_field.hasDenseMedium()) {
        return longest;
    }
    const Vec2 cell = m_cloth->cloth.spacing;
    const double dragPerSpeed = plateDragCoefficient / 2 * m_field.totalDensity() * cell.x *
                                cell.y / m_cloth->nodes.front().mass;
    const double speed = std::max(m_field.fastestFlow(), std::sqrt(fastestSquared));
    const double terminalSpeed = std::sqrt(glm::length(m_field.steady()) / dragPerSpeed);
    return std::min(
        {longest, stride / speed, maxDragStride / (dragPerSpeed * std::max(speed, terminalSpeed))});
}

std::vector<Forcing> ClothForces::forcingsOn(std::span<const MotionState> nodes, double time,
                                             double seconds) const {
    // Each node takes a third of the area of its triangles.
    std::vector<Vec3> areas(m_field.hasDenseMedium() ? nodes.size() : 0, Vec3(0));
    if (!areas.empty()) {
        m_cloth->cloth.forEachTriangle([&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            const Vec3 third = glm::cross(nodes[b].position - nodes[a].position,
                                          nodes[c].position - nodes[a].position) /
                               6.0;
            for (const std::uint32_t corner : {a, b, c}) {
                areas[corner] += third;
            }
        });
    }
    const double mass = m_cloth->nodes.front().mass;
    std::vector<Forcing> forcings(nodes.size());
    parallelFor(nodes.size(), forcingsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const MotionState middle{nodes[i].position + nodes[i].velocity * (seconds / 2),
                                     nodes[i].velocity};
            forcings[i] = m_field.forcingAt(middle, m_cloth->tagOf(i), time + seconds / 2, seconds);
            const double area = areas.empty() ? 0 : glm::length(areas[i]);
            if (area == 0) {
                continue;
            }
            const Vec3 normal = areas[i] / area;
            // The pressure is a drag along the normal. Where it is too strong for the step, the
            // excess is solved by backward Euler, so that no medium is too dense.
            double damping = 0;
            double pushed = 0;
            m_field.forEachMediumAt(
                middle.position, time, [&](const Medium& medium, const Vec3& flow) {
                    const Vec3 relative = flow - middle.velocity;
                    const double rate = plateDragCoefficient / 2 * medium.density *
                                        glm::length(relative) * area / mass;
                    damping += rate;
                    pushed += rate * glm::dot(relative, normal);
                });
            const double others = glm::dot(forcings[i].accelerationAt(middle.velocity), normal);
            const double stiffness = std::max(2 * damping * seconds - 1, 0.0);
            forcings[i].acceleration += normal * ((pushed - stiffness * others) / (1 + stiffness));
        }
    });
    return forcings;
}

} // namespace shoal
