#include "physics/contact/contact_constraints.h"
#include "support/suite.h"

namespace shoal::test {

class ContactConstraintsTest : public QObject {
    Q_OBJECT

    /// A ball of 1 kg presses a node of 1 g onto the floor. Then the node is whipped, and this
    /// returns the kinetic energy after their contact as a share of that before.
    static double energyShareAfterWhip(const Vec3& towardsBall, const Vec3& whip) {
        constexpr double seconds = 1e-3;
        constexpr double nodeMass = 1e-3;
        constexpr Vec3 up(0, 1, 0);
        ParticleBatch cloth;
        cloth.kind = BatchKind::Cloth;
        ParticleBatch ball;
        ContactNodes nodes;
        nodes.objects = {{&cloth, nullptr, 0, 1, 0.1}, {&ball, nullptr, 1, 1, 0.1}};
        nodes.objectIndices = {0, 1};
        nodes.particles = {nullptr, nullptr};
        nodes.inverseMasses = {1 / nodeMass, 1};
        nodes.kicks = nodes.shifts = {Vec3(0), Vec3(0)};
        std::array<Push, 2> pushes;
        ContactConstraints constraints;
        constraints.contacts = {
            {{1, 0}, {1, -1}, 2, towardsBall, 0, 0.1, Vec3(0), 0, 0, false, &pushes.front()},
            {{0}, {1}, 1, up, 0, 0.1, Vec3(0), 0, 0, true, &pushes.back()}};

        nodes.moves = {Vec3(0), up * -1e-5};
        constraints.solve(nodes, seconds, true);
        nodes.moves = {whip, Vec3(0)};
        constraints.solve(nodes, seconds, false);
        return (lengthSquared(nodes.moves[0]) + lengthSquared(nodes.moves[1]) / nodeMass) /
               lengthSquared(whip);
    }

private slots:
    void aLightNodeOnTheFloorDoesNotFlingTheBallOnIt() {
        QVERIFY(energyShareAfterWhip({0, 1, 0}, {0, 0.05, 0}) <= 1);
        QVERIFY(energyShareAfterWhip({0.28, 0.96, 0}, {0.05, 0, 0}) <= 1);
    }

    void aNodeSlidesFreelyUnderABallThatIsRightAboveIt() {
        VERIFY_NEAR(energyShareAfterWhip({0, 1, 0}, {0.05, 0, 0}), 1, 1e-9);
    }
};

SHOAL_TEST(ContactConstraintsTest)

} // namespace shoal::test

#include "contact_constraints_test.moc"
