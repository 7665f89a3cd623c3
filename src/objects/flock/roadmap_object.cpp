#include "objects/flock/roadmap_object.h"

#include "core/math.h"
#include "core/text.h"
#include "navigation/roadmap_growth.h"
#include "objects/flock/agent_group.h"
#include "objects/flock/flock_gestures.h"
#include "objects/flock/following.h"
#include "objects/flock/roadmap_look.h"
#include "objects/flock/static_free_space.h"
#include "objects/marks.h"
#include "objects/waypoints.h"
#include "sim/outlines.h"

namespace shoal {
namespace {

/// The simulated time allowed per node for building a roadmap and for searching it. Each is several
/// times the real cost, so that a run rarely has to wait.
constexpr double buildSecondsPerNode = 4e-5;
constexpr double searchSecondsPerNode = 2e-6;
constexpr FrameIndex framesPerGrowthCheck = 30;

/// Returns some of the boids of each flock that follows the context's roadmap.
std::vector<Traveller> travellersOf(const Context& context) {
    constexpr std::size_t mostPerFlock = 12;
    std::vector<Traveller> travellers;
    for (const Follower& follower : followersOf(context)) {
        const std::vector<Particle>& boids = follower.boids->particles;
        for (std::size_t i = 0; i < boids.size(); i += 1 + (boids.size() - 1) / mostPerFlock) {
            travellers.push_back({boids[i].position, follower.boids->material.radius});
        }
    }
    return travellers;
}

/// The inputs from which a Roadmap is built, apart from the random seed.
struct Layout {
    RoadmapRules rules;
    Box box;
    std::shared_ptr<const StaticFreeSpace> space;

    bool operator==(const Layout&) const = default;
};

class RoadmapObject final : public Behaviour, public GuideSource {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<RoadmapObject>(*this);
    }

    void start(const Context& context, ParticleStore& particles) override {
        m_goalRandom = Random(context.random().bits());
        update(context, particles, "goal");
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view key) override {
        m_settings = readRoadmap(context.self.keys);
        if (!m_settings.waypoints.empty()) {
            takeWaypoint(m_waypoint, context);
        } else if (key == "goal" || key == "waypoints") {
            m_goal = m_settings.goal ? std::optional(context.world.flattened(*m_settings.goal))
                                     : std::nullopt;
        }
        if (context.frame == 0) {
            beginStep(context);
        }
    }

    void handleInput(const Context& context, ParticleStore& /*particles*/,
                     const Event& /*gesture*/) override {
        pickGoal(context);
        if (context.frame == 0) {
            beginStep(context);
        }
    }

    /// Starts a job if the layout or the goal has changed. A running job is not interrupted, so the
    /// next job takes up the latest of the changes that were made in the meantime.
    void beginStep(const Context& context) override {
        if (m_field.isBusy()) {
            return;
        }
        const Layout layout = presentLayout(context);
        const bool canReuse = m_field.value() && layout == m_layout;
        const bool isCurrent = canReuse && m_field.value()->goal() == m_goal;
        const bool mustGrow = isCurrent && context.frame % framesPerGrowthCheck == 0 &&
                              needsMoreNodes(*m_field.value(), layout.rules, travellersOf(context));
        if (isCurrent && !mustGrow) {
            return;
        }
        m_layout = layout;
        const double nodes = canReuse ? double(m_field.value()->goalNode()) : layout.rules.nodes;
        m_field.start(
            context,
            nodes * (mustGrow   ? 2 * buildSecondsPerNode
                     : canReuse ? searchSecondsPerNode
                                : buildSecondsPerNode),
            [layout, goal = m_goal, random = context.random(), travellers = travellersOf(context),
             // At frame 0 nothing plays yet, so it may take the time to grow all the way.
             doublings = context.frame == 0 ? std::numeric_limits<int>::max() : int(mustGrow),
             reused = canReuse ? m_field.value()->roadmap() : nullptr](const Progress& progress) {
                RoadmapRules rules = layout.rules;
                const auto build = [&] {
                    return std::make_shared<const Roadmap>(rules, layout.box, layout.space, random,
                                                           progress);
                };
                auto field = std::make_shared<GoalField>(reused ? reused : build(), goal, progress);
                for (int done = 0;
                     done < doublings && needsMoreNodes(*field, layout.rules, travellers); ++done) {
                    rules.nodes = 2 * field->roadmap()->wantedNodes();
                    field = std::make_shared<GoalField>(build(), goal, progress);
                }
                return field;
            });
    }

