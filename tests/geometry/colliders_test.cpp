#include "core/random.h"
#include "geometry/cross_section.h"
#include "geometry/mesh_collider.h"
#include "geometry/primitives.h"
#include "geometry/skin.h"
#include "geometry/wall_grid.h"
#include "geometry/winding.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

Vec3 anywhere(Random& random, double reach) {
    return {random.uniform(-reach, reach), random.uniform(-reach, reach),
            random.uniform(-reach, reach)};
}

double distanceTo(const TriangleMesh& mesh, const Vec3& point) {
    double least = 1e99;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        least = std::min(least, glm::distance(nearestPoint(mesh.triangle(i), point), point));
    }
    return least;
}

std::vector<SeparatingPlane> facingsOf(const Collider& collider, const Vec3& point,
                                       double radius = 0.1) {
    std::vector<SeparatingPlane> found;
    collider.separatingPlanes(point, radius, 100, found);
    return found;
}

} // namespace

class CollidersTest : public QObject {
    Q_OBJECT

private slots:
    void aTrianglesNearestPointIsNoFurtherThanAnyOther() {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const Triangle triangle{anywhere(random, 1), anywhere(random, 1), anywhere(random, 1)};
            const Vec3 point = anywhere(random, 2);
            double sampled = 1e99;
            for (int u = 0; u <= 40; ++u) {
                for (int v = 0; u + v <= 40; ++v) {
                    sampled = std::min(
                        sampled,
                        glm::distance(point, (triangle[0] * double(u) + triangle[1] * double(v) +
                                              triangle[2] * double(40 - u - v)) /
                                                 40.0));
                }
            }
            const double found = glm::distance(nearestPoint(triangle, point), point);
            QVERIFY(found <= sampled + 1e-12 && found > sampled - 0.05);
        }
    }

    void primitivesAgreeWithTheMeshesThatDrawThem() {
        const std::vector<std::pair<Primitive, TriangleMesh>> shapes{
            {Primitive::box(Vec3(2)), cubeMesh()},
            {Primitive::sphere(1), capsuleMesh(0)},
            {Primitive::capsule(1, 1), capsuleMesh(0.5)},
            {Primitive::cylinder(1, 2), cylinderMesh()}};
        Random random(2);
        for (const auto& [primitive, mesh] : shapes) {
            const MeshCollider collider(mesh);
            for (int trial = 0; trial < 100; ++trial) {
                const Vec3 point = anywhere(random, 1.7);
                const SeparatingPlane facing = primitive.nearestPlane(point);
                VERIFY_NEAR(
                    primitive.nearestPlane(point - facing.normal * facing.distance).distance, 0,
                    1e-12);
                VERIFY_NEAR(facingsOf(collider, point).at(0).distance, std::abs(facing.distance),
                            0.006);
                QVERIFY(std::abs(facing.distance) < 0.006 ||
                        collider.contains(point) == primitive.contains(point));
            }
        }
    }

    void allOfAMeshThatIsInRangeIsBehindAPlane() {
        Random random(3);
        std::vector<glm::vec3> corners;
        for (int i = 0; i < 200; ++i) {
            const Vec3 center = anywhere(random, 3);
            corners.insert(corners.end(),
                           {center, center + anywhere(random, 1), center + anywhere(random, 1)});
        }
        const MeshCollider soup(welded(corners));
        for (int trial = 0; trial < 100; ++trial) {
            const Vec3 point = anywhere(random, 4);
            std::vector<SeparatingPlane> found;
            const double covered = soup.separatingPlanes(point, 0.8, 100, found);
            VERIFY_NEAR(found.at(0).distance, distanceTo(soup.mesh(), point), 1e-12);
            QCOMPARE(soup.firstPlane(point, 0.8, 100).distance, found.at(0).distance);
            QVERIFY(soup.firstPlane(point, 0.8, 100).normal == found.at(0).normal);
            QVERIFY(covered >= 1);
            for (const glm::vec3& vertex : corners) {
                QVERIFY(glm::distance(Vec3(vertex), point) > covered ||
                        std::ranges::any_of(found, [&](const SeparatingPlane& facing) {
                            return glm::dot(Vec3(vertex) - point, facing.normal) <
                                   1e-5 - facing.distance;
                        }));
            }
        }
    }

    void aWayIsClearIfEveryPlaceOnItIs() {
        const auto cells =
            std::make_shared<std::array<std::uint8_t, 4>>(std::array<std::uint8_t, 4>{0, 1, 1, 0});
        const std::vector<std::shared_ptr<const Collider>> colliders{
            std::make_shared<Primitive>(Primitive::box({1, 2, 3})),
            std::make_shared<Primitive>(Primitive::capsule(0.5, 2)),
            std::make_shared<Primitive>(Primitive::cylinder(1, 1)),
            std::make_shared<MeshCollider>(cubeMesh()),
            std::shared_ptr<WallGrid>(new WallGrid({cells, cells->data()}, {2, 2, 1, 0, 1}))};
        Random random(6);
        for (const auto& collider : colliders) {
            for (int trial = 0; trial < 150; ++trial) {
                const Vec3 from = anywhere(random, 3);
                const Vec3 to = anywhere(random, 3);
                double least = 1e99;
                for (int i = 0; i <= 100; ++i) {
                    for (const SeparatingPlane& facing :
                         facingsOf(*collider, glm::mix(from, to, i / 100.0))) {
                        least = std::min(least, facing.distance);
                    }
                }
                QVERIFY(collider->contains(from) || std::abs(least - 0.3) < 0.02 ||
                        collider->clears(from, to, 0.3) == (least > 0.3));
            }
        }
    }

    void aFlatFaceShowsNoSeam() {
        QCOMPARE(facingsOf(MeshCollider(cubeMesh()), {0.01, 1.1, -0.02}).size(), 1U);
        const auto cells = std::make_shared<std::array<std::uint8_t, 6>>(
            std::array<std::uint8_t, 6>{0, 1, 0, 1, 0, 1});
        const WallGrid grid({cells, cells->data()}, {2, 3, 1, 0, 1});
        const std::vector<SeparatingPlane> found = facingsOf(grid, {1.1, 0.5, 1.01});
        QVERIFY(found.size() == 1 && nearlyEqual(found[0].normal, {1, 0, 0}));
        QVERIFY(grid.contains({0.5, 0.5, 2.5}) && !grid.contains({1.5, 0.5, 2.5}) &&
                !grid.contains({0.5, 1.5, 2.5}));
    }

    void aMeshWithHolesStillHasAnInside() {
        TriangleMesh ball = capsuleMesh(0);
        Random random(4);
        std::erase_if(ball.triangles, [&](const auto& /*triangle*/) { return random.chance(0.1); });
        const MeshCollider holed(ball);
        for (int trial = 0; trial < 50; ++trial) {
            QVERIFY(holed.contains(random.direction(3) * 0.7));
            QVERIFY(!holed.contains(random.direction(3) * 1.2));
        }
    }

    void theWindingNumberCountsTheShellsRoundAPoint() {
        std::vector<glm::vec3> corners;
        const TriangleMesh cube = cubeMesh();
        for (const double scale : {1, 2, 3}) {
            for (std::size_t i = 0; i < cube.triangles.size(); ++i) {
                for (const Vec3& corner : cube.triangle(i)) {
                    corners.emplace_back(corner * scale);
                }
            }
        }
        const TriangleMesh shells = welded(corners);
        const TriangleClusters clusters(shells);
        Random random(5);
        for (int trial = 0; trial < 500; ++trial) {
            const Vec3 point = anywhere(random, 4);
            const double size = std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
            VERIFY_NEAR(windingNumber(clusters, point), 3 - std::floor(size), 0.05);
        }
    }

    void aFlatWorldSeesTheCutThroughAMesh() {
        TriangleMesh flat =
            welded({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {-1, 1, 0}, {1, 1, 0}});
        TriangleMesh aside = cubeMesh();
        for (glm::vec3& vertex : aside.vertices) {
            vertex.z += 1;
        }
        for (const TriangleMesh& mesh : {cubeMesh(), flat, aside}) {
            const MeshCollider square(extruded(crossSection(mesh)));
            QVERIFY(square.contains({0.9, 0.2, 0}) && !square.contains({1.1, 0.2, 0}));
            VERIFY_NEAR(facingsOf(square, {4, 5, 0}).at(0).distance, 5, 1e-6);
        }
    }

    void aWedgeIsAsFarAsTheNearestOfItsTriangles() {
        const Vec3 half(4, 1.5, 1);
        TriangleMesh mesh = wedgeMesh();
        for (glm::vec3& vertex : mesh.vertices) {
            vertex *= glm::vec3(half);
        }
        const MeshCollider triangles(mesh);
        Random random(7);
        for (int trial = 0; trial < 2000; ++trial) {
            const Vec3 point = random.within({-1.5 * half, 1.5 * half});
            std::vector<SeparatingPlane> planes;
            triangles.separatingPlanes(point, 0.01, 100, planes);
            const SeparatingPlane plane = Primitive::wedge(2.0 * half).nearestPlane(point);
            const double sign = triangles.contains(point) ? -1 : 1;
            VERIFY_NEAR(plane.distance, sign * planes.at(0).distance, 1e-9);
            QVERIFY(nearlyEqual(plane.normal, sign * planes.at(0).normal, 1e-6));
        }
    }
};

SHOAL_TEST(CollidersTest)

} // namespace shoal::test

#include "colliders_test.moc"
