#include "formats/output_file.h"
#include "formats/search_tables.h"
#include "formats/search_traces.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace shoal::test {

class SearchTracesTest : public QObject {
    Q_OBJECT

    FilePath pathOf(const char* name) const { return m_folder.filePath(name).toStdString(); }

    std::vector<Cell> stepsIn(const char* name, const std::string& text) const {
        writeFile(pathOf(name), text);
        return readExpansions(pathOf(name));
    }

    QTemporaryDir m_folder;

private slots:
    void tablesAndTracesReadAlike() {
        const std::vector<Cell> cells{{1, 2}, {3, 4}};
        QVERIFY(stepsIn("a.csv", "step,\"Y\", X\r\n1,2,1\r\n\r\n2,4.0,3\r\n,,\r\n") == cells);
        QVERIFY(stepsIn("b.csv", "My A*, run 1\nrow;col\n2;1\n4;3") == cells);
        QVERIFY(stepsIn("c.trace.yaml", "events:\n- {type: expanding, id: 1, x: 1, y: 2}\n- {type: "
                                        "generating, id: 2, x: 3, y: 4}\n"
                                        "- {type: expanding, id: 2}\n") == cells);
        QVERIFY(
            stepsIn(
                "d.json",
                R"({"events": [{"type": "expand", "x": 1, "y": 2}, {"type": "expand", "x": 3, "y": 4}]})") ==
            cells);
    }

    void whatIsAmbiguousOrBrokenIsNamed() {
        VERIFY_CONTAINS(errorOf([&] { stepsIn("a.csv", "1,2\n3,4\n"); }),
                        "a.csv: no line names the columns x and y");
        VERIFY_CONTAINS(errorOf([&] { stepsIn("a.csv", "x,y\n1,2\n3\n"); }),
                        "a.csv:3: y must be a whole number");
        VERIFY_CONTAINS(errorOf([&] { stepsIn("a.json", "{}"); }), "none of the type");
    }

    void whatShoalWritesReadsBack() {
        Search search(Grid(4, 1), {});
        for (const auto& [name, write] : {std::pair("own.csv", &writeStepTable),
                                          std::pair("own.trace.json", &writePosthocTrace)}) {
            search.start({0, 0}, {2, 0});
            write(pathOf(name), search, {});
            QVERIFY((readExpansions(pathOf(name)) == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}}));
        }
    }
};

SHOAL_TEST(SearchTracesTest)

} // namespace shoal::test

#include "search_traces_test.moc"
