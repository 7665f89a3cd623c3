#include "core/random.h"
#include "core/text.h"
#include "flock/neighbourhood.h"
#include "objects/flock/agent_group.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <hwy/targets.h>

namespace shoal::test {

class NeighbourhoodTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void simdMatchesScalarBitForBitOnEveryInstructionSet() {
        Random random(1);
        const auto oneOf = [&](const std::vector<std::string>& texts) {
            return texts[random.below(int(texts.size()))];
        };
        for (int trial = 0; trial < 30; ++trial) {
            std::string flocks;
            for (int flock = 0; flock < 2; ++flock) {
                flocks += concat("{'type': 'flock', 'count': ", 30 + random.below(120),
                                 ", 'view_radius': ", random.uniform(0.3, 3),
                                 ", 'separation_radius': ", random.uniform(0, 1),
                                 ", 'field_of_view': ", oneOf({"360", "270", "90"}),
                                 ", 'max_neighbors': ", oneOf({"0", "0", "3", "20"}), "},");
            }
            World world = worldOf(concat("'seed': ", trial, ", 'dimensions': ", 2 + trial % 2,
                                         ", 'bounds': {'min': [0, 0, 0], 'max': [5, 4, 3]}",
                                         ", 'boundary': '", oneOf({"walls", "wrap", "open"}), "'"),
                                  flocks);
            stepTo(world, 3);
            BoidGrid grid;
            const std::vector<FlockBoids> all = flocksOf(world.state());
            QCOMPARE(all.size(), std::size_t{2});
            grid.rebuild(all, world.state().settings);
            for (const auto& [batch, sight] : all) {
                const SightLimits limits(sight, batch->particles.size());
                const auto places = grid.slotsOf(batch->owner);
                std::vector<Neighbourhood> expected;
                for (const std::uint32_t slot : places) {
                    expected.push_back(senseOne(grid, limits, slot));
                }
                hwy::SetSupportedTargetsForTest(0);
                for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                    hwy::SetSupportedTargetsForTest(target);
                    std::vector<Neighbourhood> found(places.size());
                    senseNeighbours(grid, limits, places, found, {});
                    QVERIFY2(found == expected, concat(hwy::TargetName(target), flocks).c_str());
                }
            }
        }
    }

    void aBoidSeesItsOwnFlockAheadAndAcrossAWrappedEdge() {
        const World world = worldOf(
            "'boundary': 'wrap'",
            "{'type': 'flock', 'name': 'a', 'view_radius': 1, 'field_of_view': 180, 'boids': ["
            "{'position': [9.8, 5, 0], 'velocity': [1, 0, 0]},"
            "{'position': [-9.7, 5, 0], 'velocity': [1, 0, 0]}]},"
            "{'type': 'flock', 'boids': [{'position': [9.9, 5, 0], 'velocity': [1, 0, 0]}]}");
        QCOMPARE(metricOf(world, "a", "mean_neighbors"), 0.5);
    }
};

SHOAL_TEST(NeighbourhoodTest)

} // namespace shoal::test

#include "neighbourhood_test.moc"
