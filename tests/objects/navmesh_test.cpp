#include "geometry/primitives.h"
#include "navigation/navmesh.h"
#include "objects/crowd_scenes.h"
#include "sim/world_view.h"
#include "support/suite.h"

namespace shoal::test {

class NavmeshTest : public QObject {
    Q_OBJECT

    static std::string walker(const Vec3& from, const Vec3& to, double cellSize = 0) {
        return concat("{'type': 'navmesh', 'cell_size': ", cellSize,
                      "}, {'type': 'crowd', 'follow': 'navmesh', 'agents': [{'position': ",
                      toText(from), ", 'goal': ", toText(to), "}]}");
    }

    static std::string stairs(double rise) {
        std::string steps;
        for (int step = 0; step * rise < 2 - 1e-9; ++step) {
            steps += block({0.5 * step, 0, -1.5}, {9, (step + 1) * rise, 1.5});
        }
        return steps;
    }

    static constexpr double postPitch = 1.25;

    /// Returns a floor with a square array of posts, whose passages are all alike.
    static NavmeshLayout postsOf(int postsPerSide) {
        const double side = postPitch * (postsPerSide + 1);
        NavmeshLayout layout{.walls = Box{Vec3(0), Vec3(side, 5, side)}};
        const auto post = std::make_shared<Primitive>(Primitive::box({0.24, 3, 0.24}));
        for (int x = 1; x <= postsPerSide; ++x) {
            for (int z = 1; z <= postsPerSide; ++z) {
                layout.obstacles.push_back({.collider = post});
                layout.obstacles.back().placement.origin = {postPitch * x, 1.5, postPitch * z};
            }
        }
        return layout;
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

    void aSpiralStaircaseIsClimbed() {
        constexpr int steps = 40;
        constexpr double rise = 0.18;
        for (const double radius : {1.3, 1.6, 1.8, 2.0}) {
            std::string treads;
            Vec3 top(0);
            for (int step = 0; step < steps; ++step) {
                const double degrees = 22.5 * step;
                const double angle = glm::radians(degrees);
                top = Vec3(std::cos(angle), 0, -std::sin(angle)) * (radius / 2 + 0.1) +
                      Vec3(0, rise * (step + 1), 0);
                treads +=
                    concat("{'type': 'obstacle', 'position': ", toText(top - Vec3(0, rise / 2, 0)),
                           ", 'rotation': [0, ", degrees,
                           ", 0], 'size': ", toText(Vec3(radius, rise, 0.45 * radius)), "},");
            }
            // In the coarse cells of a large level, the watershed makes one region of all the
            // turns.
            World world = worldOf("", treads + walker({-5, 0, 5}, top, 0.125));
            while (metricOf(world, "crowd", "arrived") < 1) {
                const double before = particleOf(world, "crowd").position.y;
                world.step();
                VERIFY_NEAR(particleOf(world, "crowd").position.y, before, rise);
                QVERIFY(world.state().time() < 40);
            }
        }
    }

    void anOrdinaryDoorIsOpenAtAnyAngle() {
        for (const int degrees : {0, 10, 33, 45}) {
            const Vec3 side(3 * std::sin(glm::radians(double(degrees))), 0,
                            3 * std::cos(glm::radians(double(degrees))));
            World world =
                worldOf("", concat("{'type': 'group', 'rotation': [0, ", degrees,
                                   ", 0], 'children': [", block({-20, 0, 0}, {-0.37, 3, 0.12}),
                                   "{'type': 'obstacle', 'position': [10.43, 1.5, 0.06], 'size': "
                                   "[20, 3, 0.12]}]},",
                                   walker(-side, side)));
            QVERIFY(world.warnings().empty());
            secondsUntilArrived(world, 8);
        }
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

    void aFloorFullOfPostsIsCutIntoPolygonsWithoutGaps() {
        // Each post and the margin round it take 0.75 m × 0.75 m, less what their corners give
        // back.
        const Navmesh navmesh = buildNavmesh(postsOf(30), {});
        VERIFY_NEAR(navmesh.area, 38.25 * 38.25 - 900 * 0.75 * 0.75, 900 * 0.2);
        const auto way = navmesh.ground->wayTo({0.5, 0, 0.5}, {});
        for (int x = 0; x <= 30; ++x) {
            for (int z = 0; z <= 30; ++z) {
                const Vec2 place = (Vec2(x, z) + 0.5) * postPitch;
                const auto heading = way->headingAt(navmesh.ground->footholdsAt(place).at(0));
                QVERIFY(heading && heading->wayLeft <= place.x + place.y);
            }
        }
    }

    void aLevelThatIsTooIntricateIsRefused() {
        VERIFY_CONTAINS(errorOf([] { buildNavmesh(postsOf(100), {}); }),
                        "corners, and a navmesh can have at most");
        VERIFY_CONTAINS(errorOf([] { buildNavmesh(postsOf(101), {}); }), "10201 holes");
    }

private:
    WorldCaches m_caches;
};

SHOAL_TEST(NavmeshTest)

} // namespace shoal::test

#include "navmesh_test.moc"
