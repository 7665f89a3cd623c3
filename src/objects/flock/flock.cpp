#include "objects/flock/flock.h"

#include "core/text.h"
#include "flock/flock_step.h"
#include "objects/bodies.h"
#include "objects/flock/agent_group.h"
#include "objects/flock/flock_gestures.h"
#include "objects/flock/flock_interactions.h"
#include "objects/flock/flock_look.h"
#include "objects/flock/following.h"
#include "objects/flock/level_space.h"
#include "objects/flock/maze_enclosure.h"
#include "objects/marks.h"
#include "objects/maze/maze_scene.h"
#include "objects/trail.h"
#include "physics/divergence.h"
#include "physics/scatter.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

/// Creates the boids that the key `boids` lists.
std::vector<Particle> listedBoids(const FlockSettings& settings, const Surroundings& surroundings,
                                  const Context& context) {
    std::vector<Particle> boids;
    for (const auto& [position, velocity] : settings.boids) {
        const Vec3 place = context.world.keptInside(
            context.world.flattened(context.self.placement.toWorld(position)), settings.radius);
        boids.push_back({surroundings.outsideObstacles(place, settings.radius, 0),
                         context.world.flattened(context.self.placement.axes * velocity),
                         std::uint32_t(boids.size())});
    }
    return boids;
}

/// Returns so many random places: in the flock's region, or else round the start of the maze
/// that it follows, or else anywhere.
std::vector<Vec3> startingPlaces(int count, const FlockSettings& settings,
                                 const ParticleBatch& batch, const Surroundings& surroundings,
                                 const Context& context, Random& random) {
    const WorldSettings& world = context.world;
    const Route route = routeOf(settings.follow, context.state);
    if (const auto* course = std::get_if<MazeCourse>(&route); course && !settings.region) {
        std::vector<Vec3> places = placesRoundStart(*course, count, settings, random);
        for (Vec3& place : places) {
            place = surroundings.outsideObstacles(world.flattened(place), settings.radius, 0);
        }
        if (!places.empty()) {
            return places;
        }
    }
    Box region = settings.region.value_or(world.bounds);
    if (world.boundary == Boundary::Walls) {
        region = {glm::clamp(region.min, world.bounds.min, world.bounds.max),
                  glm::clamp(region.max, world.bounds.min, world.bounds.max)};
    }
    region = region.merged(Box::around(region.center(), settings.radius));
    return scatter(count, batch.material, region, {}, surroundings, random, context.progress,
                   reachesIntoLevel(region, surroundings.obstacles()));
}

/// Creates `count` boids at random positions, with random headings.
std::vector<Particle> randomBoids(const FlockSettings& settings, const ParticleBatch& batch,
                                  const Surroundings& surroundings, const Context& context) {
    const WorldSettings& world = context.world;
    Random random = context.random();
    std::vector<Particle> boids;
    boids.reserve(std::size_t(settings.count));
    for (const Vec3& place :
         startingPlaces(settings.count, settings, batch, surroundings, context, random)) {
        boids.push_back(
            {world.keptInside(place, settings.radius),
             random.direction(world.dimensions) * ((settings.minSpeed + settings.maxSpeed) / 2),
             std::uint32_t(boids.size())});
    }
    return boids;
}

/// The order parameters of a flock.
struct OrderParameters {
    /// The length of the mean unit heading. It is 1 if all boids are aligned.
    double polarization = 0;
    double meanSpeed = 0;
};

OrderParameters orderParametersOf(const ParticleBatch& boids) {
    Vec3 headings(0);
    double speeds = 0;
    for (const Particle& boid : boids.particles) {
        const double speed = glm::length(boid.velocity);
        headings += speed > 0 ? boid.velocity / speed : Vec3(0);
        speeds += speed;
    }
    const double count = double(std::max<std::size_t>(boids.particles.size(), 1));
    return {glm::length(headings) / count, speeds / count};
}

