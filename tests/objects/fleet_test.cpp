#include "objects/fleet/fleet_detail.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class FleetTest : public QObject {
    Q_OBJECT

    static std::string sceneWith(const std::string& keys, const std::string& laterRows = {}) {
        return "'objects': [{'type': 'fleet', 'follow': 'maze', 'speed': 6, " + keys +
               "}, {'type': 'maze', 'search': false, 'rows': ['.....', '.@@@.', '.....']}]" +
               (laterRows.empty() ? ""
                                  : ", 'events': [{'frame': 5, 'do': 'set', 'object': 'maze', "
                                    "'key': 'rows', 'value': " +
                                        laterRows + "}]");
    }
    static World worldWith(const std::string& keys, const std::string& laterRows = {}) {
        return {sceneOf(sceneWith(keys, laterRows)), testTypes()};
    }
    static FleetDetail detailOf(const World& world) {
        return dynamic_cast<const FleetDetail&>(*world.describe()->pictures.front().detail);
    }

    const std::string m_one = "'agents': [{'start': [0, 0], 'goal': [4, 0]}]";

private slots:
    void agentsWalkSmoothlyAndArriveOnTime() {
        World world = worldWith(m_one);
        stepTo(world, 15);
        VERIFY_NEAR(particleOf(world, "fleet").position.x, 2, 1e-9);
        VERIFY_NEAR(particleOf(world, "fleet").velocity.x, 6, 1e-9);
        stepTo(world, 39);
        QCOMPARE(metricOf(world, "fleet", "arrived"), 0);
        stepTo(world, 40);
        QCOMPARE(metricOf(world, "fleet", "arrived"), 1);
        QCOMPARE(metricOf(world, "fleet", "sum_of_costs"), 4);
    }

    void aClosingDoorMakesThemReplanFromWhereTheyStand() {
        World world = worldWith(m_one, "['...@.', '.@@@.', '.....']");
        stepTo(world, 200);
        QCOMPARE(metricOf(world, "fleet", "sum_of_costs"), 10);
        QCOMPARE(metricOf(world, "fleet", "arrived"), 1);
        QCOMPARE(toText(detailOf(world).course().paths[0][1]), "1,0");
    }

    void anAgentThatIsShutOffStandsWhileTheOthersGoOn() {
        World world = worldWith(
            "'agents': [{'start': [0, 0], 'goal': [4, 0]}, {'start': [0, 2], 'goal': [4, 2]}]",
            "['....@', '.@@@.', '.....']");
        stepTo(world, 200);
        QCOMPARE(metricOf(world, "fleet", "arrived"), 0.5);
        QVERIFY(!metricOf(world, "fleet", "sum_of_costs"));
        QCOMPARE(detailOf(world).course().warning,
                 "agent 0 cannot reach its goal, since 4,0 is in a wall");
    }

    void anOpenedPlanIsPlayedWithItsFaultsAndCompared() {
        const FleetDetail detail = detailOf(
            worldWith(m_one + ", 'compare': true, 'plan': 'Agent 0: (0,0)->(0,2)->(0,3)->(0,4)'"));
        QCOMPARE(detail.courses.size(), 4U);
        QCOMPARE(toText(detail.course().faults.at(0)), "step 1: agent 0 jumps from 0,0 to 2,0");
        QCOMPARE(detail.course(2).cost, 4);
    }

    void aPlanWithoutAgentsSaysThatItsEndsAreNotChecked() {
        const FleetDetail detail = detailOf(worldWith("'plan': '0:(0,0),(4,0),'"));
        QCOMPARE(detail.keys->agents.size(), 2U);
        VERIFY_CONTAINS(detail.course().warning, "nothing checks where");
    }

    void badKeysAreNamed() {
        VERIFY_CONTAINS(problemsIn(sceneWith("'agents': [{'start': [0, 0], 'goal': [4, 0]}, "
                                             "{'start': [1, 0], 'goal': [4, 0]}]")),
                        "4,0 is also the goal of agent 0");
        VERIFY_CONTAINS(problemsIn(sceneWith(m_one + ", 'plan': '0:(0,0),(1,0),'")),
                        "has paths for 2 agents, but there are 1");
    }
};

SHOAL_TEST(FleetTest)

} // namespace shoal::test

#include "fleet_test.moc"
