#include "geometry/segment.h"
#include "navigation/goal_field.h"
#include "support/suite.h"

#include <set>

namespace shoal::test {
namespace {

/// The free space around a sphere of radius 2 at the origin.
class SpaceAroundSphere final : public FreeSpace {
public:
    double clearanceAt(const Vec3& center, double radius, double range) const override {
        return std::min(glm::length(center) - 2 - radius, range);
    }
    bool clears(const Vec3& from, const Vec3& to, double radius) const override {
        return std::sqrt(Segment(from, to).distanceSquared(Vec3(0))) >= 2 + radius;
    }
};

std::shared_ptr<const Roadmap> roadmapOf(int nodes, int candidates) {
    return std::make_shared<Roadmap>(RoadmapRules{nodes, candidates, 0, 0.5},
                                     Box::around(Vec3(0), 5), std::make_shared<SpaceAroundSphere>(),
                                     Random(3), Progress());
}

double meanGap(const Roadmap& roadmap) {
    double sum = 0;
    std::vector<std::pair<double, std::uint32_t>> near;
    for (const Vec3& node : roadmap.nodes()) {
        roadmap.findNodes(node, 0.1, 2, near);
        sum += std::sqrt(near.at(1).first);
    }
    return sum / double(roadmap.nodes().size());
}

} // namespace

class RoadmapTest : public QObject {
    Q_OBJECT

private slots:
    void edgesAreExactlyTheNearPairsThatSeeEachOther() {
        const auto roadmap = roadmapOf(300, 5);
        const auto nodes = roadmap->nodes();
        QCOMPARE(nodes.size(), 300U);
        for (std::uint32_t a = 0; a < nodes.size(); ++a) {
            QVERIFY(glm::length(nodes[a]) >= 2.5);
            std::multiset<std::uint32_t> expected;
            for (std::uint32_t b = 0; b < nodes.size(); ++b) {
                if (a != b && glm::distance(nodes[a], nodes[b]) <= roadmap->connectionRadius() &&
                    SpaceAroundSphere().clears(nodes[a], nodes[b], 0.5)) {
                    expected.insert(b);
                }
            }
            const auto found = roadmap->neighboursOf(a);
            QCOMPARE(std::multiset(found.begin(), found.end()), expected);
        }
    }

    void moreCandidatesSpreadTheNodes() {
        QVERIFY(meanGap(*roadmapOf(500, 10)) > 1.4 * meanGap(*roadmapOf(500, 1)));
    }

    void distancesMeetBellmansEquation() {
        const auto roadmap = roadmapOf(300, 5);
        const GoalField field(roadmap, Vec3(4, 0, 0), {});
        QCOMPARE(field.reachingCount(), 300U);
        for (std::uint32_t node = 0; node < 300; ++node) {
            const auto through = [&](std::uint32_t other) {
                return field.distanceOf(other) +
                       glm::distance(field.placeOf(other), field.placeOf(node));
            };
            VERIFY_NEAR(field.distanceOf(node), through(field.nextOf(node)), 1e-9);
            for (const std::uint32_t other : roadmap->neighboursOf(node)) {
                QVERIFY(field.distanceOf(node) <= through(other) + 1e-9);
            }
        }
    }

    void theFieldLeadsRoundTheBallFromAnywhere() {
        const Vec3 goal(4, 0, 0);
        const GoalField field(roadmapOf(500, 5), goal, {});
        Random random(5);
        for (int trial = 0; trial < 30; ++trial) {
            Vec3 place = random.direction(3) * random.uniform(2.6, 5);
            for (int step = 0; step < 150 && glm::distance(place, goal) > 0.1; ++step) {
                place += field.bearingAt(place, 0.1).value().direction * 0.1;
                QVERIFY(glm::length(place) > 2.1);
            }
            QVERIFY(glm::distance(place, goal) <= 0.1);
        }
    }
};

SHOAL_TEST(RoadmapTest)

} // namespace shoal::test

#include "roadmap_test.moc"
