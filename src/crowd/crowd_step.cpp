#include "crowd/crowd_step.h"

#include "core/parallel.h"
#include "navigation/obstacle_walls.h"

#include <numeric>

namespace shoal {
namespace {

using Status = Walker::Status;

/// In a sub-step an agent walks at most this share of its radius.
constexpr double strideRadii = 0.25;
constexpr int mostSubsteps = 64;
/// Pushes make an agent at most this many times as fast as it walks.
constexpr double mostPushFactor = 1.8;
/// An obstacle may push agents on through others who are within so many radii of it.
constexpr double sweptRadii = 16;
/// The times in which a person takes up a new velocity, and turns to face it, in seconds.
constexpr double relaxationSeconds = 0.3;
constexpr double turningSeconds = 0.2;
/// An agent's shoulders are at this share of its height.
constexpr double shoulderShare = 0.8;

/// Returns the velocity that an agent's own effort gives it after a sub-step.
glm::vec2 intendedVelocity(const WalkerMotion& motion, float relaxation, float topSpeed,
                           float seconds) {
    const Walker& walker = motion.walker;
    if (walker.heading == glm::vec2(0)) {
        return glm::vec2(0);
    }
    glm::vec2 velocity =
        glm::mix(motion.velocity, walker.heading * walker.allowedSpeed, relaxation) +
        walker.avoidance * seconds;
    // It brakes at once for the one ahead.
    velocity -=
        walker.heading * std::max(glm::dot(velocity, walker.heading) - walker.allowedSpeed, 0.0F);
    const float squared = glm::dot(velocity, velocity);
    return squared > topSpeed * topSpeed ? velocity * (topSpeed / std::sqrt(squared)) : velocity;
}

} // namespace

void CrowdStepper::load(std::vector<CrowdState> crowds, const Surroundings& surroundings) {
    m_crowds = std::move(crowds);
    m_dimensions = surroundings.environment().dimensions;
    m_seconds = surroundings.seconds();
    m_starts = {0};
    double slowest = 0;
    for (const CrowdState& crowd : m_crowds) {
        m_starts.push_back(m_starts.back() + crowd.walkers.size());
        slowest = std::max(slowest, crowd.rules.timeScale());
    }
    m_motions.resize(m_starts.back());
    for (std::size_t number = 0; number < m_crowds.size(); ++number) {
        const CrowdState& crowd = m_crowds[number];
        parallelFor(crowd.walkers.size(), agentsPerTask, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                const Particle& body = crowd.bodies->particles[index];
                auto& [foothold, velocity, walker] = m_motions[m_starts[number] + index];
                walker = crowd.walkers[index];
                foothold.place = toPlan(body.position, m_dimensions);
                foothold.height = m_dimensions == 2 ? 0 : body.position.y;
                foothold.polygon = crowd.walkers[index].polygon;
                velocity = toPlan(body.velocity, m_dimensions);
            }
        });
    }
    std::vector<Obstacle> moving;
    std::ranges::copy_if(surroundings.obstacles().all(), std::back_inserter(moving),
                         &Obstacle::hasMotion);
    m_moving.emplace(std::move(moving), surroundings.environment(),
                     m_seconds + dodgingSeconds * slowest);
    const bool isAnyNear =
        !m_moving->empty() && std::ranges::any_of(m_crowds, [&](const CrowdState& crowd) {
            return std::ranges::any_of(crowd.bodies->particles, [&](const Particle& body) {
                return m_moving->mayBeNear(body.position, crowd.rules.body().height);
            });
        });
    m_sweepSpeed = isAnyNear ? m_moving->fastestSpeed() : 0;
}

std::size_t CrowdStepper::crowdIndexOf(std::uint32_t owner) const {
    return std::size_t(
        std::ranges::find(m_crowds, owner,
                          [](const CrowdState& crowd) { return crowd.bodies->owner; }) -
        m_crowds.begin());
}

std::span<const WalkerMotion> CrowdStepper::motionsOf(std::uint32_t owner) const {
    const std::size_t crowd = crowdIndexOf(owner);
    return std::span(m_motions).subspan(m_starts[crowd], m_starts[crowd + 1] - m_starts[crowd]);
}

/// Writes one crowd's agents into `m_unsorted`, and returns how many of them do not walk.
std::size_t CrowdStepper::listAgentsOf(std::size_t number) {
    const CrowdState& crowd = m_crowds[number];
    const BodySize body = crowd.rules.body();
    const auto list = [&](std::size_t begin, std::size_t end) {
        std::size_t standing = 0;
        for (std::size_t at = m_starts[number] + begin; at < m_starts[number] + end; ++at) {
            const auto& [foothold, velocity, walker] = m_motions[at];
            const std::uint32_t key = walker.destination < crowd.destinations.size()
                                          ? crowd.destinations[walker.destination].key
                                          : 0;
            m_unsorted[at] = {
                foothold.place,         velocity,
                walker.heading,         float(body.radius),
                float(foothold.height), float(foothold.height + shoulderShare * body.height),
                walker.wayLeft,         key,
                walker.status,          std::uint16_t(number),
                std::uint32_t(at)};
            standing += walker.status == Status::Walking ? 0 : 1;
        }
        return standing;
    };
    const std::vector<std::size_t> counts = mapBlocks(crowd.walkers.size(), agentsPerTask, list);
    return std::reduce(counts.begin(), counts.end());
}