class Flock final : public Behaviour, public AgentGroup {
public:
    explicit Flock(std::shared_ptr<ModelLibrary> library) : m_library(std::move(library)) {}

    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Flock>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_startFrame = context.frame;
        update(context, particles, {});
        requireParticleCapacity(m_settings.count, particles);
        ParticleBatch& batch = particles.batch(context.self.serial);
        m_isFenced = !m_settings.region && m_settings.boids.empty() &&
                     std::holds_alternative<MazeCourse>(routeOf(m_settings.follow, context.state));
        const Surroundings surroundings = withEnclosure(context.surroundings(), context);
        batch.particles = m_settings.boids.empty()
                              ? randomBoids(m_settings, batch, surroundings, context)
                              : listedBoids(m_settings, surroundings, context);
        for (Particle& boid : batch.particles) {
            boid.born = context.time();
        }
        m_staysInLevel = std::ranges::any_of(batch.particles, [&](const Particle& boid) {
            return surroundings.obstacles().levelFloorBelow(boid.position).has_value();
        });
        m_settings.boids = {};
        m_arrived.resize(batch.particles.size());
    }

    void update(const Context& context, ParticleStore& particles, std::string_view key) override {
        m_settings = readFlock(context.self.keys);
        m_trailFrames =
            std::llround(std::min(m_settings.trail * context.world.frameRate, maxTrailFrames));
        if (m_settings.shape != FlockSettings::Form::Mesh || m_settings.file.empty()) {
            m_model.reset();
        } else if (!m_model || ModelFile::hasKey(key)) {
            m_model = m_library->model(m_settings, context.state.scene.folder, 3, context.progress);
        }
        ParticleBatch& batch = particles.batch(context.self.serial);
        batch.material = {.radius = m_settings.radius,
                          .mass = m_settings.mass,
                          .restitution = 0,
                          .collide = false};
        batch.kind = BatchKind::Agents;
        if (context.frame == 0) {
            m_following.beginStep(m_settings.follow, context);
        }
    }

    void handleInput(const Context& /*context*/, ParticleStore& /*particles*/,
                     const Event& gesture) override {
        m_lure = gesture.verb == lureGesture().verb ? std::optional(lureOf(gesture)) : std::nullopt;
    }

    void beginStep(const Context& context) override {
        m_following.beginStep(m_settings.follow, context);
        if (m_trailFrames > 0) {
            context.cache<Trails>().record(context.frame, boidsOf(context), m_trailFrames,
                                           m_settings.count);
        }
    }

    void steerAgents(const Context& context, const Surroundings& surroundings,
                     ParticleStore& particles) override {
        const Guidance guidance = guidanceOf(context);
        if (std::exchange(m_goal, guidance.goal) != guidance.goal) {
            std::ranges::fill(m_arrived, 0);
        }
        const FlockTargets targets = targetsOf(guidance);
        const ExtraRules extra = extraRulesOf(m_settings, context, surroundings.begin());
        m_contacts += stepFlock(particles.batch(context.self.serial),
                                {m_settings, context.random().bits(), targets, boidGridOf(context),
                                 withEnclosure(surroundings, context), extra, m_staysInLevel},
                                m_arrived, context.progress);
        for (const Serial prey : extra.prey) {
            m_catches += catchPrey(particles.batch(prey), surroundings, context);
        }
        requireFinite(boidsOf(context).particles, context.self.serial);
        if (!guidance.isCurrent) {
            std::ranges::fill(m_arrived, 0);
        }
    }

    void endStep(const Context& context) override { m_following.endStep(context); }

    void describe(const Context& context, Picture& picture) const override {
        const ParticleBatch& boids = boidsOf(context);
        describeBoids(boids, m_settings, m_model, context, picture);
        if (m_trailFrames > 0) {
            context.cache<Trails>().draw(
                context, std::max(m_startFrame, context.frame - m_trailFrames), picture);
        }
        if (m_lure) {
            describeLure(*m_lure, context, picture);
        }
        if (!context.selected) {
            return;
        }
        const OrderParameters order = orderParametersOf(boids);
        picture.readings = {{"Polarization", "", order.polarization},
                            {"Mean speed", "m/s", order.meanSpeed},
                            {"Arrived", "%", 100 * arrivedFraction(context)},
                            {"Obstacle contacts", "", double(m_contacts)}};
        if (!m_settings.chases.empty()) {
            picture.readings.push_back({"Catches", "", double(m_catches)});
        }
        const FlockRanges ranges =
            automaticRangesOf(m_settings, boids.particles.size(), context.world.dimensions);
        picture.automaticValues = {{"avoidance_range", ranges.obstacles},
                                   {"wall_range", ranges.obstacles},
                                   {"arrival_radius", ranges.arrival},
                                   {"length", radiiPerLength * m_settings.radius}};
        if (context.watchedBody && boids.find(*context.watchedBody)) {
            const FlockTargets targets = targetsOf(guidanceOf(context));
            describeSteering(boids, *context.watchedBody, m_settings,
                             SteeringModel(m_settings, boids.particles.size(),
                                           context.random().bits(), targets,
                                           withEnclosure(context.surroundings(), context)),
                             context, picture);
        } else if (m_settings.region) {
            describeRegion(*m_settings.region, context, picture);
        }
    }

    std::string warning(const Context& context) const override {
        const ParticleBatch& boids = boidsOf(context);
        if (m_settings.shape == FlockSettings::Form::Mesh &&
            (!m_model || hasTooManyTriangles(*m_model, boids.particles.size()))) {
            return m_model ? "its mesh has too many triangles to draw for so many boids, so darts "
                             "stand in"
                           : "darts stand in for its mesh until it has a file";
        }
        const bool followsMaze =
            std::holds_alternative<MazeCourse>(routeOf(m_settings.follow, context.state));
        const Guidance guidance = guidanceOf(context);
        if (followsMaze && guidance.isCurrent && mostHaveNoPath(boids, *guidance.guide)) {
            return concat("most of its boids have no way to the goal of ",
                          inQuotes(m_settings.follow), ". Open a wall, or move the goal");
        }
        return {};
    }

    std::vector<std::optional<double>> measure(const Context& context) const override {
        const ParticleBatch& boids = boidsOf(context);
        const OrderParameters order = orderParametersOf(boids);
        return {double(boids.particles.size()),
                order.polarization,
                order.meanSpeed,
                isTooCrowded(boidGridOf(context))
                    ? std::nullopt
                    : std::optional(
                          meanNeighbours(boids, m_settings, boidGridOf(context), context.progress)),
                arrivedFraction(context),
                double(m_contacts),
                double(m_catches)};
    }

    Activity activity(const Context& /*context*/) const override {
        return m_arrived.empty() ? Activity::Idle : Activity::Moving;
    }

    void hash(Hasher& hasher) const override {
        hasher.add(std::as_bytes(std::span(m_arrived)));
        hasher.add(m_contacts);
        hasher.add(m_catches);
        hasher.add(m_lure ? m_lure->to * m_lure->strength : Vec3(0));
        m_following.hash(hasher);
    }

    std::size_t bytes() const override {
        return sizeof *this + m_arrived.size() + m_following.bytes();
    }
    FrameIndex historyFrames() const override { return m_trailFrames; }

    const AgentGroup* agents() const override { return this; }
    const BoidSight& sight() const override { return m_settings; }
    const std::string& leader() const override { return m_settings.follow; }
    bool staysInLevel() const override { return m_staysInLevel; }
    std::size_t arrivedCount(const Context& context) const override {
        return guidanceOf(context).goal == m_goal ? std::size_t(std::ranges::count(m_arrived, 1))
                                                  : 0;
    }
    Vec3 startingPlace(const ParticleBatch& agents, const Surroundings& surroundings,
                       const Context& context, Random& random) const override {
        const Vec3 place = startingPlaces(1, m_settings, agents,
                                          withEnclosure(surroundings, context), context, random)
                               .front();
        return context.world.keptInside(place, m_settings.radius);
    }

