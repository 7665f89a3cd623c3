#include "objects/crowd/crowd.h"

#include "core/parallel.h"
#include "core/text.h"
#include "objects/bodies.h"
#include "objects/crowd/crowd_look.h"
#include "objects/crowd/crowd_start.h"
#include "objects/crowd/crowd_starters.h"
#include "objects/crowd/density_overlay.h"
#include "objects/crowd/walker_group.h"
#include "objects/guide_source.h"
#include "objects/marks.h"
#include "objects/trail.h"
#include "objects/waypoints.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

/// The mass of a person of the default size, in kilograms. Only metrics use it.
constexpr double personMass = 70;

class Crowd final : public Behaviour, public WalkerGroup {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Crowd>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_startFrame = context.frame;
        m_settings = crowdTable().read(context.self.keys);
        if (context.self.keys.find("agents") && !context.self.keys.find("count")) {
            m_settings.count = 0;
        }
        requireParticleCapacity(m_settings.agents.empty() ? m_settings.count
                                                          : double(m_settings.agents.size()),
                                particles);
        m_routes.start(m_settings, context);
        std::vector<Particle> bodies;
        for (const Foothold& foothold : startingFootholds(m_settings, m_routes, context)) {
            const std::optional<Vec3> own =
                m_settings.agents.empty() ? std::nullopt : m_settings.agents[bodies.size()].goal;
            m_walkers.push_back(
                walkerAt(foothold, own ? m_routes.indexOfOwnGoal(context.world.flattened(*own))
                                       : m_routes.ownGoalCount()));
            bodies.push_back(
                {.position = fromPlan(foothold.place, foothold.height, context.world.dimensions),
                 .id = std::uint32_t(bodies.size()),
                 .born = context.time()});
        }
        m_startCount = bodies.size();
        m_ground = m_routes.ground();
        m_lastGoal = sharedGoal();
        particles.batch(context.self.serial).particles = std::move(bodies);
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        m_settings = crowdTable().read(context.self.keys.without("agents"));
        m_trailFrames =
            std::llround(std::min(m_settings.trail * context.world.frameRate, maxTrailFrames));
        ParticleBatch& batch = particles.batch(context.self.serial);
        const double size = m_settings.radius / WalkingRules().radius;
        batch.material = {.radius = m_settings.radius,
                          .mass = personMass * size * size * size,
                          .restitution = 0,
                          .collide = false};
        batch.kind = BatchKind::Walkers;
        if (context.frame == 0) { // An animation may have set the goal.
            m_routes.beginStep(m_settings, context);
            noticeNewGoals();
        }
        const std::uint64_t seed = context.random().bits();
        for (std::size_t i = 0; i < m_walkers.size(); ++i) {
            const double chance = Random(seed + batch.particles[i].id).uniform(-1, 1);
            m_walkers[i].pace = float(1 + m_settings.speedNoise * chance);
        }
    }

    void beginStep(const Context& context) override {
        m_routes.beginStep(m_settings, context);
        noticeNewGoals();
        if (m_trailFrames > 0) {
            context.cache<Trails>().record(context.frame, bodiesOf(context), m_trailFrames,
                                           double(m_startCount));
        }
    }

    /// When the ground has changed, each agent moves to the nearest place where it can stand.
    void spawn(const Context& context, const Surroundings& /*surroundings*/,
               ParticleStore& particles) override {
        if (isSameGround(std::exchange(m_ground, m_routes.ground()), m_routes.ground())) {
            return;
        }
        for (std::size_t i = 0; Particle & body : particles.batch(context.self.serial).particles) {
            const std::optional<Foothold> foothold = m_ground->nearestFoothold(body.position);
            if (!foothold) {
                throw Error({.cause = "there is no room left for its agents to stand"});
            }
            body.position = fromPlan(foothold->place, foothold->height, context.world.dimensions);
            m_walkers[i++].polygon = foothold->polygon;
        }
    }

    void steerAgents(const Context& context, const Surroundings& surroundings,
                     ParticleStore& particles) override {
        if (m_walkers.empty()) {
            return;
        }
        const int dimensions = context.world.dimensions;
        std::vector<Particle>& bodies = particles.batch(context.self.serial).particles;
        const std::span<const WalkerMotion> motions =
            crowdStepOf(context, surroundings).motionsOf(context.self.serial);
        const auto takeMotions = [&](std::size_t begin, std::size_t end) {
            int gone = 0;
            for (std::size_t i = begin; i < end; ++i) {
                const auto& [foothold, velocity, walker] = motions[i];
                Particle& body = bodies[i];
                const double rising = (foothold.height - body.position.y) / surroundings.seconds();
                body.velocity = fromPlan(velocity, rising, dimensions);
                body.position = fromPlan(foothold.place, foothold.height, dimensions);
                m_walkers[i] = walker;
                gone += walker.status == Walker::Status::Gone ? 1 : 0;
            }
            return gone;
        };
        if (std::ranges::max(mapBlocks(motions.size(), agentsPerTask, takeMotions)) > 0) {
            removeGoneAgents(bodies);
        }
    }

    void endStep(const Context& context) override { m_routes.endStep(context); }

    void describe(const Context& context, Picture& picture) const override {
        const CrowdState crowd = stateWith(bodiesOf(context));
        describeFigures(crowd, context, picture);
        if (m_trailFrames > 0) {
            describeFootTrails(std::max(m_startFrame, context.frame - m_trailFrames), crowd,
                               context, picture);
        }
        if (m_settings.showDensity) {
            describeDensity(m_settings.body(), context, picture);
        }
        if (m_settings.goal && m_settings.waypoints.empty()) {
            describeGoalFlag(context.world.flattened(*m_settings.goal), m_settings, context,
                             picture);
        }
        describeWaypoints(m_settings.waypoints, context, picture);
        if (!context.selected) {
            return;
        }
        picture.readings = {{"Agents", "", double(m_walkers.size())},
                            {"Arrived", "%", 100 * arrivedShare()},
                            {"Mean speed", "m/s", meanSpeed(context)}};
        picture.automaticValues = {
            {"height", WalkingRules{.radius = m_settings.radius}.body().height},
            {"time_gap", WalkingRules{.radius = m_settings.radius, .speed = m_settings.speed}
                             .followingSeconds()}};
        if (context.watchedBody && crowd.bodies->find(*context.watchedBody)) {
            describeWatchedAgent(crowd, context, picture);
        } else if (m_settings.region) {
            describeRegion(*m_settings.region, context, picture);
        }
    }

    std::string warning(const Context& context) const override {
        const std::span<const Destination> destinations = m_routes.destinations();
        const auto lost = std::ranges::count(m_walkers, Walker::Status::Lost, &Walker::status);
        if (destinations.empty() && !m_walkers.empty()) {
            return "it has no goal, so its agents stand still";
        }
        if (const auto off = std::ranges::find(destinations, false, &Destination::isOnGround);
            off != destinations.end() && context.self.keys[animateKey].items().empty()) {
            return concat("the goal ", off->goal,
                          " is not on walkable ground, so no agent arrives there");
        }
        const Route route = routeOf(m_settings.follow, context.state);
        const auto* found = std::get_if<std::shared_ptr<const Navmesh>>(&route);
        const Navmesh* navmesh = found ? found->get() : nullptr;
        if (lost > 0 && !m_routes.isBusy()) {
            return concat(lost,
                          lost == 1 ? " of its agents has no way to its goal, and stands still"
                                    : " of its agents have no way to their goal, and stand still",
                          navmesh ? ". Select the navmesh to see what is too steep, low or narrow"
                                  : "");
        }
        if (navmesh && m_settings.radius > navmesh->agentRadius) {
            return "its radius is above its navmesh's agent_radius, so agents reach into walls";
        }
        return {};
    }

    std::vector<std::optional<double>> measure(const Context& context) const override {
        return {double(m_walkers.size()), arrivedShare(), meanSpeed(context)};
    }

    Activity activity(const Context& context) const override {
        const bool isStill =
            !m_routes.isBusy() && context.frame > m_startFrame && meanSpeed(context) == 0 &&
            std::ranges::count(m_walkers, Walker::Status::Walking, &Walker::status) == 0;
        return isStill || m_walkers.empty() ? Activity::Idle : Activity::Moving;
    }

    void hash(Hasher& hasher) const override {
        hasher.add(std::as_bytes(std::span(m_walkers)));
        m_routes.hash(hasher);
    }

    std::size_t bytes() const override {
        return sizeof *this + m_walkers.size() * sizeof(Walker) + m_routes.bytes();
    }
    FrameIndex historyFrames() const override { return m_trailFrames; }

    const WalkerGroup* walkers() const override { return this; }
    CrowdState stateWith(const ParticleBatch& bodies) const override {
        // Until the next step the agents may stand on an earlier ground, for which there are no
        // ways.
        const bool isCurrent = isSameGround(m_ground, m_routes.ground());
        return {&bodies, m_walkers, static_cast<const WalkingRules&>(m_settings), m_ground.get(),
                isCurrent ? m_routes.destinations() : std::span<const Destination>()};
    }

