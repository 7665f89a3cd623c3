#include "physics/implicit_springs.h"

#include "physics/spring_stiffness.h"

#include <bit>
#include <numbers>

namespace shoal {
namespace {

/// The steps of one sub-step are never halved more often than this.
constexpr int finestLevel = 8;
/// A mesh's steps in one sub-step × (nodes + springs) stay within these: in all, and for accuracy.
constexpr std::size_t maxWork = 60'000;
constexpr std::size_t maxAccuracyWork = 1000;

/// A base step may damp out this share of the mesh's energy, which is about 0.1 % a second.
constexpr double allowedLossShare = 4e-6;
/// A step covers at most this many radians of a muscle's cycle.
constexpr double maxMuscleStride = 0.1;
/// Without a history, so many steps of backward Euler at this level find the forces.
constexpr int startingSteps = 2;
constexpr int startingLevel = 2;

/// A node bounces once it is within this share of its radius of a surface.
constexpr double bounceGapShare = 0.01;
/// A mesh bounces at most this often at one moment.
constexpr int maxBouncesAtOnce = 16;

} // namespace

void ImplicitSprings::begin(MeshNodes& nodes, const Progress& progress) {
    m_nodes = &nodes;
    m_progress = &progress;
    m_level = 0;
    m_longestStep = nodes.baseStep();
    for (const Spring& spring : nodes.springs()) {
        if (spring.amplitude > 0) {
            const double step = maxMuscleStride / (2 * std::numbers::pi * spring.frequency);
            m_longestStep = std::min(m_longestStep, std::max(step, shortestContactStep));
        }
    }
    m_stepSpeed = 0;
    for (std::size_t i = 0; i < nodes.particles().size(); ++i) {
        m_stepSpeed =
            std::max(m_stepSpeed, glm::length(nodes.field(i).steady()) * nodes.baseStep());
    }
    const std::size_t elements = nodes.particles().size() + nodes.springs().size();
    m_maxLevel = std::clamp(int(std::bit_width(maxWork / elements)), startingLevel, finestLevel);
    // The pointer changes its velocity at each frame, which no step is short enough to follow.
    m_maxAccuracyLevel = nodes.batch().mouseJoints.empty()
                             ? std::min(int(std::bit_width(maxAccuracyWork / elements)), 6)
                             : 0;

    ImplicitHistory& history = nodes.batch().network.implicit;
    if (history.tensions.size() != nodes.springs().size() ||
        history.contactForces.size() != nodes.particles().size()) {
        history = {std::vector<double>(nodes.springs().size()),
                   std::vector<Vec3>(nodes.particles().size(), Vec3(0)), startingSteps};
    }
    m_step.begin(nodes);
    m_impacts.begin(nodes, nodes.baseStep());
}

double ImplicitSprings::step(const Substep& step, bool stopsAtVibration) {
    m_stopsAtVibration = stopsAtVibration;
    constexpr int ticks = 1 << finestLevel;
    for (int tick = 0; tick < ticks;) {
        m_progress->checkCancelled();
        const bool isStarting = m_nodes->batch().network.implicit.startingStepsLeft > 0;
        // A step begins at a multiple of its own length.
        const int aligned = tick == 0 ? 0 : finestLevel - std::countr_zero(unsigned(tick));
        const int level = std::max({m_level, aligned, isStarting ? startingLevel : 0});
        const double time = step.begin + step.seconds * tick / ticks;
        const Outcome outcome = tryStep(time, step.seconds / (1 << level), level);
        if (outcome == Outcome::Vibrates) {
            return time;
        }
        tick += outcome == Outcome::Rejected ? 0 : ticks >> level;
        m_level = outcome == Outcome::Rejected ? level + 1
                  : outcome == Outcome::Easy   ? std::max(std::min(m_level, level - 1), 0)
                                               : level;
    }
    return step.end;
}

void ImplicitSprings::findPlanes(double time, double seconds) {
    const Surroundings& surroundings = m_nodes->surroundings();
    const double radius = m_nodes->batch().material.radius;
    // The springs can pass the speed of any node on to any other.
    double fastestSquared = 0;
    for (const Particle& node : m_nodes->particles()) {
        fastestSquared = std::max(fastestSquared, lengthSquared(node.velocity));
    }
    const double travel =
        m_nodes->lengthScale() / 20 + 3 * (std::sqrt(fastestSquared) + m_stepSpeed) * seconds;
    m_planes.clear();
    for (std::uint32_t i = 0; i < m_nodes->particles().size(); ++i) {
        Particle& node = m_nodes->particles()[i];
        if (m_nodes->inverseMass(i) == 0 || surroundings.isClear(node.position, radius + travel)) {
            continue;
        }
        const ValidRange range = surroundings.findContactPlanes(
            {node.position, radius, travel, time, seconds}, m_planesOfNode);
        m_outrunsPlanes |=
            (1.5 * glm::length(node.velocity) + range.speed) * seconds > range.distance;
        for (const ContactPlane& plane : m_planesOfNode) {
            m_planes.push_back({i, plane});
        }
    }
}

double ImplicitSprings::closingSpeed(const NodePlane& near) const {
    return glm::dot(near.plane.velocity - m_nodes->particles()[near.node].velocity,
                    near.plane.normal);
}

bool ImplicitSprings::restsOn(const NodePlane& near) const {
    const ParticleBatch& batch = m_nodes->batch();
    const double noise = 1e-6 * m_nodes->lengthScale() / m_nodes->baseStep();
    return near.plane.gap <= restingGapShare * batch.material.radius &&
           glm::dot(batch.network.implicit.contactForces[near.node], near.plane.normal) > 0 &&
           closingSpeed(near) <= std::min(noise, m_stepSpeed / 100 + noise / 100);
}

bool ImplicitSprings::wouldBounce(const NodePlane& near) const {
    const double restitution = m_nodes->batch().material.restitution;
    const double noise = 1e-8 * m_nodes->lengthScale() / m_nodes->baseStep();
    return restitution * closingSpeed(near) >
           std::max(noise, m_stepSpeed * restThresholdFactor(restitution));
}

/// At the finest level a node that would arrive within the step bounces from where it is.
double ImplicitSprings::bounceGap(const NodePlane& near, double seconds, bool isFinest) const {
    const double reach = std::max(closingSpeed(near), 0.0) * seconds * 1.1;
    const double least = bounceGapShare * m_nodes->batch().material.radius;
    return isFinest ? std::max(least, reach) : least;
}

ImplicitSprings::Forecast ImplicitSprings::forecast(double seconds, bool isFinest) const {
    Forecast result;
    const double sag = m_stepSpeed / m_nodes->baseStep() * seconds * seconds / 2;
    for (const NodePlane& near : m_planes) {
        const double closing = closingSpeed(near);
        if (closing <= 0 || near.plane.gap > 1.1 * closing * seconds + (isFinest ? 0 : sag) ||
            restsOn(near)) {
            continue;
        }
        const bool isClose = near.plane.gap <= bounceGap(near, seconds, isFinest);
        (!wouldBounce(near) ? result.lands
         : isClose          ? result.bouncesNow
                            : result.bouncesLater) = true;
    }
    return result;
}

void ImplicitSprings::bounce(double seconds, bool isFinest) {
    std::vector<NodePlane> touching;
    for (const NodePlane& near : m_planes) {
        if (near.plane.gap <= bounceGap(near, seconds, isFinest)) {
            touching.push_back(near);
        }
    }
    m_impacts.bounce(touching);
}

double ImplicitSprings::allowedDissipation(int level) const {
    const ParticleBatch& batch = m_nodes->batch();
    const double fall = m_stepSpeed / m_nodes->baseStep() * m_nodes->lengthScale() / 10;
    // Without this floor, the solver's own noise would be measured against a mesh at rest.
    const double noise = 1e-4 * m_nodes->lengthScale() / m_nodes->baseStep();
    double energy = batch.kineticEnergy();
    for (const NodeProperties& node : batch.nodes) {
        energy += node.pinned ? 0 : node.mass * (fall + noise * noise);
    }
    return allowedLossShare * energy / (1 << level);
}

ImplicitSprings::Outcome ImplicitSprings::tryStep(double time, double seconds, int level) {
    using Method = ImplicitStep::Method;
    const bool isFinest = level >= m_maxLevel;
    m_outrunsPlanes = false;
    findPlanes(time, seconds);
    Forecast next = forecast(seconds, isFinest);
    int bounces = 0;
    for (; next.bouncesNow && bounces < maxBouncesAtOnce; ++bounces) {
        bounce(seconds, isFinest);
        findPlanes(time, seconds);
        next = forecast(seconds, isFinest);
    }
    if (m_stopsAtVibration && bounces > 0 && vibratesFast(*m_nodes)) {
        return Outcome::Vibrates;
    }
    if (!isFinest && (next.bouncesLater || m_outrunsPlanes)) {
        return Outcome::Rejected;
    }
    int& startingStepsLeft = m_nodes->batch().network.implicit.startingStepsLeft;
    if (startingStepsLeft == 0 && !next.lands && !next.bouncesNow) {
        const bool converged = m_step.compute(Method::TrBdf2, m_planes, time, seconds);
        // The trapezoidal rule would throw a node back from a plane that it meets unforeseen.
        bool isSmooth = true;
        for (std::size_t i = 0; i < m_planes.size(); ++i) {
            isSmooth = isSmooth && (!m_step.pushed(i) || restsOn(m_planes[i]));
        }
        const double loss =
            converged && isSmooth ? m_step.dissipation() / allowedDissipation(level) : 0;
        if ((!converged && !isFinest) || ((loss > 1 || !isSmooth) && level < m_maxAccuracyLevel)) {
            return Outcome::Rejected;
        }
        if (m_stopsAtVibration && loss > 1 && vibratesFast(*m_nodes)) {
            return Outcome::Vibrates;
        }
        if (converged && isSmooth) {
            m_step.accept();
            // A step of twice the length loses 16 times as much, and is allowed twice as much.
            return loss < 1.0 / 16 || level > m_maxAccuracyLevel ? Outcome::Easy
                                                                 : Outcome::Accepted;
        }
    }
    if (m_step.compute(Method::BackwardEuler, m_planes, time, seconds)) {
        m_step.accept();
    } else if (!isFinest) {
        return Outcome::Rejected;
    } else {
        acceptUnconverged(time);
    }
    startingStepsLeft = std::max(startingStepsLeft - 1, 0);
    return Outcome::Easy;
}

/// The last iterate is the best that there is. It is not allowed to speed the mesh up, and the rest
/// of the interval is not refined in vain.
void ImplicitSprings::acceptUnconverged(double time) {
    ParticleBatch& batch = m_nodes->batch();
    const double before = batch.kineticEnergy();
    m_step.accept();
    const double after = batch.kineticEnergy();
    for (std::size_t i = 0; after > before && i < batch.particles.size(); ++i) {
        batch.particles[i].velocity *= m_nodes->inverseMass(i) > 0 ? std::sqrt(before / after) : 1;
    }
    batch.network.implicit.startingStepsLeft = startingSteps + 1;
    m_maxLevel = startingLevel;
    m_maxAccuracyLevel = 0;
    m_nodes->noteLimit(WorkLimit::Unbalanced, time);
}

} // namespace shoal