private:
    static const ParticleBatch& boidsOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }
    /// Adds the obstacles that keep the boids within the maze that they follow, if any.
    Surroundings withEnclosure(const Surroundings& surroundings, const Context& context) const {
        const Route route = routeOf(m_settings.follow, context.state);
        const auto* course = std::get_if<MazeCourse>(&route);
        return course ? surroundings.with(enclosureOf(*course, context.world, m_isFenced))
                      : surroundings;
    }
    Guidance guidanceOf(const Context& context) const {
        return m_following.guidance(m_settings.follow, context);
    }
    FlockTargets targetsOf(const Guidance& guidance) const {
        return {guidance.goal.has_value(), guidance.goal ? guidance.guide : nullptr, m_lure};
    }
    double arrivedFraction(const Context& context) const {
        return double(arrivedCount(context)) / double(std::max<std::size_t>(m_arrived.size(), 1));
    }

    std::shared_ptr<ModelLibrary> m_library;
    FlockSettings m_settings;
    std::shared_ptr<const Model> m_model;
    FrameIndex m_startFrame = 0;
    FrameIndex m_trailFrames = 0;
    Following m_following;
    /// Whether the boids started round a maze's start, and so must stay within its border.
    bool m_isFenced = false;
    /// Whether they started inside a level.
    bool m_staysInLevel = false;
    std::optional<Lure> m_lure;
    /// The goal during the latest step.
    std::optional<Vec3> m_goal;
    /// For each boid, this is 1 if it has reached `m_goal`.
    std::vector<std::uint8_t> m_arrived;
    /// How many times an obstacle has stopped a boid since the flock started.
    std::int64_t m_contacts = 0;
    std::int64_t m_catches = 0;
};

