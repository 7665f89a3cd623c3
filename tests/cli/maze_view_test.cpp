#include "cli/shell.h"
#include "support/suite.h"

#include <QImage>

namespace shoal::test {

class MazeViewTest : public QObject {
    Q_OBJECT

private slots:
    void aFilmShowsTheWholeSearchAtItsPace() {
        const Shell shell;
        shell.write("row.txt", "S........G\n");
        QCOMPARE(shell.run("render row.txt --explain --pace 2 --size 320x180 -o film.mp4").status,
                 0);
        const Outcome seconds =
            shell.script("ffprobe -v error -show_entries format=duration -of csv=p=0 film.mp4");
        // It shows the start and nine steps for half a second each, and the tenth for two seconds.
        VERIFY_NEAR(QString::fromStdString(seconds.out).toDouble(), 7, 0.1);
    }

    void threeSearchesLeaveNoQuarterOfASlideBlank() {
        const Shell shell;
        QCOMPARE(
            shell
                .script("shoal-cli render example:greedy_trap --view maze --frame 50 -o slide.png "
                        "--set 'maze.compare=[{\"algorithm\": \"bfs\"}, {}]' --size 800x600")
                .status,
            0);
        const QImage slide(shell.pathOf("slide.png"));
        for (int quarter = 0; quarter < 4; ++quarter) {
            const QImage middle =
                slide.copy(quarter % 2 * 400 + 50, quarter / 2 * 300 + 50, 300, 150);
            QImage blank = middle;
            blank.fill(Qt::white);
            QVERIFY2(middle != blank, qPrintable(QString::number(quarter)));
        }
    }

    void aSceneWithoutAMazeOrAnEndlessFilmIsRefused() {
        const Shell shell;
        shell.write("long.txt", "S" + std::string(400, '.') + "G\n");
        VERIFY_CONTAINS(shell.run("render example:flag --view maze -o a.png").errors, "maze");
        VERIFY_CONTAINS(shell.run("render long.txt --pace 0.1 -o a.mp4").errors,
                        "more than an hour");
    }
};

SHOAL_TEST(MazeViewTest)

} // namespace shoal::test

#include "maze_view_test.moc"
