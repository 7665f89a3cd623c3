#include "cli/shell.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace shoal::test {

/// Runs every block of shoal-cli commands in the manual, and checks every scene and link in it. A
/// block of text that directly follows the commands is the output that they must print.
class ManualTest : public QObject {
    Q_OBJECT

    static constexpr auto command = "shoal-cli ";
    static constexpr auto sceneMark = "\"shoal-scene\"";

    /// Returns the lines of all the code blocks in a page, whatever their language.
    static QString fencedLinesOf(const QString& page) {
        QString code;
        bool isInside = false;
        for (const QString& line : page.split('\n')) {
            isInside = isInside != line.trimmed().startsWith("```");
            code += isInside ? line + '\n' : QString();
        }
        return code;
    }

private slots:
    void whatAPagePrintsWorks_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << SHOAL_ROOT "/README.md";
        QTest::newRow("CONTRIBUTING.md") << SHOAL_ROOT "/CONTRIBUTING.md";
        for (const QFileInfo& page : QDir(SHOAL_ROOT "/docs").entryInfoList({"*.md"})) {
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }

    void whatAPagePrintsWorks() {
        QFETCH(QString, page);
        const Shell shell;
        const QString text = QString::fromStdString(shell.read(page));
        QVERIFY(!text.isEmpty());
        qsizetype commandsRun = 0;
        qsizetype scenesChecked = 0;
        qsizetype linksChecked = 0;
        for (const auto& block :
             QRegularExpression("```(sh|json)\n([^`]*)```(\n+```text\n([^`]*)```)?")
                 .globalMatch(text)) {
            QString code = block.captured(2).remove("build/release/bin/");
            commandsRun += code.count(command);
            scenesChecked += code.count(sceneMark);
            if (code.contains(sceneMark)) {
                shell.write("page.shoal", code.toStdString());
                code = "shoal-cli check page.shoal";
            }
            if (code.contains(command)) {
                const Outcome outcome = shell.script("SLURM_ARRAY_TASK_ID=1\n" + code);
                QVERIFY2(outcome.status == 0, (code.toStdString() + outcome.errors).c_str());
                QVERIFY2(block.captured(4).isEmpty() ||
                             block.captured(4).toStdString() == outcome.out,
                         outcome.out.c_str());
            }
        }
        for (const auto& link :
             QRegularExpression("\\]\\(([\\w./-]*)(#[\\w-]+)?\\)").globalMatch(text)) {
            ++linksChecked;
            const QString target = link.captured(1).isEmpty()
                                       ? page
                                       : QFileInfo(page).dir().filePath(link.captured(1));
            const QString heading = link.captured(2).mid(1).replace('-', "\\W+");
            QVERIFY2(QFileInfo::exists(target) &&
                         (heading.isEmpty() || QString::fromStdString(shell.read(target))
                                                   .contains(QRegularExpression(
                                                       "\n#+ `?" + heading + "`?\n",
                                                       QRegularExpression::CaseInsensitiveOption))),
                     qPrintable(link.captured()));
        }

        // A second, simpler count shows that the patterns above have skipped nothing.
        const QString code = fencedLinesOf(text);
        QCOMPARE(commandsRun, code.count(command));
        QCOMPARE(scenesChecked, code.count(sceneMark));
        QCOMPARE(linksChecked, text.count("](") - text.count("](http") - code.count("]("));
        // These pages are known to hold each kind of thing, so neither count may be zero there.
        QVERIFY(!page.endsWith("/command-line.md") || (commandsRun > 0 && linksChecked > 0));
        QVERIFY(!page.endsWith("/scene-format.md") || scenesChecked > 0);
    }
};

SHOAL_TEST(ManualTest)

} // namespace shoal::test

#include "manual_test.moc"
