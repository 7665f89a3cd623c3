#include "core/text.h"
#include "scene/edits.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class ReactionsTest : public QObject {
    Q_OBJECT

    /// A ball goes round a wrapped world every two seconds, and first passes x = 0 at frame 30.
    static Scene lapsWith(const std::string& objects) {
        return sceneOf(
            "'world': {'gravity': [0, 0, 0], 'boundary': 'wrap'}, 'objects': [{'type': 'ball', "
            "'position': [-4.95, 5], 'velocity': [10, 0], 'collide': false}, " +
            objects + "]");
    }

private slots:
    void aTriggerFiresWhenItsFormulaTurnsTrue() {
        Timeline run(lapsWith("{'type': 'trigger', 'name': 'lap', 'once': false, 'when': "
                              "'position(\\'ball\\').x > 0', 'events': "
                              "[{'do': 'add', 'value': {'type': 'probe', 'name': 'flag'}}]}, "
                              "{'type': 'trigger', 'name': 'second', 'when': 'metric(\\'lap\\', "
                              "\\'fired\\') == 2'}"),
                     testTypes());
        run.seek(300);
        run.catchUp();
        QCOMPARE(metricOf(run.world(), "lap", "fired"), 3);
        QCOMPARE(std::ranges::count(run.world().state().scene.objects, "probe", &SceneObject::type),
                 3);
        std::vector<FrameIndex> frames;
        std::ranges::transform(run.marks(), std::back_inserter(frames), &EventMark::first);
        QCOMPARE(frames, (std::vector<FrameIndex>{30, 150, 151, 270}));
        run.seek(100);
        run.catchUp();
        QCOMPARE(metricOf(run.world(), "lap", "fired"), 1);
    }

    void aTriggerOutlivesWhatItRemovesAndOpensADoorFromThen() {
        World world(lapsWith("{'type': 'obstacle', 'name': 'door'}, {'type': 'trigger', 'once': "
                             "false, 'when': 'position(\\'ball\\').x > 0', "
                             "'events': [{'do': 'remove', 'object': 'ball'}, {'do': 'set', "
                             "'object': 'door', 'key': 'motion', "
                             "'value': {'kind': 'path', 'points': [[0, 4]], 'loop': false}}]}"),
                    testTypes());
        stepTo(world, 90);
        QCOMPARE(metricOf(world, "trigger", "fired"), 1);
        QVERIFY(!world.state().find("ball"));
        QVERIFY(nearlyEqual(toVector(world.inspect("door")["position"]), {0, 2, 0}));
    }

    void aTriggersEventsAreCheckedAndFollowARename() {
        VERIFY_CONTAINS(
            problemsIn("'objects': [{'type': 'ball'}, {'type': 'trigger', 'events': "
                       "[{'do': 'set', 'object': 'ball', 'key': 'mass', 'value': -1}]}]"),
            "key \"events[0]\": object \"ball\", key \"mass\": must be a number above 0");
        VERIFY_CONTAINS(
            problemsIn(
                "'objects': [{'type': 'trigger', 'events': [{'do': 'remove', 'object': 'dor'}]}]"),
            "\"dor\"");
        Scene scene = lapsWith("{'type': 'trigger', 'when': 'velocity(\\'ball\\').x', 'events': "
                               "[{'do': 'remove', 'object': 'ball'}]}");
        renameObject(scene, testSchema(), scene.objects[0].id, "rock");
        QCOMPARE(scene.objects[1].keys["when"], Value("velocity('rock').x"));
        QCOMPARE(scene.objects[1].keys["events"].items()[0]["object"], Value("rock"));
    }

    void aProbeFindsObstaclesOnlyWhenAsked() {
        const auto countOf = [](const std::string& keys) {
            return *metricOf(
                worldOf("",
                        "{'type': 'obstacle', 'shape': 'sphere', 'radius': 1}, {'type': 'probe', " +
                            keys + "}"),
                "probe", "count");
        };
        QCOMPARE(countOf("'radius': 3"), 0);
        for (const auto& [keys, count] :
             {std::pair("'radius': 0.1", 1),
              {"'position': [1.9, 0]", 1},
              {"'position': [2.1, 0]", 0},
              {"'shape': 'box', 'position': [1.65, 1.65]", 1},
              {"'shape': 'box', 'position': [1.8, 1.8]", 0},
              {"'query': 'contains', 'radius': 3", 1},
              {"'query': 'contains', 'position': [2.5, 0], 'radius': 3", 0},
              {"'query': 'raytrace', 'position': [-5, 1.5]", 1},
              {"'query': 'raytrace', 'position': [-5, 2.5]", 0}}) {
            QVERIFY2(countOf(concat("'find_obstacles': true, ", keys)) == count, keys);
            QVERIFY2(countOf(concat("'affects': ['obstacle'], ", keys)) == count, keys);
        }
    }

    void aParticleDiesOrSticksWhereItLandsWithOrWithoutOthers() {
        for (const char* company : {"", ", {'type': 'ball', 'name': 'other', 'position': [5, 5]}",
                                    ", {'type': 'cloth', 'position': [0, 3, 0.13], 'size': [4, 2], "
                                    "'resolution': [5, 5]}"}) {
            for (const char* fate : {"stick", "die"}) {
                World world =
                    worldOf("", concat("{'type': 'obstacle', 'position': [3.6, 2], 'size': [1, 4, "
                                       "0.1]}, {'type': 'ball', 'position': [0, 3], "
                                       "'velocity': [6, 0], 'on_impact': '",
                                       fate, "'}", company));
                stepTo(world, 90);
                const std::vector<Particle>& left = batchOf(world, "ball").particles;
                QCOMPARE(left.size(), fate == std::string("die") ? 0U : 1U);
                QVERIFY(left.empty() ||
                        glm::distance(left[0].position, Vec3(3, 3 - 9.81 / 8, 0)) < 0.02);
            }
        }
    }

    void aStuckParticleRidesItsObstacleAndFallsWhenThatGoes() {
        World world = worldOf(
            "", "{'type': 'obstacle', 'position': [0, 5], 'size': [6, 1, 6], 'motion': {'kind': "
                "'spin', 'period': 4}}, "
                "{'type': 'ball', 'position': [2, 4.4], 'velocity': [0, 1], 'on_impact': 'stick'}");
        stepTo(world, 60);
        QVERIFY(glm::distance(particleOf(world, "ball").position, Vec3(0, 4.4, -2)) < 0.01);
        world.apply({.kind = Event::Kind::Remove, .object = "obstacle"});
        stepTo(world, 180);
        VERIFY_NEAR(particleOf(world, "ball").position.y, 0.1, 1e-4);
    }

    void survivorsKeepTheirIdsWhenOthersDie() {
        World world = worldOf("", "{'type': 'emitter', 'position': [0, 1], 'spread': 180, "
                                  "'on_impact': 'die', 'trail': 1}");
        stepTo(world, 60);
        const ParticleBatch& batch = batchOf(world, "emitter");
        const auto frame = world.describe();
        QVERIFY(batch.particles.back().id - batch.particles.front().id > batch.particles.size());
        for (std::size_t i = 0; i < batch.particles.size(); ++i) {
            QCOMPARE(batch.find(frame->pictures[0].idOfBody(i)), &batch.particles[i]);
        }
    }

    void aRuleCanStandInForCohesionInAWrappedWorld() {
        const auto flown = [](const std::string& keys) {
            World world =
                worldOf("'boundary': 'wrap', 'bounds': {'min': [0, 0, 0], 'max': [5, 5, 5]}",
                        "{'type': 'flock', 'count': 300, 'max_neighbors': 5, " + keys + "}");
            stepTo(world, 2);
            return batchOf(world, "flock").particles;
        };
        const auto areAlike = [](const Particle& a, const Particle& b) {
            return glm::distance(a.velocity, b.velocity) < 1e-4;
        };
        QVERIFY(std::ranges::equal(flown("'cohesion': 1"),
                                   flown("'cohesion': 0, 'rules': [{'acceleration': 'mean(other.p "
                                         "- p) / 1.2', 'weight': 4.5}]"),
                                   areAlike));
        QVERIFY(!std::ranges::equal(flown("'cohesion': 1"), flown("'cohesion': 0"), areAlike));
    }

    void aWatchedBoidShowsItsRuleAndAFailingRuleIsNamed() {
        World world = worldOf("", "{'type': 'flock', 'count': 1, 'rules': [{'name': 'Lift', "
                                  "'acceleration': 'vec3(0, 2, 0) / (t < 0.1)'}]}");
        const ObjectId id = world.state().scene.objects[0].id;
        const Reading last = world.describe({}, {.selected = {id}, .watched = std::pair(id, 0U)})
                                 ->pictures[0]
                                 .arrowLegend.back()
                                 .first;
        QVERIFY(last.label == "Lift" && std::get<double>(last.value) == 2);
        VERIFY_CONTAINS(errorOf([&] { stepTo(world, 10); }),
                        "object \"flock\", key \"rules[0].acceleration\"");
    }

    void fleeingSavesPreyAndTheCaughtStartAgain() {
        const auto catchesOf = [](const std::string& flees) {
            World world = worldOf(
                "",
                "{'type': 'flock', 'name': 'shark', 'count': 1, 'radius': 0.3, 'max_speed': 4, "
                "'sight_radius': 20, "
                "'chases': ['fish']}, {'type': 'flock', 'name': 'fish', 'count': 150, 'flees': [" +
                    flees + "]}");
            stepTo(world, 3600);
            return batchOf(world, "fish").particles.size() == 150
                       ? *metricOf(world, "shark", "catches")
                       : -1;
        };
        const double easy = catchesOf("");
        QVERIFY(easy > 20 && catchesOf("'shark'") < 0.7 * easy);
    }

    void aRoadmapTakesItsWaypointsInTurn() {
        World world = worldOf(
            "", "{'type': 'flock', 'count': 20, 'follow': 'roadmap'}, "
                "{'type': 'roadmap', 'nodes': 200, 'waypoints': [[-6, 5], [6, 5], [0, 15]]}");
        std::vector<double> goals;
        while (goals.size() < 5 && world.frame() < 6000) {
            stepTo(world, world.frame() + 20);
            const auto frame = world.describe();
            const auto goal =
                std::ranges::find(frame->pictures[1].readings, "Goal", &Reading::label);
            const double x = std::get<Vec3>(goal->value).x;
            if (goals.empty() || goals.back() != x) {
                goals.push_back(x);
            }
        }
        QCOMPARE(goals, (std::vector<double>{-6, 6, 0, -6, 6}));
    }

    void aMazesFormulaUsesParametersAndNamesACellWithoutAValue() {
        const auto mazeWith = [](const std::string& formula) {
            return worldOf("", "{'type': 'parameter', 'name': 'k'}, {'type': 'maze', 'live': true, "
                               "'heuristic': 'formula', 'diagonal': 'never', "
                               "'rows': ['.....', '.....', '.....'], 'formula': '" +
                                   formula + "'}");
        };
        World world = mazeWith("k * (dx + dy)");
        QCOMPARE(metricOf(world, "maze", "expanded"), 7);
        world.apply({.object = "k", .key = "value", .value = 0});
        QCOMPARE(metricOf(world, "maze", "expanded"), 15);
        World broken = mazeWith("1 / (x - 1)");
        QCOMPARE(broken.describe()->pictures.size(), 2U);
        VERIFY_CONTAINS(errorOf([&] { broken.step(); }),
                        "key \"formula\": the formula has no value for the cell 1,0");
    }
};

SHOAL_TEST(ReactionsTest)

} // namespace shoal::test

#include "reactions_test.moc"
