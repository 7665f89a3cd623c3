#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Eight nodes at the corners of a unit cube, each joined to all the others.
std::string cubeMesh(const std::string& keys) {
    std::string nodes;
    std::string springs;
    for (int a = 0; a < 8; ++a) {
        nodes += concat(a > 0 ? ", " : "", "{'position': ", toText(Box{Vec3(0), Vec3(1)}.corner(a)),
                        "}");
        for (int b = 0; b < a; ++b) {
            springs += concat(springs.empty() ? "" : ", ", "{'a': ", a, ", 'b': ", b, "}");
        }
    }
    return concat("{'type': 'spring_mesh', 'name': 'm', 'nodes': [", nodes, "], 'springs': [",
                  springs, "], ", keys, "}");
}

double totalEnergyOf(const World& world) {
    return metricOf(world, "m", "total_energy").value();
}

} // namespace

/// Spring meshes from soft to rigid, with the default integrator.
class StiffSpringsTest : public QObject {
    Q_OBJECT

private slots:
    void aNodeRestsWhereItsTwoSpringsBalance() {
        for (const double k : {1e3, 2e6, 1e9, 1e14}) {
            World world = worldOf(
                "'gravity': [0, 0], 'boundary': 'open'",
                concat("{'type': 'spring_mesh', 'name': 'm', 'damping': 30, 'nodes': [{'position': "
                       "[-1, 0], "
                       "'pinned': true}, {'position': [1, 0], 'pinned': true}, {}], 'springs': "
                       "[{'a': 0, "
                       "'b': 2, 'rest_length': 0.5, 'stiffness': ",
                       k, "}, {'a': 1, 'b': 2, 'rest_length': 0.5, 'stiffness': ", 3 * k, "}]}"));
            stepTo(world, 60);
            VERIFY_NEAR(batchOf(world, "m").particles[2].position.x, 0.25, 1e-6);
        }
    }

    void aLightRopeStretchesByHookesLawUnderAHeavyLoad() {
        std::string nodes = "{'position': [0, 10], 'pinned': true}";
        std::string springs;
        for (int i = 1; i <= 20; ++i) {
            nodes += concat(", {'position': [0, ", 10 - 0.2 * i,
                            "], 'mass': ", i == 20 ? 100 : 0.01, "}");
            springs += concat(i > 1 ? ", " : "", "{'a': ", i - 1, ", 'b': ", i, "}");
        }
        World world = worldOf(
            "", concat("{'type': 'spring_mesh', 'name': 'm', 'stiffness': 1e9, 'damping': 1e6, "
                       "'nodes': [",
                       nodes, "], 'springs': [", springs, "]}"));
        stepTo(world, 60);
        const double stretch = (20 * 100 + 190 * 0.01) * 9.81 / 1e9;
        VERIFY_NEAR(6 - batchOf(world, "m").particles[20].position.y, stretch, 1e-3 * stretch);
    }

    /// From the horizontal, the period is 4·K(½)·√(l/g), where K is the complete elliptic integral.
    void aRodPendulumKeepsItsEnergyAndItsPeriod() {
        const double period = 4 * 1.8540746773 / std::sqrt(9.81);
        for (const double stiffness : {1e7, 1e10, 1e15}) {
            World world = worldOf(
                concat("'frame_rate': ", 100 / period),
                concat("{'type': 'spring_mesh', 'name': 'm', 'position': [0, 2], 'stiffness': ",
                       stiffness,
                       ", 'nodes': [{'pinned': true}, {'position': [1, 0]}], 'springs': [{'a': 0, "
                       "'b': 1}]}"));
            stepTo(world, 1025);
            const Particle& bob = batchOf(world, "m").particles[1];
            VERIFY_NEAR(lengthSquared(bob.velocity) / 2 + 9.81 * (bob.position.y - 1), 9.81, 0.01);
            VERIFY_NEAR(bob.position.x, 0, 0.03);
            VERIFY_NEAR(glm::distance(bob.position, Vec3(0, 2, 0)), 1, 1e-5);
        }
    }

    void anElasticJellyKeepsItsEnergyThroughItsBounces() {
        for (const double stiffness : {1e3, 1e5, 1e7, 1e12}) {
            World world =
                worldOf("", cubeMesh(concat("'position': [0, 3], 'rotation': [20, 30, 40], "
                                            "'restitution': 1, 'stiffness': ",
                                            stiffness)));
            const double first = totalEnergyOf(world);
            for (; world.frame() < 600; stepTo(world, world.frame() + 20)) {
                VERIFY_NEAR(totalEnergyOf(world) / first, 1, 0.01);
            }
        }
    }

    void aRigidBoxThatLandsFlatReboundsByItsRestitution() {
        World world =
            worldOf("'gravity': [0, -8]",
                    cubeMesh("'position': [0, 1.1], 'restitution': 0.5, 'stiffness': 1e12"));
        stepTo(world, 45); // It lands after 0.5 s at 4 m/s, and then rises for 0.25 s.
        VERIFY_NEAR(*metricOf(world, "m", "center_y"), 0.6 + 0.25, 0.002);
        stepTo(world, 180);
        VERIFY_NEAR(*metricOf(world, "m", "center_y"), 0.6, 1e-6);
        VERIFY_NEAR(*metricOf(world, "m", "kinetic_energy"), 0, 1e-9);
    }

    void aRigidBoxSticksOrSlidesByCoulombsLaw() {
        for (const double friction : {0.0, 0.2, 0.4}) {
            World world =
                worldOf("'gravity': [1.8, -9, 2.4]",
                        cubeMesh(concat("'position': [0, 0.1], 'stiffness': 1e10, 'friction': ",
                                        friction)));
            stepTo(world, 60);
            const double speed = std::max(0.0, 3 - 9 * friction);
            VERIFY_NEAR(*metricOf(world, "m", "momentum_x") / 8, 0.6 * speed, 0.005);
            VERIFY_NEAR(*metricOf(world, "m", "momentum_z") / 8, 0.8 * speed, 0.005);
        }
    }

    void aMeshThatStartsInTheFloorIsLiftedWithoutBeingSquashed() {
        World world = worldOf("", cubeMesh("'stiffness': 1e5"));
        while (world.frame() < 30) {
            world.step();
            VERIFY_NEAR(*metricOf(world, "m", "center_y"), 0.6, 1e-3);
        }
    }

    void aRigidClothReportsNoEnergyFromNowhere() {
        World world =
            worldOf("", "{'type': 'cloth', 'name': 'm', 'position': [0, 5], 'stiffness': 1e12}");
        const double first = totalEnergyOf(world);
        while (world.frame() < 30) {
            world.step();
            VERIFY_NEAR(totalEnergyOf(world), first, 0.05);
        }
    }
};

SHOAL_TEST(StiffSpringsTest)

} // namespace shoal::test

#include "stiff_springs_test.moc"
