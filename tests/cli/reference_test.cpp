#include "cli/shell.h"
#include "support/suite.h"

namespace shoal::test {

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsCopiesAreCurrent() {
        const Shell shell;
        QVERIFY2(shell.run("reference").out == shell.read(SHOAL_ROOT "/docs/scene-reference.md") &&
                     shell.run("reference --schema").out ==
                         shell.read(SHOAL_ROOT "/docs/shoal.schema.json"),
                 "Run ./dev reference");
    }

    void theSchemaTakesEveryExample() {
        const Outcome outcome = Shell().script(
            "cd '" SHOAL_ROOT "'; jsonschema $(printf -- '-i %s ' resources/examples/* "
            "tests/formats/*.shoal) docs/shoal.schema.json");
        QVERIFY2(outcome.status == 0, outcome.errors.c_str());
    }

    void theSchemaAndShoalRejectTheSameMistakes() {
        const Shell shell;
        for (const std::string part :
             {R"("objects": [{"type": "ball", "restitution": 2}])",
              R"("objects": [{"type": "bal"}])",
              R"("objects": [{"type": "group", "children": [{"type": "ball", "mas": 1}]}])",
              R"("objects": [{"type": "maze", "rows": ["..x"]}])", R"("world": {"gravity": [1]})",
              R"("events": [{"frame": 1, "do": "set", "object": "world"}])"}) {
            shell.write("bad.shoal", R"({"format": "shoal-scene", "version": 1, )" + part + "}");
            QVERIFY2(shell.script("jsonschema -i bad.shoal '" SHOAL_ROOT "/docs/shoal.schema.json'")
                                 .status == 1 &&
                         !shell.run("check bad.shoal").errors.empty(),
                     part.c_str());
        }
    }

    void theShellCompletesCommandsFlagsChoicesAndExamples() {
        const Outcome outcome =
            Shell().script("source '" SHOAL_ROOT "/packaging/completion.bash'\n"
                           "complete_() { COMP_WORDS=(shoal-cli \"$@\"); COMP_CWORD=$#; "
                           "COMP_LINE=\"${COMP_WORDS[*]}\"\n"
                           "  COMP_POINT=${#COMP_LINE}; _shoal_cli shoal-cli \"${COMP_WORDS[-1]}\" "
                           "\"${COMP_WORDS[-2]}\"; echo \"${COMPREPLY[@]}\"; }\n"
                           "complete_ sw; complete_ render --ou; complete_ path --algorithm j; "
                           "complete_ run example:aq");
        QCOMPARE(outcome.out, "sweep\n--output\njps jps_plus\naquarium\n");
    }
};

SHOAL_TEST(ReferenceTest)

} // namespace shoal::test

#include "reference_test.moc"
