#include "panels/readings_panel.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

namespace shoal::test {
namespace {

const std::string school =
    "'world': {'dimensions': 2}, 'objects': [{'type': 'roadmap', 'goal': [5, 5], 'nodes': 100},"
    "{'type': 'flock', 'follow': 'roadmap', 'radius': 0.3, 'view_radius': 4, 'boids': ["
    "{'position': [-5, 15], 'velocity': [1, 0]}, {'position': [-2, 15], 'velocity': [1, 0]}]}]";

} // namespace

class FlockToolsTest : public EditorFixture {
    Q_OBJECT

    Vec3 goalShown() {
        return settled().find(document().scene().find("roadmap")->id)->marker.value().place;
    }

private slots:
    void theGoalIsDraggedClickedOrDrawnByLot() {
        open(school);
        drag(screenPoint({5, 5, 0}), screenPoint({-3, 8, 0}));
        EVENTUALLY_VERIFY(glm::distance(goalShown(), Vec3(-3, 8, 0)) < 0.2);
        keys("o");
        click(screenPoint({7, 2, 0}));
        EVENTUALLY_VERIFY(glm::distance(goalShown(), Vec3(7, 2, 0)) < 0.2);
        keys("g");
        EVENTUALLY_VERIFY(glm::distance(goalShown(), Vec3(7, 2, 0)) > 5);
        QCOMPARE(undoSteps(), 2);
    }

    void theReadingsMakeRoomForThoseOfAWatchedBoid() {
        open(school);
        const ObjectId flock = document().scene().find("flock")->id;
        document().select({flock});
        settled();
        const auto* readings = find<ReadingsPanel>();
        const int before = readings->height();
        runner().watch(std::pair(flock, 0U));
        settled();
        QVERIFY(readings->height() > before);
        QCOMPARE(readings->height(), readings->sizeHint().height());
    }

    void aFlockFollowsARoadmapThatIsAddedAfterIt() {
        open("'objects': []");
        choose({"Add", "Flock"});
        choose({"Add", "Roadmap"});
        QCOMPARE(keysOf("flock")["follow"].text(), "roadmap");
    }
};

SHOAL_TEST(FlockToolsTest)

} // namespace shoal::test

#include "flock_tools_test.moc"
