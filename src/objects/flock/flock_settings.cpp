#include "objects/flock/flock_settings.h"

#include "core/text.h"
#include "objects/obstacle/obstacle_settings.h"
#include "scene/property_check.h"
#include "scene/world_settings.h"

namespace shoal {
namespace {

constexpr Range fromZero{0, limits::magnitude};
constexpr Range sizes{1e-6, limits::magnitude};

Codec<BoidSettings> boidCodec() {
    return PropertyTable<BoidSettings>()
        .add(&BoidSettings::position, {.key = "position",
                                       .label = "Position",
                                       .unit = "m",
                                       .help = "Relative to the object."})
        .add(&BoidSettings::velocity, {.key = "velocity",
                                       .label = "Velocity",
                                       .unit = "m/s",
                                       .help = "The boid's initial velocity."})
        .codec();
}

void addWeights(PropertyTable<FlockSettings>& table) {
    const auto add = [&](double FlockRules::* member, const char* key, const char* label,
                         const char* help) {
        table.add(member, {.key = key,
                           .label = label,
                           .range = {0, 1000},
                           .help = concat(help, " 0 switches it off."),
                           .usualMax = 4});
    };
    add(&FlockSettings::separation, "separation", "Separation",
        "Away from boids of any flock that are too close.");
    add(&FlockSettings::alignment, "alignment", "Alignment",
        "Towards the neighbours' mean velocity.");
    add(&FlockSettings::cohesion, "cohesion", "Cohesion", "Towards the neighbours' centre.");
    add(&FlockSettings::target, "target", "Target", "Along the path to the flock's goal.");
    add(&FlockSettings::avoidance, "avoidance", "Avoidance",
        "Away from the nearest point of each obstacle in range.");
    add(&FlockSettings::slide, "slide", "Slide",
        "Along the surface of a nearby obstacle, in the direction that the boid wants to go.");
    add(&FlockSettings::wander, "wander", "Wander",
        "Smooth random steering, which differs between boids.");
    add(&FlockSettings::centering, "centering", "Centering",
        "Towards the middle of the bounds, while there is no goal.");
    add(&FlockSettings::pursuit, "pursuit", "Pursuit", "Towards the nearest boid that it chases.");
    add(&FlockSettings::evasion, "evasion", "Evasion", "Away from the nearest boid that it flees.");
    add(&FlockSettings::walls, "walls", "Walls", "Back from the world's walls.");
}

Codec<RuleSettings> ruleCodec() {
    return PropertyTable<RuleSettings>()
        .add(&RuleSettings::name,
             {.key = "name", .label = "Name", .help = "The label of its arrow on a watched boid."})
        .add(&RuleSettings::acceleration,
             {.key = "acceleration",
              .label = "Acceleration",
              .unit = "m/s²",
              .help = "A vector, from the boid's p and v and from sums over its neighbours, such "
                      "as mean(other.p - p)."},
             formulaCodec(formula::Scope::Boid, formula::Type::Vector))
        .add(&RuleSettings::weight, {.key = "weight",
                                     .label = "Weight",
                                     .help = "Multiplies the acceleration. 0 switches it off."})
        .codec();
}

void addReactions(PropertyTable<FlockSettings>& table) {
    const auto flocks = listCodec(referenceCodec({"flock"}), {.label = "Flock"});
    table
        .add(&FlockSettings::rules,
             {.key = "rules",
              .label = "Rules",
              .help = "Steering terms of your own, which are summed with the others."},
             listCodec(ruleCodec(), {.label = "Rule"}))
        .add(&FlockSettings::chases,
             {.key = "chases",
              .label = "Chases",
              .help = "Each boid pursues the nearest boid of these flocks. One that it touches is "
                      "caught, and starts again."},
             flocks)
        .add(&FlockSettings::flees,
             {.key = "flees",
              .label = "Flees",
              .help = "Each boid evades the nearest boid of these flocks."},
             flocks)
        .add(&FlockSettings::sightRadius,
             {.key = "sight_radius",
              .label = "Sight radius",
              .unit = "m",
              .range = sizes,
              .help = "How far a boid sees the flocks that it chases or flees, all round."});
}

void addSenses(PropertyTable<FlockSettings>& table) {
    table
        .add(&FlockSettings::viewRadius, {.key = "view_radius",
                                          .label = "View radius",
                                          .unit = "m",
                                          .range = sizes,
                                          .help = "How far a boid sees its neighbours."})
        .add(&FlockSettings::fieldOfView,
             {.key = "field_of_view",
              .label = "Field of view",
              .unit = "°",
              .range = {0, 360},
              .help = "The full angle around a boid's heading within which it sees neighbours."})
        .add(&FlockSettings::maxNeighbors,
             {.key = "max_neighbors",
              .label = "Max neighbours",
              .range = {0, limits::particles},
              .help = "A boid reacts to at most this many nearest neighbours, which keeps a dense "
                      "flock fast. 0 is no limit.",
              .zeroMeans = "No limit"})
        .add(&FlockSettings::separationRadius,
             {.key = "separation_radius",
              .label = "Separate within",
              .unit = "m",
              .range = fromZero,
              .help = "Separation acts within this distance between centres."})
        .add(&FlockSettings::avoidanceRange,
             {.key = "avoidance_range",
              .label = "Obstacle range",
              .unit = "m",
              .range = fromZero,
              .help = "Avoidance and slide act within this gap. 0 is 0.6 view radii.",
              .zeroMeans = "Auto"})
        .add(&FlockSettings::wallRange,
             {.key = "wall_range",
              .label = "Wall range",
              .unit = "m",
              .range = fromZero,
              .help = "It turns from a wall within this gap. 0 is 0.6 view radii.",
              .zeroMeans = "Auto"})
        .add(&FlockSettings::arrivalRadius,
             {.key = "arrival_radius",
              .label = "Arrival radius",
              .unit = "m",
              .range = fromZero,
              .help = "Within this distance of the goal, a boid has arrived and the pull weakens. "
                      "0 chooses a radius that fits the whole flock.",
              .zeroMeans = "Auto"})
        .add(&FlockSettings::wanderFrequency,
             {.key = "wander_frequency",
              .label = "Wander rate",
              .unit = "Hz",
              .range = {0, 1000},
              .help = "Roughly how often the wander term changes direction."});
}

void addBodyKeys(PropertyTable<FlockSettings>& table) {
    table
        .add(&FlockSettings::minSpeed, {.key = "min_speed",
                                        .label = "Min speed",
                                        .unit = "m/s",
                                        .range = fromZero,
                                        .help = "A boid never moves slower than this."})
        .add(&FlockSettings::maxSpeed,
             {.key = "max_speed",
              .label = "Max speed",
              .unit = "m/s",
              .range = fromZero,
              .help = "A boid never moves faster than this. The steering terms scale with it."})
        .add(&FlockSettings::maxAcceleration,
             {.key = "max_acceleration",
              .label = "Max acceleration",
              .unit = "m/s²",
              .range = fromZero,
              .help = "Limits the sum of the steering terms. 0 is no limit.",
              .zeroMeans = "No limit"})
        .add(&FlockSettings::maxTurnRate,
             {.key = "max_turn_rate",
              .label = "Max turn rate",
              .unit = "°/s",
              .range = fromZero,
              .help = "Limits how fast steering turns it. 0 is no limit.",
              .zeroMeans = "No limit"})
        .add(&FlockSettings::radius,
             {.key = "radius",
              .label = "Radius",
              .unit = "m",
              .range = sizes,
              .help = "The radius of a boid's body, which never enters a wall or an obstacle."})
        .add(&FlockSettings::mass,
             {.key = "mass",
              .label = "Mass",
              .unit = "kg",
              .range = sizes,
              .help = "It matters only to a wind or a medium that names the flock."});
}

void addLook(PropertyTable<FlockSettings>& table) {
    const Condition isMesh{"shape", {"mesh"}};
    const Condition hasNose{"shape", {"fish", "dart", "mesh"}};
    table
        .add(&FlockSettings::shape,
             {.key = "shape",
              .label = "Shape",
              .help = "How a boid is drawn. Points suit very many."},
             choiceCodec<FlockSettings::Form>({{FlockSettings::Form::Fish, "fish", "Fish"},
                                               {FlockSettings::Form::Dart, "dart", "Dart"},
                                               {FlockSettings::Form::Sphere, "sphere", "Sphere"},
                                               {FlockSettings::Form::Speck, "point", "Point"},
                                               {FlockSettings::Form::Mesh, "mesh", "Mesh"}}))
        .add(&FlockSettings::file, meshFileProperty(isMesh), fileCodec())
        .add(&FlockSettings::fileUnits, fileUnitsProperty(isMesh))
        .add(&FlockSettings::forward,
             {.key = "forward",
              .label = "Nose along",
              .help = "The axis of the model that goes first. Its y is up.",
              .when = isMesh},
             choiceCodec<FlockSettings::Forward>({{FlockSettings::Forward::PlusX, "+x", "+x"},
                                                  {FlockSettings::Forward::MinusX, "-x", "−x"},
                                                  {FlockSettings::Forward::PlusZ, "+z", "+z"},
                                                  {FlockSettings::Forward::MinusZ, "-z", "−z"}}))
        .add(
            &FlockSettings::length,
            {.key = "length",
             .label = "Length",
             .unit = "m",
             .range = fromZero,
             .help =
                 "The drawn length from nose to tail. It does not affect the run. 0 is five radii.",
             .when = hasNose,
             .zeroMeans = "Auto"})
        .add(&FlockSettings::wiggle,
             {.key = "wiggle",
              .label = "Wiggle",
              .range = {0, 10},
              .help = "The strength of the swimming animation. It does not affect the run.",
              .when = hasNose})
        .add(&FlockSettings::trail, {.key = "trail",
                                     .label = "Trail",
                                     .unit = "s",
                                     .range = {0, 60},
                                     .help = "How long a trace each leaves behind."});
}

PropertyTable<FlockSettings> makeFlockTable() {
    PropertyTable<FlockSettings> table;
    table
        .add(&FlockSettings::count, {.key = "count",
                                     .label = "Count",
                                     .range = {0, limits::particles},
                                     .help = "How many start at random, unless boids are listed.",
                                     .restarts = true})
        .add(&FlockSettings::follow,
             {.key = "follow",
              .label = "Follow",
              .help = "The roadmap or maze whose goal it seeks.",
              .linksItself = true},
             referenceCodec({"roadmap", "maze"}));
    addWeights(table);
    addReactions(table);
    addSenses(table);
    addBodyKeys(table);
    addLook(table);
    return table
        .add(&FlockSettings::region,
             {.key = "region",
              .label = "Own region",
              .help = "Where they start, in the world's coordinates. Without one, they start round "
                      "the start of the maze that they follow, or else anywhere.",
              .restarts = true,
              .follows = Follows::Region},
             optionalCodec(boxTable({{-4, 1, -4}, {4, 9, 4}}).codec()))
        .add(&FlockSettings::boids,
             {.key = "boids",
              .label = "Boids",
              .help = "Each boid's own start, instead of a count.",
              .restarts = true},
             listCodec(boidCodec(), {.label = "Boid", .firstNumber = 0}))
        .section({"Steering"},
                 {"separation", "alignment", "cohesion", "target", "avoidance", "wander"})
        .section({"Own rules"}, {"rules"})
        .section({"Chasing and fleeing", true},
                 {"chases", "flees", "sight_radius", "pursuit", "evasion"})
        .section({"Senses"}, {"view_radius", "field_of_view", "separation_radius"})
        .section({"Body"}, {"min_speed", "max_speed", "radius"})
        .section({"Look", true},
                 {"shape", "file", "file_units", "forward", "length", "wiggle", "trail"})
        .section({"Start", true}, {"region", "boids"})
        .section({"Fine tuning", true},
                 {"slide", "centering", "walls", "max_neighbors", "avoidance_range", "wall_range",
                  "arrival_radius", "wander_frequency", "max_acceleration", "max_turn_rate",
                  "mass"});
}

} // namespace

const PropertyTable<FlockSettings>& flockTable() {
    static const PropertyTable<FlockSettings> table = makeFlockTable();
    return table;
}

FlockSettings readFlock(const Value& keys) {
    FlockSettings flock = flockTable().read(keys);
    if (flock.minSpeed > flock.maxSpeed) {
        flock.minSpeed = flock.maxSpeed = keys.find("max_speed") ? flock.maxSpeed : flock.minSpeed;
    }
    if (keys.find("boids") && (!flock.boids.empty() || !keys.find("count"))) {
        flock.count = int(flock.boids.size());
    }
    return flock;
}

void checkFlockRules(const Value& keys, PropertyCheck& check) {
    const double least = keys["min_speed"].number();
    if (const Value* most = keys.find("max_speed"); most && least > most->number()) {
        check.report(
            Severity::Error, keys["min_speed"], "min_speed",
            concat("must not be above max_speed, which is ", most->number(), ", found ", least));
    }
}

} // namespace shoal
