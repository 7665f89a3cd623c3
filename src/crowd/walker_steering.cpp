#include "crowd/walker_steering.h"

#include "crowd/dodging.h"
#include "crowd/lane_choice.h"

#include <utility>

namespace shoal {
namespace {

using Status = Walker::Status;

// Lengths are in the agent's radii. Times and accelerations are those of a person, and are scaled
// by WalkingRules::timeScale.
constexpr double sightRadii = 8;
constexpr double horizonSeconds = 3;
constexpr double avoidanceGain = 0.7;
constexpr double mostAcceleration = 4;
/// An agent turns right by this share of its heading for someone who comes towards it.
constexpr double veerShare = 0.3;
/// Behind someone with another goal, it never goes slower than this share of its speed. Otherwise
/// agents could wait for each other in a circle.
constexpr double leastFollowingShare = 0.15;
/// It walks into those who stand at this share of its speed, and so shifts a pack onto its goal.
constexpr double nudgingShare = 0.6;
/// It slows down as if to reach its goal in this time, and is there within so many radii.
constexpr double approachSeconds = 0.3;
constexpr double goalRadii = 0.4;
/// A pack round a goal covers this share of its disc.
constexpr double packingShare = 0.7;
/// An agent that touches the pack, and gets no nearer for this long, rests where it is.
constexpr double patienceSeconds = 6;

double packRadiusOf(double count, double radius) {
    return radius * std::sqrt(count / packingShare);
}

/// Turns a direction along the walls that it would run into.
Vec2 alongWalls(Vec2 direction, const NearWalls& walls, double radius) {
    for (const Wall& wall : walls.all()) {
        const Vec2 normal = wall.normal;
        if (const double into = -glm::dot(direction, normal); into > 0 && wall.gap < 0.1 * radius) {
            direction = planDirection(direction + normal * into, rightOf(-normal));
        }
    }
    return direction;
}

/// What an agent's neighbours ask of it.
struct Encounters {
    glm::vec2 avoidance{0};
    std::span<const Blocker> blockers;
    bool meetsOncoming = false;
    bool touchesPack = false;
};

/// One agent's look round.
class Look {
public:
    Look(const WalkerSteering& steering, std::uint32_t slot, const Foothold& foothold,
         Walker& walker, Perception* perception)
        : m_steering(steering), m_slot(slot), m_self(steering.grid.agents()[slot]),
          m_crowd(steering.crowds[m_self.crowd]), m_rules(m_crowd.rules), m_foothold(foothold),
          m_walker(walker), m_perception(perception), m_timeScale(m_rules.timeScale()),
          m_topSpeed(m_rules.speed * walker.pace / m_crowd.ground->costAt(foothold)) {}

    void run() {
        m_lastHeading = std::exchange(m_walker.heading, glm::vec2(0));
        m_walker.avoidance = glm::vec2(0);
        m_walker.allowedSpeed = 0;
        if (const std::optional<Heading> heading = followWay()) {
            walk(*heading);
        }
        if (m_walker.status != Status::Gone && !m_steering.moving.empty()) {
            dodgeObstacles();
        }
    }

private:
    const Destination& destination() const { return m_crowd.destinations[m_walker.destination]; }

    int restingCount() const {
        const auto found = m_steering.resting.find(destination().key);
        return found == m_steering.resting.end() ? 0 : found->second;
    }

    void setStatus(Status status) {
        if (std::exchange(m_walker.status, status) != status) {
            m_walker.leastWayLeft = m_walker.wayLeft;
            m_walker.stalledSeconds = 0;
        }
        if (status == Status::Resting || status == Status::Gone) {
            m_walker.hasArrived = destination().isOnGround ? 1 : 0;
        }
    }