void CrowdStepper::sortAgents() {
    m_unsorted.resize(m_motions.size());
    std::size_t standing = 0;
    for (std::size_t number = 0; number < m_crowds.size(); ++number) {
        standing += listAgentsOf(number);
    }
    m_resting.clear();
    if (standing > 0) {
        std::erase_if(m_unsorted, [](const Agent& agent) { return agent.status == Status::Gone; });
        for (const Agent& agent : m_unsorted) {
            if (agent.status == Status::Resting) {
                ++m_resting[agent.goalKey];
            }
        }
    }
    m_grid.rebuild(m_unsorted);
}

WalkerSteering CrowdStepper::steeringAt(double time) const {
    return {m_crowds, m_grid, m_resting, *m_moving, time, m_dimensions};
}

void CrowdStepper::planStrides(double time, double seconds) {
    const WalkerSteering steering = steeringAt(time);
    m_strides.resize(m_grid.agents().size());
    parallelFor(m_strides.size(), agentsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            const Agent& agent = m_grid.agents()[slot];
            const CrowdState& crowd = m_crowds[agent.crowd];
            const WalkingRules& rules = crowd.rules;
            WalkerMotion& motion = m_motions[agent.index];
            Walker& walker = motion.walker;
            Stride& stride = m_strides[slot];
            const double speed = rules.speed * walker.pace;
            // An obstacle that is faster than the agents sweeps them along, and they push others
            // on.
            const bool mayBeSwept =
                m_sweepSpeed > speed &&
                m_moving->mayBeNear(fromPlan(agent.place, agent.feet, m_dimensions),
                                    sweptRadii * rules.radius);
            stride.longest = float(mostPushFactor * (mayBeSwept ? m_sweepSpeed : speed) * seconds);
            stride.walls.clear();
            crowd.ground->addWalls(motion.foothold, stride.longest, stride.walls);
            if (!m_moving->empty()) {
                const ObstacleWalls moving(*m_moving, rules.body(), m_dimensions);
                moving.addWalls(motion.foothold, stride.longest, time + seconds, stride.walls);
            }
            if (walker.secondsToLook <= 0) {
                steering.look(std::uint32_t(slot), motion.foothold, walker);
                // After their first look, agents take turns, which spreads the work over the steps.
                const double share = walker.secondsToLook == 0 ? (1 + agent.index % 4) / 4.0 : 1;
                walker.secondsToLook += float(share) * m_gaits[agent.crowd].secondsBetweenLooks;
            }
            walker.secondsToLook -= float(seconds * (1 + 1e-6));
            stride.move = intendedVelocity(motion, m_gaits[agent.crowd].relaxation, float(speed),
                                           float(seconds)) *
                          float(seconds);
            stride.constrain();
        }
    });
}

void CrowdStepper::takeStrides(double seconds) {
    const double perSecond = 1 / seconds;
    parallelFor(m_strides.size(), agentsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            const Agent& agent = m_grid.agents()[slot];
            const CrowdState& crowd = m_crowds[agent.crowd];
            auto& [foothold, velocity, walker] = m_motions[agent.index];
            const glm::vec2 move = m_strides[slot].move;
            if (move == glm::vec2(0)) {
                velocity = move;
                continue;
            }
            foothold = crowd.ground->moved(foothold, foothold.place + Vec2(move));
            velocity = (foothold.place - agent.place) * perSecond;
            walker.polygon = foothold.polygon;
            walker.walked += std::abs(glm::dot(move, walker.facing));
            // It turns towards a mean of where it wants to go and where it goes.
            if (const Gait& gait = m_gaits[agent.crowd]; walker.heading != glm::vec2(0)) {
                const glm::vec2 ahead =
                    (walker.heading * 2.0F + velocity * gait.perSpeed) * (1.0F / 3);
                walker.facing += (ahead - walker.facing) * gait.turning;
            }
        }
    });
}

void CrowdStepper::step(const Progress& progress) {
    int substeps = 1;
    for (const CrowdState& crowd : m_crowds) {
        substeps =
            std::max(substeps, stepCount(std::max(crowd.rules.speed, m_sweepSpeed) * m_seconds,
                                         strideRadii * crowd.rules.radius));
    }
    substeps = std::min(substeps, mostSubsteps);
    const double seconds = m_seconds / substeps;
    m_gaits.clear();
    for (const CrowdState& crowd : m_crowds) {
        const double scaled = seconds / crowd.rules.timeScale();
        m_gaits.push_back({float(std::min(scaled / relaxationSeconds, 1.0)),
                           float(std::min(scaled / turningSeconds, 1.0)),
                           float(secondsBetweenLooks(crowd.rules)), float(1 / crowd.rules.speed)});
    }
    for (int substep = 0; substep < substeps; ++substep) {
        progress.checkCancelled();
        sortAgents();
        planStrides(substep * seconds, seconds);
        m_overlaps.solve(m_grid, m_strides);
        takeStrides(seconds);
    }
}

Walker CrowdStepper::explain(std::uint32_t owner, std::size_t index, Perception& perception) {
    sortAgents();
    const std::size_t crowd = crowdIndexOf(owner);
    WalkerMotion motion = m_motions[m_starts[crowd] + index];
    steeringAt(0).look(m_grid.slots()[m_starts[crowd] + index], motion.foothold, motion.walker,
                       &perception);
    return motion.walker;
}

} // namespace shoal
