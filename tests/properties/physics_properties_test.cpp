#include "core/text.h"
#include "properties/random_scene.h"
#include "scene/scene_text.h"
#include "scene/validation.h"
#include "support/cloth_crossings.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>

#include <fstream>

namespace shoal::test {
namespace {

/// How long a scene runs, in its own units of time.
constexpr int lawDuration = 3;
constexpr int comparisonDuration = 1;

/// SHOAL_SCENES=FIRST,COUNT chooses other seeds than these.
void addSeeds(int usualCount, const std::vector<int>& hardSeeds = {}) {
    const QStringList choice = qEnvironmentVariable("SHOAL_SCENES").split(',');
    const int first = choice.size() == 2 ? choice[0].toInt() : 0;
    const int count = choice.size() == 2 ? choice[1].toInt() : usualCount;
    QTest::addColumn<int>("seed");
    for (const int seed : choice.size() == 2 ? std::vector<int>() : hardSeeds) {
        QTest::addRow("%d", seed) << seed;
    }
    for (int seed = first; seed < first + count; ++seed) {
        QTest::addRow("%d", seed) << seed;
    }
}

/// Writes the scene to a file, so that the failure can be watched in the editor.
QByteArray failureIn(const Scene& scene, const std::string& name, const std::string& what) {
    const std::string path = QDir::temp().filePath("shoal-").toStdString() + name + ".shoal";
    std::ofstream(path) << writeScene(scene, testSchema());
    return QByteArray::fromStdString(concat(what, " in ", path));
}

struct Body {
    Vec3 position;
    Vec3 velocity;
    double radius;
    double mass;
    bool isParticle;
    bool isPinned;
};

/// The bodies are in the order of their objects' names.
std::vector<Body> bodiesOf(const World& world) {
    std::map<std::string, const ParticleBatch*> batches;
    for (const ParticleBatch& batch : world.state().particles.batches()) {
        batches[world.state().entityOf(batch.owner).name] = &batch;
    }
    std::vector<Body> bodies;
    for (const auto& [name, batch] : batches) {
        for (std::size_t i = 0; i < batch->particles.size(); ++i) {
            bodies.push_back({batch->particles[i].position, batch->particles[i].velocity,
                              batch->material.radius, batch->massOf(i), batch->nodes.empty(),
                              !batch->nodes.empty() && batch->nodes[i].pinned});
        }
    }
    return bodies;
}

double energyOf(const World& world) {
    return metricOf(world, "world", "total_energy").value();
}

Vec3 momentumOf(std::span<const Body> bodies) {
    Vec3 sum(0);
    for (const Body& body : bodies) {
        sum += body.velocity * body.mass;
    }
    return sum;
}

/// Returns what is wrong with where the bodies are, or nothing.
std::string misplacementIn(const World& world, const RandomScene& random, const SceneUnits& units) {
    const WorldSettings& settings = world.state().settings;
    const std::vector<Body> bodies = bodiesOf(world);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Body& body = bodies[i];
        const Surroundings& surroundings =
            body.isParticle ? world.presentSurroundings() : world.presentSurroundings().forNodes();
        const double core = 0.9 * body.radius;
        if (surroundings.environment().keptInside(body.position, core) != body.position) {
            return concat("body ", i, " is in a wall");
        }
        if (!body.isPinned && surroundings.overlapsObstacle(body.position, core, 0)) {
            return concat("body ", i, " is in an obstacle");
        }
        if (random.hasPlate && body.position.x > plateX * units.length) {
            return concat("body ", i, " has tunnelled through the plate");
        }
        for (std::size_t k = 0; k < i && body.isParticle; ++k) {
            if (!bodies[k].isParticle && settings.boundary == Boundary::Wrap) {
                continue; // Nodes meet nothing across the edge.
            }
            const double distance = glm::length(settings.offset(body.position, bodies[k].position));
            const double overlap = (body.radius + bodies[k].radius - distance) /
                                   (2 * std::min(body.radius, bodies[k].radius));
            if (overlap > 0.05) {
                return concat("bodies ", k, " and ", i, " overlap by ", overlap);
            }
        }
    }
    return countClothCrossings(world) > 0 ? "a cloth passes through a cloth" : "";
}

/// Runs a scene, and returns the first law that it breaks, or nothing.
std::string brokenLawIn(const RandomScene& random, const SceneUnits& units) {
    World world(random.scene, testTypes());
    throwIfErrors(checkScene(random.scene, testSchema()));
    throwIfErrors(world.problems());
    const double speedUnit = units.length / units.time;
    const double firstEnergy = energyOf(world);
    const Vec3 firstMomentum = momentumOf(bodiesOf(world));
    // Errors are measured against the most energy that has been in motion, or a fall of one radius.
    double mass = 0;
    for (const Body& body : bodiesOf(world)) {
        mass += body.mass;
    }
    double scale = mass * speedUnit * speedUnit * (random.keepsMomentum ? 1e-6 : 1);
    for (int frame = 1; frame <= lawDuration * units.frames; ++frame) {
        scale = std::max(scale, metricOf(world, "world", "kinetic_energy").value());
        world.step();
        scale = std::max(scale, metricOf(world, "world", "kinetic_energy").value());
        Problems warnings = world.warnings();
        const bool isDamped = std::erase_if(warnings, [](const Problem& warning) {
                                  return warning.cause.find("vibrated") != std::string::npos;
                              }) > 0;
        if (random.hasPiston && !warnings.empty()) {
            continue; // It has been crushed, and says so. From here on it need only stay finite.
        }
        const double gain = random.hasPiston ? 0 : (energyOf(world) - firstEnergy) / scale;
        const double drift =
            glm::distance(momentumOf(bodiesOf(world)), firstMomentum) / std::sqrt(mass * scale);
        const std::string broken = !warnings.empty() ? toText(warnings.front())
                                   : gain > (random.isCrowded ? 0.05 : 0.02)
                                       ? concat("it has gained ", gain, " of its energy")
                                   : random.keepsEnergy && !isDamped && gain < -0.03
                                       ? concat("it has lost ", -gain, " of its energy")
                                   : random.keepsMomentum && drift > 1e-6
                                       ? concat("its momentum is off by ", drift)
                                       : misplacementIn(world, random, units);
        if (!broken.empty()) {
            return concat("at frame ", frame, " ", broken);
        }
    }
    return {};
}

void verifyLaws(const RandomScene& random, const SceneUnits& units, const std::string& name) {
    std::string broken;
    const std::string error = errorOf([&] { broken = brokenLawIn(random, units); });
    if (!error.empty() || !broken.empty()) {
        QFAIL(failureIn(random.scene, name, error + broken));
    }
}

/// Returns where the bodies end up, in the scene's own units. It is empty if the run had a warning.
std::vector<Vec3> outcomeOf(const RandomScene& random, const SceneUnits& units) {
    World world(random.scene, testTypes());
    stepTo(world, FrameIndex(comparisonDuration) * units.frames);
    std::vector<Vec3> places;
    for (const Body& body : world.warnings().empty() ? bodiesOf(world) : std::vector<Body>()) {
        places.push_back(body.position / units.length);
    }
    return places;
}

double greatestDistance(std::span<const Vec3> one, std::span<const Vec3> other) {
    const Environment wrapped{.bounds = {Vec3(0), Vec3(4)}, .boundary = Boundary::Wrap};
    double greatest = 0;
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i) {
        greatest = std::max(greatest, glm::length(wrapped.offset(one[i], other[i])));
    }
    return greatest;
}

} // namespace

