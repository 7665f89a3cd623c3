#include "physics/contact/contact_constraints.h"
#include "support/suite.h"

namespace shoal::test {

class ContactConstraintsTest : public QObject {
    Q_OBJECT

private slots:
    void aLightNodeThatLeavesTheFloorDoesNotFlingTheBallOnIt() {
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
            {{1, 0}, {1, -1}, 2, up, 0, 0.1, Vec3(0), 0, 0, false, &pushes.front()},
            {{0}, {1}, 1, up, 0, 0.1, Vec3(0), 0, 0, true, &pushes.back()}};

        // The ball presses the node onto the floor, and then the cloth whips the node upwards.
        nodes.moves = {Vec3(0), up * -1e-5};
        constraints.solve(nodes, seconds, true);
        constexpr double whip = 0.05;
        nodes.moves = {up * whip, Vec3(0)};
        constraints.solve(nodes, seconds, false);

        VERIFY_NEAR(nodes.moves[1].y, 0, whip * nodeMass);
        VERIFY_NEAR(nodes.moves[0].y, 0, whip * nodeMass);
    }
};

SHOAL_TEST(ContactConstraintsTest)

} // namespace shoal::test

#include "contact_constraints_test.moc"
