#include "cli/shell.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExampleThatWorks() {
        const Shell shell;
        shell.write("level.shoal", sceneText("'objects': []"));
        for (const QString command :
             {"run", "check", "convert", "path", "inspect", "indexes", "maze", "render", "sweep"}) {
            const Outcome help = shell.run(command + " --help");
            QCOMPARE(help.status, 0);
            const QString example =
                QString::fromStdString(help.out).section("Example: shoal-cli ", 1).trimmed();
            QVERIFY2(example.startsWith(command) && shell.run(example).status == 0,
                     qPrintable(example));
        }
        VERIFY_CONTAINS(shell.run("examples --help").out, "example:NAME");
        VERIFY_CONTAINS(shell.run("examples").out, "\nlabyrinth\n");
    }

    void aMeshIsFoundBesideItsSceneAndNeverOverwritten() {
        const Shell shell;
        const std::string model = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n";
        shell.write("m.obj", model);
        shell.write(
            "a.shoal",
            sceneText("'objects': [{'type': 'obstacle', 'shape': 'mesh', 'file': 'm.obj'}]"));
        VERIFY_CONTAINS(shell.run("check a.shoal").out, "a valid scene");
        VERIFY_CONTAINS(shell.run("run a.shoal --frames 1 --state m.obj").errors, "also an input");
        QCOMPARE(shell.read("m.obj"), model);
    }

    void runWritesEveryKthFrameAndTheLast() {
        const Shell shell;
        shell.write("a.shoal", sceneText("'world': {'gravity': [0, -2], 'frame_rate': 2}, "
                                         "'objects': [{'type': 'ball', 'position': [0, 9]}],"
                                         "'events': [{'frame': 2, 'do': 'add', 'value': {'type': "
                                         "'maze', 'name': '=m', 'rows': ['..']}}]"));
        const Outcome outcome = shell.run(
            "run a.shoal --frames 5 --every 2 --set ball.mass=2 --state - --metrics m.csv");
        QCOMPARE(outcome.out, "frame,time,object,id,x,y,z,vx,vy,vz,radius,mass\n"
                              "0,0,ball,0,0,9,0,0,0,0,0.1,2\n"
                              "2,1,ball,0,0,8,0,0,-2,0,0.1,2\n"
                              "4,2,ball,0,0,5,0,0,-4,0,0.1,2\n"
                              "5,2.5,ball,0,0,2.75,0,0,-5,0,0.1,2\n");
        QCOMPARE(shell.script("cut -d, -f1-4,10,11,17- m.csv").out,
                 "frame,time,world.count,world.kinetic_energy,ball.count,ball.kinetic_energy,"
                 "'=m.expanded,'=m.frontier,'=m.length\n"
                 "0,0,1,0,1,0,,,\n2,1,1,4,1,4,,,\n4,2,1,16,1,16,2,0,1\n5,2.5,1,25,1,25,2,0,1\n");
    }

    void runPrintsTheWorldsHash() {
        const Shell shell;
        const std::string parts = "'objects': [{'type': 'ball', 'position': [0, 3]}]";
        shell.write("a.shoal", sceneText(parts));
        World world(sceneOf(parts), builtinTypes());
        stepTo(world, 90);
        const Value result = json(shell.run("run a.shoal --frames 90 --threads 3 --json").out);
        QCOMPARE(std::stoull(result["state_hash"].text(), nullptr, 16), world.hash());
        QCOMPARE(result["time"], 1.5);
    }

    void pathAnswersYesOrNo() {
        const Shell shell;
        const Outcome found =
            shell.run("path a.map --from 0,0 --to 2,2 --costs 10-14 --diagonal always --json");
        QCOMPARE(found.status, 0);
        QCOMPARE(json(found.out), json("{'found': true, 'length': 34, 'expanded': 5, 'path': [[0, "
                                       "0], [0, 1], [1, 2], [2, 2]]}"));
        const Outcome shut = shell.run("path a.map --from 0,0 --to 4,2");
        QCOMPARE(shut.status, 1);
        VERIFY_CONTAINS(shut.out, "No path");
        VERIFY_CONTAINS(shell.run("path a.map --heuristic manhattan").errors, "can overestimate");
    }

    void aSearchIsWrittenAsTablesAndScenariosAreSummedUp() {
        const Shell shell;
        QCOMPARE(shell.run("path a.map --from 0,0 --to 2,0 --cells - --steps steps.csv").out,
                 "index,x,y\n0,0,0\n1,1,0\n2,2,0\n");
        VERIFY_CONTAINS(shell.read("steps.csv"), "\n2,1,0,1,1,2,start,1,0,2\n");
        VERIFY_CONTAINS(shell.run("path a.map --from 0,0 --to 4,0 --nearest").errors,
                        "ends at 3,0");
        VERIFY_CONTAINS(shell.run("path a.map --from 0,0 --to 2,0 --agent-size 2").errors,
                        "no room");
        shell.write("one.scen", "version 1\n0 a.map 5 3 0 0 3 0 3\n");
        shell.write("two.scen", "version 1\n0 a.map 5 3 0 0 2 0 9\n");
        const Outcome summed = shell.run("scenarios . --algorithms astar,jps");
        QCOMPARE(summed.status, 1);
        VERIFY_CONTAINS(summed.out, "\na.map,jps,2,1,2,");
        // The second query ends in a wall, and changes no mean.
        shell.write("a.scen", "version 1\n0 a 5 3 0 0 3 0 3\n0 a 5 3 0 0 1 1 9\n");
        QCOMPARE(shell.script("shoal-cli scenarios a.scen | cut -d, -f3-5,8").out,
                 "queries,mismatches,mean_expanded,skipped\n1,0,4,1\n");
    }

    void queriesAreComparedWithThePublishedLengths() {
        const Shell shell;
        const std::string queries =
            "version 1\n0 a 5 3 0 0 3 0 3.00\n0 a 5 3 0 0 4 2 0\n0 a 5 3 0 0 1 1 9\n";
        shell.write("a.scen", queries);
        const Outcome outcome = shell.run("path a.map --queries a.scen");
        QCOMPARE(outcome.status, 0);
        for (const char* start :
             {"index,length,expected,expanded,microseconds\n0,3,3,4,", "\n1,,0,8,", "\n2,,9,0,"}) {
            VERIFY_CONTAINS(outcome.out, start);
        }
        VERIFY_CONTAINS(outcome.errors, "a.scen:4: the goal, 1,1, is in a wall");
        shell.write("a.scen", queries + "0 a 5 3 0 0 3 0 3.01\n");
        QCOMPARE(shell.run("path a.map --queries a.scen").status, 1);
    }

    void aMapSurvivesARoundTripThroughAScene() {
        const Shell shell;
        QCOMPARE(shell.run("convert a.map a.shoal").status, 0);
        QCOMPARE(shell.run("convert a.shoal a.shoal").status, 0);
        QCOMPARE(shell.run("convert a.shoal B.MAP").errors, "");
        QCOMPARE(shell.read("B.MAP"), shell.read("a.map"));
        VERIFY_CONTAINS(shell.run("convert example:swamps b.map").errors, "no terrain costs");
    }

    void inspectGivesAProbesResultsNearestFirst() {
        const Shell shell;
        shell.write("a.shoal", sceneText("'objects': [{'type': 'ball', 'position': [3, 5]}, "
                                         "{'type': 'ball', 'position': [1, 5]},"
                                         "{'type': 'probe', 'query': 'nearest'}]"));
        QCOMPARE(json(shell.run("inspect a.shoal probe --frame 3").out)["results"],
                 json("[{'object': 'ball_2', 'id': 0}, {'object': 'ball', 'id': 0}]"));
        QCOMPARE(json(shell.run("inspect a.shoal ball").out)["count"].number(), 1);
    }

    void indexesFindTheSamePairsWithDifferentWork() {
        const Shell shell;
        shell.write(
            "a.shoal",
            sceneText(
                "'objects': [{'type': 'cloud', 'count': 400, 'radius': 1.2, 'collide': false}]"));
        const QStringList lines = QString::fromStdString(shell.run("indexes a.shoal --csv").out)
                                      .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 6);
        const QStringList array = lines[1].split(',');
        QCOMPARE(array[4].toInt(), 400 * 399 / 2);
        QVERIFY(array[5].toInt() > 100);
        for (const QString& line : lines.mid(2)) {
            QVERIFY(line.split(',')[4].toInt() < array[4].toInt() / 2);
            QCOMPARE(line.split(',')[5], array[5]);
        }
    }

    void errorsExitWithTwo_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"check bad.shoal", "bad.shoal:2: object \"ball\", key \"mass\""},
            {"run bad.shoal --frames 1", "key \"radius\""},
            {"check gone.shoal", "gone.shoal: cannot be read"},
            {"check a.xyz", "not a known kind"},
            {"check example:labirinth", "did you mean \"labyrinth\""},
            {"check a.map --set maze.weigth=2", "--set"},
            {"run a.map --frames -1", "--frames"},
            {"run a.map", "--frames"},
            {"run a.map --frames 1 --state ./a.map", "also an input"},
            {"run a.map --frames 1 --state - --json", "standard output"},
            {"run a.map --frames 1 --metrics a.map/m.csv", "a.map/m.csv: cannot be written"},
            {"convert a.map a.map", "also an input"},
            {"convert example:projectiles b.map", "no maze"},
            {"path a.map --from 0,0 --to 1,1", "the goal, 1,1, is in a wall"},
            {"path a.map --from 9,0 --to 0,0", "the start, 9,0, is outside"},
            {"path a.map --from 1", "must be X,Y"},
            {"path a.map --diagonal sometimes", "--diagonal: must be"},
            {"inspect example:quadtree prob", "did you mean \"probe\""},
            {"indexes a.map", "no particles"},
            {"check example:quadtree --set swarm.count=9000", "object \"swarm\": 9000 particles"},
            {"swim", "swim"}};
        for (const auto& [arguments, message] : cases) {
            QTest::newRow(arguments) << arguments << message;
        }
    }

    void errorsExitWithTwo() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Shell shell;
        const std::string map = shell.read("a.map");
        shell.write("bad.shoal",
                    sceneText("'objects': [{'type': 'ball',\n'mass': 0, 'radius': 0}]"));
        const Outcome outcome = shell.run(arguments);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, message.toStdString());
        QCOMPARE(outcome.out, "");
        QCOMPARE(shell.read("a.map"), map);
    }
};

SHOAL_TEST(CliTest)

} // namespace shoal::test

#include "cli_test.moc"