    void endStep(const Context& context) override {
        m_field.collect(context);
        if (m_settings.nextGoalAt > 0 && (!m_goal || haveEnoughArrived(context))) {
            pickGoal(context);
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        if (m_goal) {
            addMark(*m_goal, context, picture);
            outlineSphere(*m_goal, 2 * markRadiusIn(context.world), context.world.dimensions,
                          {1.25F, context.self.color.faded(0.6)}, picture.lines);
            if (m_settings.waypoints.empty()) {
                picture.marker = {*m_goal, 1.5 * markRadiusIn(context.world)};
            }
        }
        describeWaypoints(m_settings.waypoints, context, picture);
        if (m_field.value()) {
            describeOverlays(m_field.value(), m_layout.box, m_settings, context, picture);
        }
        if (m_goal) {
            picture.readings.push_back({"Goal", "m", *m_goal});
        }
        if (m_field.value()) {
            picture.readings.push_back({"Nodes", "", double(m_field.value()->goalNode())});
        }
        if (context.selected && m_settings.region) {
            describeRegion(*m_settings.region, context, picture);
        }
    }

    std::string warning(const Context& context) const override {
        const Layout layout = presentLayout(context);
        if (m_goal && layout.space->clearanceAt(*m_goal, 0, 0) < 0) {
            return concat("the goal ", *m_goal,
                          layout.space->isOutsideLevel(*m_goal)
                              ? " is outside the level. Move it in"
                              : " is inside an obstacle. Move it out");
        }
        if (m_goal && context.world.keptInside(*m_goal, 0) != *m_goal) {
            return concat("the goal ", *m_goal, " is outside the bounds. Move it in");
        }
        const bool settled = !m_field.isBusy() && layout == m_layout && guidance().isCurrent;
        return settled ? fieldWarning(*m_field.value(), followersOf(context)) : "";
    }

    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        return {};
    }

    Value inspect(const Context& /*context*/) const override {
        return m_field.value() ? inspectGraph(*m_field.value()) : Value();
    }

    Activity activity(const Context& /*context*/) const override {
        return m_field.isBusy() ? Activity::Moving : Activity::Idle;
    }

    void hash(Hasher& hasher) const override {
        hasher.add(m_goal.has_value());
        hasher.add(m_goal.value_or(Vec3(0)));
        hasher.add(Random(m_goalRandom).bits());
        m_field.hash(hasher);
        for (const Vec3& node :
             m_field.value() ? m_field.value()->roadmap()->nodes() : std::span<const Vec3>()) {
            hasher.add(node);
        }
    }

    std::size_t bytes() const override {
        return sizeof *this + (m_field.value() ? m_field.value()->bytes() : 0);
    }

    const GuideSource* guide() const override { return this; }
    Route route(const Instance& /*self*/, const WorldSettings& /*world*/) const override {
        return guidance();
    }

private:
    Guidance guidance() const {
        return {m_goal, m_field.value().get(),
                m_field.value() && m_field.value()->goal() == m_goal};
    }

    Layout presentLayout(const Context& context) const {
        const WorldSettings& world = context.world;
        const Box wanted = m_settings.region.value_or(world.bounds);
        const auto corner = [&](const Vec3& point) {
            return world.flattened(world.boundary == Boundary::Walls
                                       ? world.keptInside(point, m_settings.clearance)
                                       : point);
        };
        const Obstacles& obstacles = context.surroundings().obstacles();
        const bool isInLevel = obstacles.levelBounds() && servesLevel(obstacles, context);
        const auto space = m_layout.space && m_layout.space->matches(obstacles, isInLevel)
                               ? m_layout.space
                               : std::make_shared<StaticFreeSpace>(obstacles, world, isInLevel);
        return {static_cast<const RoadmapRules&>(m_settings),
                space->narrowed({corner(glm::min(wanted.min, wanted.max)),
                                 corner(glm::max(wanted.min, wanted.max))}),
                space};
    }

    /// A roadmap stays inside a level if its flocks do. Without a flock, it goes by its goal.
    bool servesLevel(const Obstacles& obstacles, const Context& context) const {
        const std::vector<Follower> followers = followersOf(context);
        return followers.empty() ? !m_goal || obstacles.levelFloorBelow(*m_goal)
                                 : std::ranges::all_of(followers, &Follower::staysInLevel);
    }

    bool haveEnoughArrived(const Context& context) const {
        std::size_t all = 0;
        std::size_t arrived = 0;
        for (const Follower& follower : followersOf(context)) {
            all += follower.boids->particles.size();
            arrived += follower.arrived;
        }
        return arrived > 0 && double(arrived) >= m_settings.nextGoalAt * double(all);
    }

