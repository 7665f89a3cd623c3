#include "render/picking.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

constexpr std::array allViews{Camera::View::Perspective, Camera::View::Top, Camera::View::Front,
                              Camera::View::Side};
const Box room{{-4, 0, -9}, {6, 3, 2}};

Camera cameraOn(const Box& box, Camera::View view) {
    Camera camera;
    camera.resize({800, 500});
    camera.setView(view);
    camera.frame(box);
    return camera;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void theShadersAndTheMouseAgreeOnWhereAPointIs() {
        for (const Camera::View view : allViews) {
            const Camera camera = cameraOn(room, view);
            const Vec3 point(2, 1, -3);
            const Vec2 pixel = *camera.pixelOf(point);
            const glm::dvec4 clip = camera.worldToClip(room) * glm::dvec4(point, 1);
            VERIFY_NEAR((clip.x / clip.w + 1) * 400, pixel.x, 1e-6);
            VERIFY_NEAR((1 - clip.y / clip.w) * 250, pixel.y, 1e-6);
            QVERIFY(std::abs(clip.z) < clip.w);
            const Ray ray = camera.rayThrough(pixel);
            QVERIFY(nearlyEqual(glm::cross(point - ray.origin, ray.direction), Vec3(0)));
        }
    }

    void framingShowsAllOfABoxAndLittleMore() {
        for (const Camera::View view : allViews) {
            const Camera camera = cameraOn(room, view);
            double reach = 0;
            for (int corner = 0; corner < 8; ++corner) {
                const Vec2 offset =
                    glm::abs(*camera.pixelOf(room.corner(corner)) / Vec2(400, 250) - 1.0);
                reach = std::max({reach, offset.x, offset.y});
            }
            VERIFY_NEAR(reach, 0.9, 0.1);
        }
    }

    void zoomingKeepsThePointUnderTheCursor() {
        for (const Camera::View view : allViews) {
            Camera camera = cameraOn(room, view);
            const Vec3 point(5, 0, 1);
            const Vec2 pixel = *camera.pixelOf(point);
            const double scale = camera.metresPerPixel(point);
            camera.zoom(3, point);
            VERIFY_NEAR(glm::distance(*camera.pixelOf(point), pixel), 0, 1e-6);
            VERIFY_NEAR(scale / camera.metresPerPixel(point), 3, 1e-9);
        }
    }

    void panningFollowsTheMouse() {
        Camera camera = cameraOn(room, Camera::View::Perspective);
        camera.pan({30, -20});
        VERIFY_NEAR(glm::distance(*camera.pixelOf(room.center()), Vec2(430, 230)), 0, 1e-6);
    }

    void theNearestVisibleObjectIsPicked() {
        const Scene scene =
            sceneOf("'objects': [{'type': 'maze', 'position': [-4, 0, -4]},"
                    "{'type': 'ball', 'name': 'low', 'position': [0, 2, 0], 'radius': 0.001},"
                    "{'type': 'ball', 'name': 'hidden', 'position': [0, 5, 0], 'visible': false}]");
        const auto frame = World(scene, testTypes()).describe();
        const Camera camera = cameraOn(frame->bounds, Camera::View::Top);
        const auto pickedAt = [&](const Vec3& point) {
            return pick(*frame, camera, *camera.pixelOf(point) + 2.0);
        };
        QCOMPARE(pickedAt({0, 0, 0})->object, scene.find("low")->id);
        QCOMPARE(pickedAt({3, 0, 3})->object, scene.find("maze")->id);
        QVERIFY(!pickedAt({-8, 0, -8}));
    }
};

SHOAL_TEST(CameraTest)

} // namespace shoal::test

#include "camera_test.moc"
