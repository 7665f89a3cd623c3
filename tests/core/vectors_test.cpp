#include "core/random.h"
#include "core/vectors.h"
#include "support/suite.h"

namespace shoal::test {

class VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void directionIsSafeAtEverySize() {
        QVERIFY(direction(Vec3(0)) == Vec3(0));
        QVERIFY(direction(Vec3(0), {0, 1, 0}) == Vec3(0, 1, 0));
        for (const double scale : {1e-300, 1.0, 1e300}) {
            QVERIFY(nearlyEqual(direction(Vec3(3, 0, -4) * scale), {0.6, 0, -0.8}));
        }
    }

    void nearnessIsRelativeAboveOne() {
        QVERIFY(nearlyEqual(1e12, 1e12 + 1));
        QVERIFY(!nearlyEqual(1.0, 1.000001));
        QVERIFY(!nearlyEqual(Vec3(0), Vec3(0, 0, 1e-6)));
    }

    void aVectorIsWrittenAsInAFile() { QCOMPARE(toText(Vec3(1, -0.25, 0)), "[1, -0.25, 0]"); }

    void turnsAreRightHandedAboutXThenYThenZ() {
        QVERIFY(Placement::from(Vec3(0), {0, 0, 90}).toWorld({1, 0, 0}) == Vec3(0, 1, 0));
        // About x, y goes to z; then about y, z goes to x.
        QVERIFY(Placement::from({0, 0, 5}, {90, 90, 0}).toWorld({0, 1, 0}) == Vec3(1, 0, 5));
    }

    void anglesAreRecoveredFromAxes() {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            const double y = i % 4 == 0 ? (i % 8 == 0 ? 90 : -90) : random.uniform(-180, 180);
            const Placement placement =
                Placement::from(Vec3(1), {random.uniform(-180, 180), y, random.uniform(-180, 180)});
            const Vec3 point = Placement::from(Vec3(1), placement.degrees()).toWorld({1, 2, 3});
            QVERIFY(nearlyEqual(placement.toLocal(point), {1, 2, 3}));
        }
    }
};

SHOAL_TEST(VectorsTest)

} // namespace shoal::test

#include "vectors_test.moc"