    void takeWaypoint(std::size_t index, const Context& context) {
        m_waypoint = index % m_settings.waypoints.size();
        m_goal = context.world.flattened(m_settings.waypoints[m_waypoint]);
    }

    /// Moves the goal to the next waypoint, or else to a random free position, preferably in the
    /// connected component that the boids are in. The first attempts also reject positions near the
    /// previous goal.
    void pickGoal(const Context& context) {
        if (!m_settings.waypoints.empty()) {
            takeWaypoint(m_waypoint + 1, context);
            return;
        }
        constexpr int distantTries = 40;
        constexpr int maxTries = 2000;
        const Layout layout = presentLayout(context);
        const Roadmap* roadmap = m_field.value() ? m_field.value()->roadmap().get() : nullptr;
        const auto componentAt = [&](const Vec3& place) {
            const std::optional<std::uint32_t> node =
                roadmap ? roadmap->nodeSeenFrom(place, 0) : std::nullopt;
            return node ? std::optional(roadmap->componentOf(*node)) : std::nullopt;
        };
        const std::vector<Follower> followers = followersOf(context);
        std::optional<std::uint32_t> homeComponent =
            followers.empty() ? std::nullopt
                              : componentAt(followers.front().boids->particles.front().position);
        if (!homeComponent && roadmap) {
            homeComponent = roadmap->largestComponent();
        }
        const std::optional<Vec3> last = m_goal;
        const double diagonal = glm::length(layout.box.size());
        const double step = math::powerOfTen(math::orderOfMagnitude(diagonal + 1e-6) - 3);
        for (int tried = 0; tried < maxTries; ++tried) {
            context.progress.checkCancelled();
            const Vec3 place = glm::clamp(roundedTo(m_goalRandom.within(layout.box), step),
                                          layout.box.min, layout.box.max);
            const bool isNear =
                tried < distantTries && last && glm::distance(place, *last) < diagonal / 3;
            if (!isNear && layout.space->clearanceAt(place, m_settings.clearance, 0) >= 0) {
                m_goal = place;
                if (componentAt(place) == homeComponent) {
                    return;
                }
            }
        }
    }

    std::string fieldWarning(const GoalField& field, std::span<const Follower> followers) const {
        const std::size_t nodes = field.goalNode();
        if (nodes < std::size_t(m_settings.nodes)) {
            return concat(
                "only ", nodes,
                " of its nodes found room. Try less clearance, or a region round the free space");
        }
        const auto hasNoPath = [&](const Follower& follower) {
            return !canGrow(field, m_settings) && mostHaveNoPath(*follower.boids, field);
        };
        if (m_goal && (followers.empty() ? 2 * field.reachingCount() < nodes
                                         : std::ranges::any_of(followers, hasNoPath))) {
            return concat("along its edges, the goal cannot be reached from where ",
                          followers.empty() ? "most nodes" : "the boids",
                          " are. If there is an opening, try more nodes or less clearance");
        }
        const auto isWide = [&](const Follower& follower) {
            return follower.boids->material.radius > m_settings.clearance;
        };
        if (!m_layout.space->isEmpty() && std::ranges::any_of(followers, isWide)) {
            return "its clearance is below its boids' radius, so it may lead them into gaps that "
                   "are too narrow";
        }
        return {};
    }

    RoadmapSettings m_settings;
    std::optional<Vec3> m_goal;
    std::size_t m_waypoint = 0;
    /// The random stream from which new goals are drawn.
    Random m_goalRandom{0};
    /// The layout that the latest job was started with.
    Layout m_layout;
    Scheduled<GoalField> m_field;
};

Value starterRoadmap(const InsertionPoint& insertion) {
    return Value::record({{"goal", insertion.point()},
                          {"nodes", insertion.world.dimensions == 2 ? 500 : 1000},
                          {"clearance", insertion.length(0.015)}});
}

} // namespace

ObjectType roadmapType() {
    return {{.name = std::string(roadmapTypeName),
             .label = "Roadmap",
             .help = "A goal, and the ways to it round the obstacles, for flocks to follow.",
             .icon = "route",
             .synonyms = "prm navigation waypoints graph",
             .family = "flocks",
             .common = commonTable(Color::fromHex(0xffe14d), false),
             .properties = roadmapTable().properties(),
             .gestures = {newGoalGesture()}},
            {.create = [] { return std::make_unique<RoadmapObject>(); },
             .starterKeys = starterRoadmap,
             .startOrder = StartOrder::Guides}};
}

} // namespace shoal
