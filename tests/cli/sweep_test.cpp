#include "cli/shell.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class SweepTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    /// Returns the given columns of each row, sorted by run.
    std::string table(const QString& flags, const QString& columns) {
        return m_shell
            .script(
                QString("shoal-cli sweep a.shoal %1 | sort -n | cut -d, -f%2").arg(flags, columns))
            .out;
    }

private slots:
    void init() {
        m_shell.write("a.shoal", sceneText("'world': {'gravity': [0, -10, 0]}, 'objects': "
                                           "[{'type': 'ball', 'position': [0, 15, 0]}]"));
    }

    void rangesAndListsMakeEveryCombination() {
        QCOMPARE(table("--frames 0 --seeds 7 --vary ball.velocity[0]=-0.1..0.2:0.1,5", "1-3"),
                 "run,seed,ball.velocity[0]\n1,7,-0.1\n2,7,0\n3,7,0.1\n4,7,0.2\n5,7,5\n");
        VERIFY_CONTAINS(table("--frames 0 --vary ball.velocity=[1,2],[3,4]", "1-4"),
                        "\n2,1,\"[3,4]\"\n");
    }

    void aMistakeIsFoundBeforeAnyRun() {
        for (const auto& [flags, cause] : {std::pair("--vary ball.mass=1,-1", "found -1"),
                                           {"--vary ball.mas=1", "\"mass\""},
                                           {"--mean ball.cont", "\"ball.count\""},
                                           {"--stop-when ball.count", "must be like"},
                                           {"--seeds 1..1e9", "at most"},
                                           {"--shard 0/2", "K from 1"}}) {
            const Outcome outcome = m_shell.run(QString("sweep a.shoal --frames 9 ") + flags);
            QVERIFY(outcome.status == 2 && outcome.out.empty());
            VERIFY_CONTAINS(outcome.errors, cause);
        }
    }

    void aRunStopsOnItsConditionAndSumsUpUntilThen() {
        const QStringList cells =
            QString::fromStdString(
                table("--frames 90 --stop-when 'ball.momentum_y<-4.9' --mean ball.momentum_y --min "
                      "ball.momentum_y --max ball.momentum_y",
                      "17-"))
                .section('\n', 1)
                .split(',');
        VERIFY_NEAR(cells.at(0).toDouble(), -2.5, 1e-9);
        VERIFY_NEAR(cells.at(1).toDouble(), -5, 1e-9);
        QCOMPARE(cells.mid(2, 2), QStringList({"0", "30"}));
    }

    void aFailedRunDoesNotStopTheOthers() {
        const Outcome outcome =
            m_shell.run("sweep a.shoal --frames 1 --vary world.bounds.max[0]=5,-20,6");
        QVERIFY(outcome.status == 2 && QString::fromStdString(outcome.out).count(",1,\n") == 2);
        VERIFY_CONTAINS(outcome.errors, "run 2");
    }

    void resumingKeepsWholeRowsAndRefusesOtherInputs() {
        const QString sweep =
            "sweep a.shoal --frames 5 --vary ball.mass=1..4 --jobs 1 --resume -o r.csv";
        QCOMPARE(m_shell.run(sweep).status, 0);
        // A changed seed shows that the row was not run again.
        const QString marked =
            QString::fromStdString(m_shell.read("r.csv")).replace("\n1,1,", "\n1,9,");
        m_shell.write("r.csv", marked.left(marked.indexOf("\n3,") + 9).toStdString());
        QCOMPARE(m_shell.run(sweep).status, 0);
        QCOMPARE(m_shell.read("r.csv"), marked.toStdString());
        VERIFY_CONTAINS(m_shell.run(sweep + " --set ball.radius=1").errors, "cannot be resumed");
        QCOMPARE(m_shell.read("r.csv"), marked.toStdString());
    }
};

SHOAL_TEST(SweepTest)

} // namespace shoal::test

#include "sweep_test.moc"