    /// Updates the agent's status from its way. Returns the heading if it walks on.
    std::optional<Heading> followWay() {
        const bool hasWay = m_walker.destination < m_crowd.destinations.size() && destination().way;
        const std::optional<Heading> heading =
            hasWay ? destination().way->headingAt(m_foothold) : std::nullopt;
        if (!heading) {
            setStatus(Status::Lost);
            return std::nullopt;
        }
        const double radius = m_rules.radius;
        const double wayLeft = heading->wayLeft;
        m_walker.wayLeft = float(wayLeft);
        const double range = m_rules.leavingRange();
        const Vec3 here = fromPlan(m_foothold.place, m_foothold.height, m_steering.dimensions);
        const bool leaves = m_rules.onArrival == WalkingRules::OnArrival::Leave &&
                            destination().isFinal && destination().isOnGround;
        if (leaves && (wayLeft < goalRadii * radius ||
                       (wayLeft < 2 * range && glm::distance(here, destination().goal) < range))) {
            setStatus(Status::Gone);
        } else if (destination().next && !leaves) {
            setStatus(Status::Walking);
            // A large crowd could not all pass through one point.
            if (wayLeft < radius * (2 + std::sqrt(double(m_crowd.walkers.size())) / 2)) {
                m_walker.hasArrived |= destination().isFinal && destination().isOnGround ? 1 : 0;
                m_walker.destination = *destination().next;
            }
        } else if (m_walker.status == Status::Resting) {
            // It walks back if it has been pushed out of the pack.
            const double pack = packRadiusOf(std::max(restingCount() - 1, 0), radius);
            if (wayLeft > std::max<double>(m_walker.leastWayLeft, pack) + 3 * radius) {
                setStatus(Status::Walking);
            }
        } else {
            setStatus(wayLeft < goalRadii * radius ? Status::Resting : Status::Walking);
        }
        return m_walker.status == Status::Walking ? heading : std::nullopt;
    }

    void walk(const Heading& heading) {
        const double radius = m_rules.radius;
        if (heading.wayLeft < m_walker.leastWayLeft - radius / 2) {
            m_walker.leastWayLeft = float(heading.wayLeft);
            m_walker.stalledSeconds = 0;
        }
        m_walker.stalledSeconds += float(secondsBetweenLooks(m_rules));
        NearWalls walls;
        m_crowd.ground->addWalls(m_foothold, radius, walls);
        const Vec2 route = alongWalls(heading.direction, walls, radius);
        const Encounters met = meetNeighbours(route);
        if (met.touchesPack && !destination().next &&
            (heading.wayLeft < 1.5 * radius + packRadiusOf(restingCount(), radius) ||
             m_walker.stalledSeconds > patienceSeconds * m_timeScale)) {
            setStatus(Status::Resting);
            return;
        }
        const glm::vec2 ahead =
            met.meetsOncoming ? planDirection(route + rightOf(route) * veerShare) : route;
        const auto inRouteAxes = [along = glm::vec2(route)](glm::vec2 vector) {
            return glm::vec2(glm::dot(vector, along), glm::dot(vector, rightOf(along)));
        };
        std::array<Wall, 4> turned{};
        std::ranges::transform(walls.all(), turned.begin(), [&](const Wall& wall) {
            return Wall{inRouteAxes(wall.normal), wall.gap};
        });
        const Lane lane = chooseLane(met.blockers, std::span(turned).first(walls.all().size()),
                                     float(m_topSpeed), inRouteAxes(m_lastHeading));
        m_walker.heading = ahead * lane.turn.x + rightOf(ahead) * lane.turn.y;
        m_walker.allowedSpeed =
            std::min(lane.speed, float(heading.wayLeft / (approachSeconds * m_timeScale)));
        const double unit = radius / 0.25 / (m_timeScale * m_timeScale);
        const double size = glm::length(met.avoidance) * avoidanceGain;
        m_walker.avoidance =
            planDirection(met.avoidance) * (std::min(size, mostAcceleration) * unit);
        if (m_perception) {
            m_perception->leader = lane.leader ? std::optional(lane.leader->slot) : std::nullopt;
        }
    }