private:
    static const ParticleBatch& bodiesOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }

    void removeGoneAgents(std::vector<Particle>& bodies) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (m_walkers[i].status != Walker::Status::Gone) {
                bodies[kept] = bodies[i];
                m_walkers[kept++] = m_walkers[i];
            }
        }
        bodies.resize(kept);
        m_walkers.resize(kept);
    }

    /// A new agent faces along its way.
    Walker walkerAt(const Foothold& foothold, std::uint32_t destination) const {
        Walker walker{.destination = destination, .polygon = foothold.polygon};
        const std::span<const Destination> all = m_routes.destinations();
        if (const auto heading = destination < all.size() && all[destination].way
                                     ? all[destination].way->headingAt(foothold)
                                     : std::nullopt) {
            walker.status = Walker::Status::Walking;
            walker.wayLeft = float(heading->wayLeft);
            walker.facing = walker.heading = planDirection(heading->direction, {1, 0});
        }
        return walker;
    }

    std::optional<Vec3> sharedGoal() const {
        const std::span<const Destination> all = m_routes.destinations();
        return all.size() > m_routes.ownGoalCount() ? std::optional(all.back().goal) : std::nullopt;
    }

    /// Once the crowd's goal has moved by more than an agent's width, its agents set off again.
    void noticeNewGoals() {
        const std::optional<Vec3> goal = sharedGoal();
        const bool hasMoved =
            goal && (!m_lastGoal || glm::distance(*goal, *m_lastGoal) > 2 * m_settings.radius);
        const auto count = std::uint32_t(m_routes.destinations().size());
        if (!hasMoved && count == m_destinationCount) {
            return;
        }
        m_lastGoal = goal;
        m_destinationCount = count;
        for (Walker& walker : m_walkers) {
            walker.destination =
                walker.destination < count ? walker.destination : m_routes.ownGoalCount();
            if (hasMoved && walker.destination >= m_routes.ownGoalCount()) {
                walker.status = Walker::Status::Walking;
                walker.hasArrived = 0;
                walker.leastWayLeft = Walker().leastWayLeft;
            }
        }
    }

    double arrivedShare() const {
        const auto waiting = std::size_t(std::ranges::count(m_walkers, 0, &Walker::hasArrived));
        return double(m_startCount - waiting) / double(std::max<std::size_t>(m_startCount, 1));
    }

    static double meanSpeed(const Context& context) {
        const std::vector<Particle>& bodies = bodiesOf(context).particles;
        double sum = 0;
        for (const Particle& body : bodies) {
            sum += glm::length(toPlan(body.velocity, context.world.dimensions));
        }
        return sum / double(std::max<std::size_t>(bodies.size(), 1));
    }

    CrowdSettings m_settings;
    CrowdRoutes m_routes;
    /// The ground on which the agents stand.
    std::shared_ptr<const Ground> m_ground;
    /// These are in the order of the bodies.
    std::vector<Walker> m_walkers;
    std::size_t m_startCount = 0;
    /// The goal, and the number of destinations, when the agents last set off.
    std::optional<Vec3> m_lastGoal;
    std::uint32_t m_destinationCount = 0;
    FrameIndex m_startFrame = 0;
    FrameIndex m_trailFrames = 0;
};

} // namespace

ObjectType crowdType() {
    return {
        {.name = std::string(crowdTypeName),
         .label = "Crowd",
         .help =
             "Agents that walk to a goal, on the floor, a maze or a navmesh, and do not overlap.",
         .icon = "users",
         .synonyms = "people pedestrians soldiers units army agents walk evacuation",
         .family = "crowds",
         .common = commonTable(Color::fromHex(0x56b4e9), true),
         .properties = crowdTable().properties()},
        {.create = [] { return std::make_unique<Crowd>(); },
         .metrics = {"count", "arrived", "mean_speed"},
         .starterKeys = starterCrowd,
         .companionInLevel = "navmesh"}};
}

} // namespace shoal