/// Checks what must hold of any scene, on small ones that are generated from a seed.
class PhysicsPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneKeepsTheLawsOfMechanics_data() {
        addSeeds(300, {
                          382,   // The masses are in an extreme ratio.
                          20152, // A rigid chain presses its lightest node into the floor.
                          21300, // A spinning rod rattles between a wall and an obstacle.
                          21655, // A piston sweeps over a pinned node.
                          21673, // A piston wedges balls together.
                          21733, // A piston wedges balls together.
                          22251, // A stiff mesh bounces while it vibrates.
                          22666, // A heavy node drives a light one into a corner.
                      });
    }

    void aSceneKeepsTheLawsOfMechanics() {
        QFETCH(int, seed);
        const SceneUnits units = randomUnits(seed);
        verifyLaws(randomScene(seed, units), units, concat(seed));
    }

    void aMixedSceneKeepsTheLawsOfMechanics_data() { addSeeds(60); }

    void aMixedSceneKeepsTheLawsOfMechanics() {
        QFETCH(int, seed);
        const SceneUnits units = randomUnits(seed);
        verifyLaws(randomMixedScene(seed, units), units, concat(seed, "-mixed"));
    }

    void orderScaleAndFrameRateChangeNothing_data() { addSeeds(200); }

    /// A scene is chaotic if a slight disturbance changes its outcome much. The margin grows with
    /// that.
    void orderScaleAndFrameRateChangeNothing() {
        QFETCH(int, seed);
        const RandomScene plain = randomScene(seed, {});
        if (plain.isCrowded || plain.mayBounceRigidly) {
            return;
        }
        const auto outcomeWith = [seed](const SceneUnits& units) {
            return outcomeOf(randomScene(seed, units), units);
        };
        const std::vector<Vec3> expected = outcomeOf(plain, {});
        double sensitivity = 0;
        for (const double disturbance : {1e-4, -3e-3, 1e-2, -2e-2}) {
            sensitivity = std::max(
                sensitivity, greatestDistance(expected, outcomeWith({.disturbance = disturbance})));
        }
        constexpr double chaoticSensitivity = 0.2;
        if (sensitivity > chaoticSensitivity) {
            return;
        }
        const double margin = 0.03 + 5 * sensitivity;
        const SceneUnits drawn = randomUnits(seed);
        for (const auto& [name, units] : {std::pair("reversed", SceneUnits{.isReversed = true}),
                                          {"scaled", {drawn.length, drawn.time, drawn.mass}},
                                          {"retimed", {.frames = drawn.frames}}}) {
            if (const double distance = greatestDistance(expected, outcomeWith(units));
                distance > margin) {
                QFAIL(failureIn(randomScene(seed, units).scene, concat(seed, "-", name),
                                concat("a body ends up ", distance, " away, past ", margin, ",")));
            }
        }
    }
};

SHOAL_TEST(PhysicsPropertiesTest)

} // namespace shoal::test

#include "physics_properties_test.moc"
