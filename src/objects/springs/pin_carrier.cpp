#include "objects/springs/pin_carrier.h"

#include "sim/moving_objects.h"

#include <glm/gtc/quaternion.hpp>

namespace shoal {
namespace {

/// After an edit, pins cover this many times the size of their object in a second.
constexpr double dragSizesPerSecond = 2;

Placement inverseOf(const Placement& placement) {
    return {placement.toLocal(Vec3(0)), glm::transpose(placement.axes)};
}

/// The rotations are blended as quaternions, the short way round.
Placement blendOf(const Placement& from, const Placement& to, double share) {
    const glm::dquat first = glm::quat_cast(from.axes);
    const glm::dquat last = glm::quat_cast(to.axes);
    const double sign = glm::dot(first, last) < 0 ? -1 : 1;
    return {glm::mix(from.origin, to.origin, share),
            glm::mat3_cast(glm::normalize(first * (1 - share) + last * (sign * share)))};
}

bool hasPins(const ParticleBatch& nodes) {
    return std::ranges::any_of(nodes.nodes, &NodeProperties::pinned);
}

} // namespace

bool PinCarrier::followEdit(ParticleBatch& nodes, const Context& context) {
    const bool hasRun = !nodes.particles.empty() && nodes.particles.front().born < context.time();
    if (m_frame == context.self.placement || (hasRun && hasPins(nodes))) {
        return false;
    }
    const Placement change = context.self.placement * inverseOf(m_frame);
    for (Particle& node : nodes.particles) {
        node.position = change.toWorld(node.position);
        node.velocity = change.axes * node.velocity;
    }
    m_frame = context.self.placement;
    return true;
}

void PinCarrier::drivePins(ParticleBatch& nodes, Interval interval, const Context& context) {
    nodes.pinsMove = (context.self.moves || m_frame != context.self.placement) && hasPins(nodes);
    if (!nodes.pinsMove) {
        m_frame = placementAt(interval.end, context);
        return;
    }
    const SteadyMove move = moveOver(interval, context);
    const Placement catchUp = move.begin * inverseOf(m_frame);
    Box extent = Box::around(nodes.particles.front().position, nodes.material.radius);
    double lag = 0;
    for (std::size_t i = 0; i < nodes.nodes.size(); ++i) {
        const Vec3& position = nodes.particles[i].position;
        extent = extent.merged({position, position});
        lag = nodes.nodes[i].pinned
                  ? std::max(lag, glm::distance(catchUp.toWorld(position), position))
                  : lag;
    }
    const double stride = dragSizesPerSecond * glm::length(extent.size()) * interval.seconds();
    const Placement next = lag <= stride ? move.end
                                         : move.end * inverseOf(move.begin) *
                                               blendOf(m_frame, move.begin, stride / lag);
    const Placement change = next * inverseOf(std::exchange(m_frame, next));
    for (std::size_t i = 0; i < nodes.nodes.size(); ++i) {
        if (Particle& pin = nodes.particles[i]; nodes.nodes[i].pinned) {
            pin.velocity = context.world.flattened(change.toWorld(pin.position) - pin.position) /
                           interval.seconds();
        }
    }
}

} // namespace shoal
