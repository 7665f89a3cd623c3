#include "core/random.h"
#include "core/text.h"
#include "scene/cell_runs.h"
#include "scene/edits.h"
#include "scene/scene_text.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

constexpr CheckpointPolicy everyFrame{.spacingSeconds = 0};

Scene busyScene() {
    return sceneOf(
        "'objects': [{'type': 'ball', 'position': [0, 3, 0], 'velocity': [9, 1, 4], 'trail': 0.2},"
        "{'type': 'maze', 'rows': ['........', '.@@@@@@.', '........', '........']}],"
        "'events': [{'frame': 20, 'do': 'set', 'object': 'ball', 'key': 'velocity', 'value': [0, "
        "8, 0]}]");
}

Scene withKey(Scene scene, std::size_t object, const std::string& key, const Value& value) {
    setValue(scene, testSchema(), scene.objects[object].id, KeyPath(key), value);
    return scene;
}

const World& at(Timeline& timeline, FrameIndex frame) {
    timeline.seek(frame);
    timeline.catchUp();
    return timeline.world();
}

/// Saves and reloads the scene, steps it to `frame` without a Timeline, and returns its hash.
std::uint64_t replayedHash(const Scene& scene, FrameIndex frame) {
    Problems ignored;
    World world(readScene(writeScene(scene, testSchema()), testSchema(), ignored), testTypes());
    stepTo(world, frame);
    world.applyDueEvents();
    return world.hash();
}

