#include "fleet/feasible_ends.h"
#include "fleet/plan_check.h"
#include "fleet/plan_text.h"
#include "objects/maze/maze_settings.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class PlansTest : public QObject {
    Q_OBJECT

    static std::string faultIn(const std::string& second) {
        const std::vector<FleetAgent> agents{{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}}};
        const auto faults =
            faultsOf(gridOf(json("['...', '...', '.@.']")), agents,
                     readPlan("Agent 0: (0,0)->(0,1)->(0,2)->\nAgent 1: " + second));
        return faults.empty() ? "" : toText(faults.front());
    }

private slots:
    void eachFaultIsNamedWithItsStepAndAgents() {
        QCOMPARE(faultIn("(0,2)(1,2)(1,1)(1,0)(0,0)"), "");
        QCOMPARE(faultIn("(0,2)(0,2)(0,1)(0,0)"),
                 "step 2: agents 0 and 1 swap the cells 1,0 and 2,0");
        QCOMPARE(faultIn("(0,2)(0,1)(0,0)"), "step 1: agents 0 and 1 share the cell 1,0");
        QCOMPARE(faultIn("(0,2)(1,2)(1,2)(1,2)(0,2)(0,1)(0,0)"),
                 "step 4: agents 0 and 1 share the cell 2,0");
        QCOMPARE(faultIn("(0,2)(1,2)(1,0)(0,0)"), "step 2: agent 1 jumps from 2,1 to 0,1");
        QCOMPARE(faultIn("(1,2)(1,1)(1,0)(0,0)"),
                 "step 0: agent 1 begins at 2,1, but its start is 2,0");
        QCOMPARE(faultIn("(0,2)(1,2)"), "step 1: agent 1 ends at 2,1, but its goal is 0,0");
        VERIFY_CONTAINS(faultIn("(0,2)(1,2)(2,2)(2,1)(2,0)(1,0)(0,0)"),
                        "step 3: agent 1 enters 1,2, which is a wall");
    }

    void bothFormatsReadAlikeAndWhatIsWrittenReadsBack() {
        const std::vector<FleetPath> paths{{{0, 1}, {1, 1}}, {{5, 2}, {5, 2}}};
        QVERIFY(readPlan(writePlan(paths)) == paths);
        QVERIFY(readPlan("time: 3\r\n0:(0, 1), (5, 2)\r\n\r\n1: (1,1),(5,2),\r\n") == paths);
        QVERIFY(readPlan("Agent 0:(1,0)->(1,1)\nAgent 1: (2,5)->(2,5)->") == paths);
        QCOMPARE(sumOfCosts(paths), 1);
        VERIFY_CONTAINS(errorOf([] { readPlan("0:(0,0),\n2:(0,1),"); }),
                        "expected step 1, found step 2");
        VERIFY_CONTAINS(errorOf([] { readPlan("0:(0,0),(1,1),\n1:(0,1),"); }),
                        "step 1 has 1 agents, but step 0 has 2");
        VERIFY_CONTAINS(errorOf([] { readPlan("0:(0,0),(1,"); }), "expected a cell");
        VERIFY_CONTAINS(errorOf([] { readPlan("solved=0"); }), "it holds no plan");
    }

    void agentsLeaveWallsTowardsTheirGoalsAndStrandedOnesStay() {
        const FeasibleEnds ends = feasibleEnds(
            gridOf(json("['..@..']")), std::vector<FleetAgent>{{{2, 0}, {4, 0}}, {{0, 0}, {3, 0}}});
        QVERIFY((ends.agents == std::vector<FleetAgent>{{{3, 0}, {4, 0}}, {{0, 0}, {0, 0}}}));
        QCOMPARE(ends.stranded, std::vector{1});
    }
};

SHOAL_TEST(PlansTest)

} // namespace shoal::test

#include "plans_test.moc"