    Encounters meetNeighbours(glm::vec2 route) const {
        const std::span<const Agent> agents = m_steering.grid.agents();
        const double range = (sightRadii - 1) * m_rules.radius + m_steering.grid.largestRadius();
        const auto horizon = float(horizonSeconds * m_timeScale);
        const auto perGapSecond = float(1 / m_rules.followingSeconds());
        const auto leastFollowing = float(leastFollowingShare * m_topSpeed);
        const std::uint32_t key = destination().key;
        const auto perApproachSecond = float(1 / (approachSeconds * m_timeScale));
        thread_local std::vector<Blocker> blockers;
        blockers.clear();
        Encounters met;
        for (const std::uint32_t slot : m_steering.grid.findWithin(m_self.place, range)) {
            const Agent& other = agents[slot];
            const glm::vec2 offset = other.place - m_self.place;
            const float squared = glm::dot(offset, offset);
            if (slot == m_slot || !m_self.sharesFloorWith(other)) {
                continue;
            }
            if (m_perception) {
                m_perception->neighbours.push_back(slot);
            }
            const float touching = m_self.radius + other.radius;
            const bool sharesGoal = other.goalKey == key;
            const float ahead = glm::dot(offset, route);
            const float aside = glm::dot(offset, rightOf(route));
            if (other.status != Status::Walking) {
                blockers.push_back({ahead, aside, touching, perApproachSecond,
                                    float(nudgingShare * m_topSpeed), slot});
                met.touchesPack =
                    met.touchesPack || (sharesGoal && other.status == Status::Resting &&
                                        squared < 1.2F * touching * touching);
                continue;
            }
            const float agreement = glm::dot(other.heading, route);
            met.meetsOncoming =
                met.meetsOncoming || (ahead > 0 && !sharesGoal && agreement < -0.5F &&
                                      std::abs(aside) < 1.5F * touching);
            if (sharesGoal ? other.wayLeft < m_self.wayLeft
                           : ahead > 0 && agreement > 0.5F && glm::dot(offset, other.heading) > 0) {
                blockers.push_back(
                    {ahead, aside, touching, perGapSecond, sharesGoal ? 0 : leastFollowing, slot});
            }
            // The time to collision is the first root of |offset − closing × t| = touching.
            const glm::vec2 closing = m_self.velocity - other.velocity;
            const float approach = glm::dot(offset, closing);
            const float apart = squared - touching * touching;
            const float discriminant = approach * approach - glm::dot(closing, closing) * apart;
            if (approach <= 0 || apart <= 0 || discriminant <= 0) {
                continue;
            }
            if (const float seconds = apart / (approach + std::sqrt(discriminant));
                seconds < horizon) {
                met.avoidance += (closing * seconds - offset) *
                                 ((horizon - seconds) / ((seconds + 0.01F * horizon) * touching));
                if (m_perception) {
                    m_perception->threats.push_back(slot);
                }
            }
        }
        if (m_perception) {
            m_perception->range = range;
        }
        met.blockers = blockers;
        return met;
    }

    void dodgeObstacles() {
        const DodgeQuery query{m_foothold,
                               m_self.velocity,
                               m_walker.heading * m_walker.allowedSpeed,
                               m_topSpeed,
                               m_rules.radius,
                               m_steering.time,
                               dodgingSeconds * m_timeScale};
        const ObstacleWalls moving(m_steering.moving, m_rules.body(), m_steering.dimensions);
        if (const std::optional<Vec2> velocity = dodge(query, moving, *m_crowd.ground)) {
            m_walker.heading = planDirection(*velocity);
            m_walker.allowedSpeed = float(glm::length(*velocity));
            if (m_perception) {
                m_perception->dodgesObstacle = true;
            }
        }
    }

    const WalkerSteering& m_steering;
    std::uint32_t m_slot;
    const Agent& m_self;
    const CrowdState& m_crowd;
    const WalkingRules& m_rules;
    const Foothold& m_foothold;
    Walker& m_walker;
    Perception* m_perception;
    double m_timeScale;
    /// The agent's own speed on this ground, in m/s.
    double m_topSpeed;
    glm::vec2 m_lastHeading{0};
};

} // namespace

void WalkerSteering::look(std::uint32_t slot, const Foothold& foothold, Walker& walker,
                          Perception* perception) const {
    Look(*this, slot, foothold, walker, perception).run();
}

} // namespace shoal
