#include "document/insertion_point.h"
#include "objects/maze/maze_scene.h"
#include "objects/springs/cloth_settings.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

void setKey(Scene& scene, const std::string& object, const std::string& key,
            const std::string& value) {
    const SceneObject* found = std::as_const(scene).find(object);
    setChecked(scene, testSchema(), found ? found->id : ObjectId::World, KeyPath::parse(key),
               json(value));
}

Value keysIn(const Scene& scene, const std::string& object) {
    return scene.find(object)->keys;
}

/// Counts how often a boid is outside the first three columns of the maze, or high above it.
int straysFromMaze(const Scene& scene, int frames) {
    World world(scene, testTypes());
    int strays = 0;
    for (; world.frame() < frames; world.step()) {
        const auto frame = world.describe();
        const CellImage& maze = frame->pictures.at(0).cellImages.at(0);
        for (const Particle& boid : batchOf(world, "flock").particles) {
            const Vec3 cell = glm::floor(maze.placement.toLocal(boid.position) / maze.cellSize);
            const bool isInside =
                cell.x >= 0 && cell.x < 3 && cell.z >= 0 && cell.z < maze.height();
            strays += isInside && cell.y < 2 ? 0 : 1;
        }
    }
    return strays;
}

} // namespace

/// Tests that an edit or a new object does what the user expects, beyond the key that they changed.
class CompletedEditsTest : public QObject {
    Q_OBJECT

private slots:
    void pinsKeepTheirPlacesWhenTheResolutionChanges() {
        Scene scene = sceneOf(
            "'objects': [{'type': 'cloth', 'resolution': [31, 31], 'pins': [0, 10, 29, 30, 960]}]");
        const auto pins = [&] { return clothTable().read(keysIn(scene, "cloth")).pinnedIds(); };
        for (int side = 32; side <= 61; ++side) {
            setKey(scene, "cloth", "resolution[0]", std::to_string(side));
        }
        QCOMPARE(pins(), std::vector({0, 20, 58, 59, 60, 61 * 31 - 1}));
        setKey(scene, "cloth", "resolution", "[4, 3]");
        QCOMPARE(pins(), std::vector({0, 1, 3, 11}));
        setKey(scene, "cloth", "resolution", "[31, 31]");
        QCOMPARE(pins(), std::vector({0, 10, 29, 30, 960}));
    }

    void aNewMotionStaysNearItsObject() {
        Scene scene = sceneOf("'objects': [{'type': 'obstacle', 'position': [8, 1, 7]}]");
        setKey(scene, "obstacle", "motion", "{}");
        QCOMPARE(toVector(keysIn(scene, "obstacle")["motion"]["center"]), Vec3(5, 1, 7));
        setKey(scene, "obstacle", "motion.kind", "'shuttle'");
        QCOMPARE(toVector(keysIn(scene, "obstacle")["motion"]["to"]), Vec3(2, 1, 7));
    }

    void aFlockAddedToAWalledOffMazeStaysRoundItsStartIn3dAnd2d() {
        Grid grid(12, 6);
        for (int y = 0; y < grid.height(); ++y) {
            grid[{3, y}] = wallTerrain;
        }
        Scene scene = playableMazeScene(grid, {Cell{1, 2}, Cell{10, 2}});
        scene.world = scene.world.without("frame_rate");
        setKey(scene, "world", "bounds", "{'min': [-5, 0, -5], 'max': [20, 8, 12]}");
        addObject(scene, testTypes(), "flock", {});
        QCOMPARE(straysFromMaze(scene, 400), 0);
        const Scene before = scene;
        setKey(scene, "world", "dimensions", "2");
        QCOMPARE(straysFromMaze(scene, 400), 0);
        const auto frame = World(scene, testTypes()).describe();
        QCOMPARE(frame->bounds.merged(*frame->pictures.at(0).extent), frame->bounds);
        setKey(scene, "world", "dimensions", "3");
        QCOMPARE(scene.world["bounds"], before.world["bounds"]);
        QVERIFY(scene.objects == before.objects);
    }

    void anArenaBecomesItsPlanAndASideViewGetsDepth() {
        Scene arena = sceneOf(
            "'objects': [{'type': 'obstacle', 'name': 'wall', 'position': [2, 1, -6], 'size': [5, "
            "2, 1], 'rotation': [0, 30, 0]},"
            "{'type': 'obstacle', 'name': 'post', 'shape': 'cylinder', 'position': [0, 1, 4]}]");
        setKey(arena, "world", "dimensions", "2");
        QCOMPARE(keysIn(arena, "wall"),
                 json("{'position': [2, 6, 1], 'size': [5, 1, 2], 'rotation': [0, 0, 30]}"));
        QCOMPARE(keysIn(arena, "post")["shape"], Value("sphere"));
        Scene side = sceneOf(
            "'world': {'dimensions': 2, 'bounds': {'min': [0, 0], 'max': [8, 4]}}, 'objects': "
            "[{'type': 'cloud', 'count': 9, 'region': {'min': [1, 1], 'max': [3, 3]}}]");
        setKey(side, "world", "dimensions", "3");
        QCOMPARE(side.world["bounds"], json("{'min': [0, 0, -2], 'max': [8, 4, 2]}"));
        QCOMPARE(batchOf(World(side, testTypes()), "cloud").particles.size(), 9U);
    }

    void aNewRepellorPushesBoidsAway() {
        Scene scene = sceneOf("'objects': [{'type': 'flock', 'boids': [{'position': [1, 10, 0]}], "
                              "'min_speed': 0, 'wander': 0, 'centering': 0}]");
        addObject(scene, testTypes(), "repellor", {}, json("{'position': [0, 10, 0]}"));
        World world(scene, testTypes());
        stepTo(world, 30);
        QVERIFY(particleOf(world, "flock").position.x > 2);
    }
};

SHOAL_TEST(CompletedEditsTest)

} // namespace shoal::test

#include "completed_edits_test.moc"
