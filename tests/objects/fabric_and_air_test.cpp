#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <numbers>

namespace shoal::test {

class FabricAndAirTest : public QObject {
    Q_OBJECT

private slots:
    void fabricKeepsItsDiagonalWhereANetDoesNot() {
        for (const bool isNet : {false, true}) {
            World world = worldOf(
                "", concat("{'type': 'cloth', 'position': [0, 5, 0], 'rotation': [5, 0, -45], "
                           "'size': [1, 1], 'resolution': [7, 7], 'pins': [0]",
                           isNet ? ", 'shear_stiffness': 0, 'bend_stiffness': 0" : "",
                           "}, {'type': 'medium', 'drag': 3}"));
            stepTo(world, 180);
            const double diagonal = 5 - batchOf(world, "cloth").particles.back().position.y;
            QVERIFY2(isNet ? diagonal > 1.8 : diagonal < 1.55, concat(diagonal).c_str());
        }
    }

    /// A cantilever under a weight w for each unit of area drops by w L⁴ / 8 B. The clamp is two
    /// rows, and L counts from between them.
    void aStripBendsLikeACantileverAtAnyResolution() {
        for (const int rows : {11, 21}) {
            World world = worldOf(
                "", concat("{'type': 'cloth', 'position': [0, 3, 0], 'rotation': [-90, 0, 0], "
                           "'size': [0.2, 1], 'mass': 0.2, 'bend_stiffness': 15, 'pins': [0, 1, 2, "
                           "3, 4, 5], 'resolution': [3, ",
                           rows, "]}, {'type': 'medium', 'drag': 3}"));
            stepTo(world, 120);
            const double drop = 9.81 * std::pow(1 - 0.5 / (rows - 1), 4) / (8 * 15);
            VERIFY_NEAR(3 - batchOf(world, "cloth").particles.back().position.y, drop, 0.15 * drop);
        }
    }

    void aBallFallsAtItsTerminalSpeedAndDriftsWithTheFlow() {
        World world = worldOf("'boundary': 'open'",
                              "{'type': 'ball', 'radius': 0.2, 'mass': 0.03}, {'type': 'medium', "
                              "'drag': 0, 'density': 1.2, 'flow': [0, 0, 3]}");
        stepTo(world, 300);
        const double terminal = std::sqrt(2 * 0.03 * 9.81 / (0.47 * 1.2 * std::numbers::pi * 0.04));
        VERIFY_NEAR(particleOf(world, "ball").velocity.y, -terminal, 1e-3);
        VERIFY_NEAR(particleOf(world, "ball").velocity.z, 3, 1e-3);
    }

    void aSheetFallsAtItsTerminalSpeedInAirOrWaterAtAnyResolution() {
        for (const auto& [side, density] : {std::pair(5, 1.2), {17, 1.2}, {5, 1000}}) {
            World world =
                worldOf("'boundary': 'open'",
                        concat("{'type': 'cloth', 'rotation': [-90, 0, 0], 'size': [1, 1], 'mass': "
                               "0.1, 'bend_stiffness': 0.1, 'pins': 'none', 'resolution': [",
                               side, ", ", side,
                               "]}, {'type': 'medium', 'drag': 0, 'density': ", density, "}"));
            stepTo(world, 60);
            const double terminal = std::sqrt(2 * 0.1 * 9.81 / (1.2 * density));
            VERIFY_NEAR(*metricOf(world, "cloth", "momentum_y") / 0.1, -terminal, 0.05 * terminal);
        }
    }

    void aSheetFallsEdgeOnThroughAirAsInAVacuum() {
        World world =
            worldOf("'boundary': 'open'", "{'type': 'cloth', 'resolution': [5, 5], 'pins': "
                                          "'none'}, {'type': 'medium', 'drag': 0, "
                                          "'density': 1.2}");
        stepTo(world, 30);
        VERIFY_NEAR(*metricOf(world, "cloth", "momentum_y"), -9.81 / 2, 1e-6);
    }
};

SHOAL_TEST(FabricAndAirTest)

} // namespace shoal::test

#include "fabric_and_air_test.moc"