Scene editedAtRandom(const Scene& document, Random& random) {
    Scene scene = document;
    switch (random.below(6)) {
    case 0:
        return withKey(scene, 0, "position", toValue(Vec3(random.uniform(1, 5))));
    case 1:
        return withKey(scene, 0, "radius", random.uniform(0.1, 4));
    case 2:
        return withKey(scene, 1, "rows",
                       withCellsPainted(scene.objects[1].keys["rows"],
                                        json(concat("[[", random.below(8), ", 2, '",
                                                    random.chance(0.5) ? "@" : ".", "']]"))));
    case 3:
        renameObject(scene, testSchema(), scene.objects[0].id, concat("ball", random.below(3)));
        return scene;
    case 4:
        applyEvent(
            scene, testSchema(),
            {Event::Kind::Add, "world", "", json("{'type': 'ball', 'position': [1, 9, 1]}")});
        return scene;
    default:
        scene.objects.resize(std::max<std::size_t>(2, scene.objects.size() - 1));
        return scene;
    }
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsRunning() {
        Timeline timeline(busyScene(), testTypes(), everyFrame);
        for (const FrameIndex frame : {50, 3, 20, 21, 0, 49, 80, 19}) {
            QCOMPARE(at(timeline, frame).hash(), replayedHash(busyScene(), frame));
        }
        QCOMPARE(timeline.lastFrame(), 80);
    }

    void anyMixOfEditsAndSeeksReplays() {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Scene document = busyScene();
            Timeline timeline(document, testTypes(), seed % 2 ? everyFrame : CheckpointPolicy());
            for (int action = 0; action < 40; ++action) {
                if (random.chance(0.5)) {
                    timeline.edit(document = editedAtRandom(document, random));
                } else {
                    timeline.seek(timeline.frame() + random.below(24) - 9);
                }
                if (random.chance(0.6)) {
                    timeline.catchUp();
                    QCOMPARE(timeline.world().hash(),
                             replayedHash(timeline.recording(), timeline.frame()));
                }
            }
            // After the last edit, the run has exactly the document's objects.
            const Scene& running = at(timeline, 1000).state().scene;
            QCOMPARE(running.objects.size(), document.objects.size());
            QCOMPARE(running.find("maze")->keys, document.find("maze")->keys);
        }
    }

    void aDragRecordsOneEventPerFrameAndKey() {
        Timeline timeline(busyScene(), testTypes());
        const std::uint64_t untouched = at(timeline, 10).hash();
        for (const double radius : {5.0, 0.3, 0.4}) {
            timeline.edit(withKey(busyScene(), 0, "radius", radius));
            timeline.catchUp();
        }
        QCOMPARE(timeline.recording().events.items().size(), 2U);
        QCOMPARE(timeline.recording().events.items()[0]["value"], 0.4);
        timeline.edit(busyScene());
        QCOMPARE(std::ranges::count(timeline.marks(), EventMark::Source::Edit, &EventMark::source),
                 0);
        QCOMPARE(at(timeline, 10).hash(), untouched);
    }

    void anEditInThePastPullsLaterEditsToItAndKeepsTheFilesEvents() {
        Timeline timeline(busyScene(), testTypes());
        at(timeline, 40);
        const Scene heavy = withKey(busyScene(), 0, "mass", 5);
        timeline.edit(heavy);
        at(timeline, 60);
        QCOMPARE(at(timeline, 10).state().scene.objects[0].keys["mass"], Value());
        timeline.edit(withKey(heavy, 0, "radius", 1));
        QVERIFY(timeline.marks().size() == 2 && timeline.marks()[1].last == 10);
        QCOMPARE(timeline.lastFrame(), 10);
        QCOMPARE(at(timeline, 10).state().scene.objects[0].keys["mass"], 5);
        QCOMPARE(particleOf(at(timeline, 20), "ball").velocity.y, 8);
    }

    void anEditAtFrameZeroOrOfTheFrameRateRestartsTheRun() {
        Timeline timeline(busyScene(), testTypes());
        Scene document = withKey(busyScene(), 0, "mass", 5);
        timeline.edit(document);
        QVERIFY(timeline.recording() == document);
        at(timeline, 30);
        document.world = json("{'frame_rate': 24}");
        timeline.edit(document);
        QVERIFY(timeline.frame() == 0 && timeline.recording() == document);
    }

    void aCancelledStepLeavesTheLastWholeFrame() {
        const Scene scene = sceneOf("'objects': [{'type': 'ball', 'position': [0, 9, 0]}, {'type': "
                                    "'sloth', 'stall_at': 7}]");
        Timeline timeline(scene, testTypes());
        std::stop_source stop;
        timeline.seek(100);
        // The sloth reports a share of 0.5 at the end of its step, when the ball has already moved.
        const auto cancelWhenStalled = [&](double share) {
            if (timeline.world().frame() == 7 && share == 0.5) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 timeline.catchUp(Progress(stop.get_token(), cancelWhenStalled)));
        timeline.settle();
        QVERIFY(timeline.catchUp());
        QCOMPARE(timeline.frame(), 7);
        QCOMPARE(timeline.world().hash(), replayedHash(scene, 7));
    }

    void checkpointsKeepToTheirBudget() {
        const std::size_t one = World(busyScene(), testTypes()).state().bytes();
        for (const std::size_t budget : {10 * one, one / 2}) {
            Timeline timeline(busyScene(), testTypes(),
                              {.spacingSeconds = 0, .budgetBytes = budget});
            for (FrameIndex frame = 0; frame < 200; ++frame) {
                at(timeline, frame);
                QVERIFY(timeline.checkpoints().bytes() <= budget);
            }
            QCOMPARE(timeline.checkpoints().count() > 4, budget > one);
            QCOMPARE(at(timeline, 133).hash(), replayedHash(busyScene(), 133));
        }
    }

    void steppingBackKeepsTheWholeTrail() {
        Timeline timeline(busyScene(), testTypes(), everyFrame);
        const std::vector<Line> forwards = at(timeline, 40).describe()->pictures[0].lines;
        at(timeline, 90);
        const std::vector<Line> backwards = at(timeline, 40).describe()->pictures[0].lines;
        QCOMPARE(forwards.size(), 12U);
        QVERIFY(std::ranges::equal(forwards, backwards, {}, &Line::from, &Line::from));
    }
};

SHOAL_TEST(TimelineTest)

} // namespace shoal::test

#include "timeline_test.moc"