/// A flock for a maze is sized for its cells. It has no region, so that it starts round the start.
Value starterFlockFor(const SceneObject& maze, const InsertionPoint& insertion) {
    const double written = maze.keys["cell_size"].number();
    const double cellSize = written > 0 ? written : MazeSettings().cellSize;
    const auto cells = [&](double count) { return roundedTo(count * cellSize, 1e-9); };
    return Value::record({{"color", toText(distinctColor(insertion.earlier))},
                          {"count", 60},
                          {"view_radius", cells(0.8)},
                          {"separation_radius", cells(0.35)},
                          {"min_speed", cells(0.4)},
                          {"max_speed", cells(2.5)},
                          {"radius", cells(0.08)},
                          {"avoidance_range", cells(0.2)}});
}

Value starterFlock(const InsertionPoint& insertion) {
    const auto leader =
        std::ranges::find_if(insertion.scene.objects, [](const SceneObject& object) {
            return std::ranges::count(
                       findProperty(flockTable().properties(), "follow")->shape.referenceTypes,
                       object.type) > 0;
        });
    if (leader != insertion.scene.objects.end() && leader->type == mazeTypeName) {
        return starterFlockFor(*leader, insertion);
    }
    const bool flat = insertion.world.dimensions == 2;
    return Value::record(
        {{"color", toText(distinctColor(insertion.earlier +
                                        int(std::ranges::count(insertion.scene.objects, "crowd",
                                                               &SceneObject::type))))},
         {"count", flat ? 120 : 200},
         {"view_radius", insertion.length(0.09)},
         {"separation_radius", insertion.length(0.035)},
         {"min_speed", insertion.length(0.06)},
         {"max_speed", insertion.length(0.2)},
         {"radius", insertion.length(0.006)},
         {"region", insertion.chamber
                        ? boxTable({}).write(*insertion.chamber)
                        : regionAround(insertion.place, insertion.room / 4, insertion.world)}});
}

} // namespace

ObjectType flockType() {
    return {{.name = std::string(flockTypeName),
             .label = "Flock",
             .help = "Boids that school, keep off obstacles, and follow a roadmap or a maze.",
             .icon = "fish",
             .synonyms = "boids fish birds school swarm steering",
             .family = "flocks",
             .common = commonTable(Color::fromHex(0xffa53c), true),
             .properties = flockTable().properties(),
             .gestures = {lureGesture(), releaseGesture(), setBodiesGesture()},
             .checkRules = checkFlockRules,
             .keysForVersion1 = modelKeysForVersion1},
            {.create =
                 [library = std::make_shared<ModelLibrary>()] {
                     return std::make_unique<Flock>(library);
                 },
             .metrics = {"count", "polarization", "mean_speed", "mean_neighbors", "arrived",
                         "obstacle_contacts", "catches"},
             .starterKeys = starterFlock,
             .companionInLevel = "roadmap"}};
}

} // namespace shoal
