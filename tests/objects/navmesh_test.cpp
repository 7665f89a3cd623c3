#include "navigation/navmesh.h"
#include "objects/crowd_scenes.h"
#include "sim/world_view.h"
#include "support/suite.h"

namespace shoal::test {

class NavmeshTest : public QObject {
    Q_OBJECT

    static std::string walker(const Vec3& from, const Vec3& to) {
        return concat(
            "{'type': 'navmesh'}, {'type': 'crowd', 'follow': 'navmesh', 'agents': [{'position': ",
            toText(from), ", 'goal': ", toText(to), "}]}");
    }

    static std::string stairs(double rise) {
        std::string steps;
        for (int step = 0; step * rise < 2 - 1e-9; ++step) {
            steps += block({0.5 * step, 0, -1.5}, {9, (step + 1) * rise, 1.5});
        }
        return steps;
    }

private slots:
    void init() {
        if (!canBuildNavmeshes()) {
            VERIFY_CONTAINS(toText(worldOf("", "{'type': 'navmesh'}").problems().at(0)),
                            "without the library Recast");
            QSKIP("Recast is not installed");
        }
    }

    void aBareFloorIsWalkableUpToARadiusFromItsWalls() {
        VERIFY_NEAR(*metricOf(worldOf("", "{'type': 'navmesh'}"), "navmesh", "area"), 19.5 * 19.5,
                    1);
    }

    void theInsideOfASolidIsNotWalkable() {
        const World world = worldOf("", block({-3, 0, -3}, {3, 25, 3}) + "{'type': 'navmesh'}");
        VERIFY_NEAR(*metricOf(world, "navmesh", "area"), 19.5 * 19.5 - 6.6 * 6.6, 3);
    }

    void stepsUpToTheClimbAreTaken() {
        World world = worldOf("", stairs(0.25) + walker({-6, 0, 0}, {7, 2, 0}));
        secondsUntilArrived(world, 15);
        VERIFY_NEAR(particleOf(world, "crowd").position.y, 2, 0.01);
        VERIFY_CONTAINS(
            toText(worldOf("", stairs(0.4) + walker({-6, 0, 0}, {7, 2, 0})).warnings().at(0)),
            "no way");
    }

    void aRampIsWalkedUpToTheSlope() {
        const auto rampOf = [](double length) {
            return worldOf("", concat("{'type': 'obstacle', 'shape': 'wedge', 'size': [", length,
                                      ", 2, 3], 'position': [", -length / 2, ", 1, 0]},") +
                                   block({0, 0, -1.5}, {5, 2, 1.5}) +
                                   walker({-8, 0, 0}, {3, 2, 0}));
        };
        World gentle = rampOf(2.2);
        secondsUntilArrived(gentle, 15);
        VERIFY_CONTAINS(toText(rampOf(1.8).warnings().at(0)), "no way");
    }

    void theWayRoundABlockIsNearlyTheShortest() {
        World world = worldOf("", block({-2, 0, -4}, {2, 3, 4}) + walker({-8, 0, 1}, {8, 0, 1}));
        VERIFY_NEAR(secondsUntilArrived(world, 20), (4 + 2 * std::hypot(6, 3.25)) / 1.34 + 0.5,
                    0.5);
    }

    void agentsOnDifferentFloorsDoNotMeet() {
        World world = worldOf(
            "", block({-9, 2.5, -2}, {9, 2.7, 2}) +
                    "{'type': 'navmesh'}, {'type': 'crowd', 'follow': 'navmesh', 'agents': ["
                    "{'position': [-5, 0, 0], 'goal': [5, 0, 0]}, {'position': [5, 2.7, 0], "
                    "'goal': [-5, 2.7, 0]}]}");
        while (world.frame() < 600) {
            world.step();
            VERIFY_NEAR(particleOf(world, "crowd").position.z, 0, 0.01);
        }
        QCOMPARE(metricOf(world, "crowd", "arrived"), 1);
    }

    void itIsRebuiltWhenAnObstacleIsMoved() {
        const Scene scene = sceneOf("'objects': [" + block({-0.5, 0, -10}, {0.5, 3, 10}) +
                                    walker({-5, 0, 0}, {5, 0, 0}) +
                                    "], 'events': [{'frame': 60, 'do': 'set', 'object': "
                                    "'obstacle', 'key': 'position', 'value': [0, 1.5, 13]}]");
        // The second run finds both navmeshes in the cache, which must change nothing.
        std::array<std::uint64_t, 2> hashes{};
        for (std::uint64_t& hash : hashes) {
            World world(scene, testTypes());
            VERIFY_NEAR(secondsUntilArrived(world, 15), 1 + 10 / 1.34 + 0.5, 0.5);
            hash = world.state().hash();
        }
        QCOMPARE(hashes[0], hashes[1]);
    }

    void eachReasonIsShownWhereItApplies() {
        World world = worldOf(
            "",
            "{'type': 'obstacle', 'shape': 'wedge', 'size': [1, 2, 2], 'position': [-6, 1, 0]}," +
                block({2, 1, -1}, {4, 1.2, 1}) + "{'type': 'navmesh'}");
        const Navmesh navmesh = buildNavmesh(
            {.walls = world.state().settings.bounds,
             .obstacles =
                 WorldView{world.state(), m_caches}.presentSurroundings().obstacles().all()},
            {});
        const auto boundsOf = [&](Hindrance reason) {
            return welded(navmesh.hindered[std::size_t(reason)]).bounds();
        };
        QVERIFY(nearlyEqual(boundsOf(Hindrance::Steep).center(), {-6, 1, 0}, 0.01));
        QVERIFY(nearlyEqual(boundsOf(Hindrance::Low).max, {4, 0, 1}, 0.1));
        VERIFY_NEAR(boundsOf(Hindrance::Narrow).size().x, 20, 0.01);
    }

    void tooManyCellsAreRefused() {
        VERIFY_CONTAINS(
            toText(worldOf("", "{'type': 'navmesh', 'cell_size': 0.001}").problems().at(0)),
            "16000000 cells");
    }

private:
    WorldCaches m_caches;
};

SHOAL_TEST(NavmeshTest)

} // namespace shoal::test

#include "navmesh_test.moc"
