#include "core/random.h"
#include "physics/cloth_kernels.h"
#include "support/suite.h"

#include <hwy/targets.h>

namespace shoal::test {

class ClothKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void simdMatchesScalarOnEveryInstructionSet() {
        // There are nine arrays, of a length that is no multiple of any vector's.
        constexpr std::size_t count = 37;
        Random random(1);
        std::vector<double> start(9 * count);
        std::ranges::generate(start, [&] { return random.uniform(); });
        const auto run = [&](auto drift, auto project) {
            std::vector<double> numbers = start;
            const auto array = [&](std::size_t index) { return &numbers[index * count]; };
            drift(count, Components{array(0), array(1), array(2)},
                  Components{array(3), array(4), array(5)}, array(6),
                  Components{array(6), array(7), array(8)});
            project(count, Components{array(0), array(1), array(2)},
                    Components{array(3), array(4), array(5)}, array(6), array(7), array(8),
                    SlackRange{0.4, 0.7});
            return numbers;
        };
        const std::vector<double> expected = run(driftNodesScalar, projectThreadsScalar);
        QVERIFY(expected != start);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(run(driftNodes, projectThreads) == expected, hwy::TargetName(target));
        }
    }
};

SHOAL_TEST(ClothKernelsTest)

} // namespace shoal::test

#include "cloth_kernels_test.moc"
