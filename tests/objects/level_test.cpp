#include "geometry/mesh_collider.h"
#include "geometry/skin.h"
#include "objects/crowd_scenes.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace shoal::test {

class LevelTest : public QObject {
    Q_OBJECT

    /// Returns a corridor of 12 × 2 × 2 m whose faces look inwards, and whose +x end is open.
    std::string corridor(const std::string& keys = "") const {
        TriangleMesh mesh = cubeMesh();
        mesh.flip();
        const std::string path = m_folder.filePath("corridor.obj").toStdString();
        std::ofstream file(path);
        for (const glm::vec3& vertex : mesh.vertices) {
            file << concat("v ", 6.0 * vertex.x, " ", vertex.y + 5.0, " ", double(vertex.z), "\n");
        }
        for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
            if (const auto [a, b, c] = mesh.triangles[i]; areaVector(mesh.triangle(i)).x >= 0) {
                file << concat("f ", a + 1, " ", b + 1, " ", c + 1, "\n");
            }
        }
        return concat("{'type': 'obstacle', 'shape': 'mesh', 'file': '", path, "'", keys, "},");
    }

    static bool isInside(const Vec3& point) { return Box{{-6, 4, -1}, {6, 6, 1}}.contains(point); }

private slots:
    void onlyAMeshThatFacesInwardsIsALevel() {
        for (TriangleMesh mesh : {cubeMesh(), capsuleMesh(1), wedgeMesh()}) {
            QVERIFY(!MeshCollider(mesh).facesInwards());
            mesh.flip();
            QVERIFY(MeshCollider(mesh).facesInwards());
        }
        QVERIFY(!MeshCollider(welded({{0, 0, 0}, {0, 0, 1}, {1, 0, 0}})).facesInwards());
    }

    void aFlockItsRoadmapAndItsGoalsStayInside() {
        World world =
            worldOf("", corridor() + "{'type': 'roadmap', 'next_goal_at': 0.3, 'nodes': 100}, "
                                     "{'type': 'flock', 'count': 30, 'follow': 'roadmap'}");
        while (world.frame() < 900) {
            QVERIFY(std::ranges::all_of(batchOf(world, "flock").particles, isInside,
                                        &Particle::position));
            stepTo(world, world.frame() + 10);
            QVERIFY(isInside(world.describe()->pictures[1].marker.value().place));
        }
        const Value graph = world.inspect("roadmap");
        QVERIFY(graph["nodes"].items().size() >= 100);
        QVERIFY(std::ranges::all_of(graph["nodes"].items(), isInside, toVector));
    }

    void aLevelThatSaysItIsSolidIsSolid() {
        const World world =
            worldOf("", corridor(", 'solid': true") + "{'type': 'flock', 'count': 300}");
        QVERIFY(std::ranges::none_of(
            batchOf(world, "flock").particles,
            [](const Vec3& point) { return isInside(point) && point.x < 3; }, &Particle::position));
    }

    void shadowsFallOnTheLevelsFloor() {
        World world = worldOf("", corridor() + "{'type': 'ball', 'position': [0, 5.5, 0]}");
        const auto frame = world.describe();
        QVERIFY(frame->pictures[0].meshes.front().isLevel);
        VERIFY_NEAR(frame->pictures[1].shadows.value().at(0).center.y, 4, 1e-5);
    }

    void aRoadmapGrowsUntilItFindsASmallDoor() {
        const std::string wall = block({-0.05, 0, 0.4}, {0.05, 20, 10}) +
                                 block({-0.05, 0, -10}, {0.05, 20, -0.4}) +
                                 block({-0.05, 1, -0.4}, {0.05, 20, 0.4});
        World world = worldOf(
            "", wall + "{'type': 'roadmap', 'nodes': 20, 'goal': [5, 10, 0]}, {'type': 'flock', "
                       "'count': 5, "
                       "'follow': 'roadmap', 'region': {'min': [-6, 8, -1], 'max': [-4, 10, 1]}}");
        QVERIFY(world.warnings().empty());
        QVERIFY(world.inspect("roadmap")["nodes"].items().size() > 100);
        stepTo(world, 40 * 60);
        QCOMPARE(metricOf(world, "flock", "arrived"), 1);
    }

private:
    QTemporaryDir m_folder;
};

SHOAL_TEST(LevelTest)

} // namespace shoal::test

#include "level_test.moc"
