#include "formats/map_folder.h"
#include "formats/maps/moving_ai_map.h"
#include "formats/moving_ai_scenario.h"
#include "formats/scenario.h"

namespace shoal::test {
namespace {

const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";

Grid readMovingAiMap(const std::string& text) {
    return mapOf(readMovingAiSymbols(text)).grid;
}

std::string mapError(const std::string& text) {
    return errorOf([&] { readMovingAiMap(text); });
}

} // namespace

class MovingAiTest : public QObject {
    Q_OBJECT

private slots:
    void everyLetterIsReadAndWrittenBack() {
        QCOMPARE(writeMovingAiMap(readMovingAiMap(header + ".GS.\n@OTW")), header + "....\n@@@@\n");
    }

    void mapsReadAsPeopleSaveThem() {
        QVERIFY(
            readMovingAiMap(
                "\r\nType OCTILE\r\nWIDTH\t4 \r\nHeight 2\r\nMap\r\n..@. \r\n\r\n....\r\n\r\n") ==
            readMovingAiMap(header + "..@.\n...."));
    }

    void aWrongMapIsRefusedWithItsLine() {
        VERIFY_CONTAINS(mapError(header + "....\n..."),
                        "line 6: the row has 3 cells, but the width is 4");
        VERIFY_CONTAINS(mapError(header + ".x..\n...."), "line 5: column 2");
        VERIFY_CONTAINS(mapError(header + "...."), "after 1 rows");
        VERIFY_CONTAINS(mapError(header + "....\n....\n...."), "line 7: there are more rows");
        VERIFY_CONTAINS(mapError("type octile\nheight 900000\n"), "900000");
        VERIFY_CONTAINS(mapError("type hex\n"), "octile");
        VERIFY_CONTAINS(mapError("height 2\nmap\n"), "no width");
    }

    void aScenariosMapNameMayHoldSpaces() {
        const auto queries =
            readMovingAiScenario("version 1\r\n\r\n3\tmy maps/a b.map\t9\t8\t1\t2\t3\t4\t2.83\r\n");
        QCOMPARE(queries.size(), 1U);
        QVERIFY(queries[0].line == 3 && queries[0].start == Cell({1, 2}) &&
                queries[0].goal == Cell({3, 4}));
        QVERIFY(queries[0].matches(2.8284) && !queries[0].matches(2.84) && !queries[0].matches({}));
        VERIFY_CONTAINS(errorOf([] { readMovingAiScenario("version 1\n0 a 1 1 0 x 0 0 0"); }),
                        "line 2: the start y");
    }

    void aScenarioFindsItsMapAndRefusesOneOfAnotherSize() {
        const MapFolder folder;
        const std::string query = "version 1\n0\tmaps\\My level.map\t4\t2\t1\t0\t2\t1\t2\n";
        const auto mapFor = [&](const std::string& scenario, const FilePath& maps = {}) {
            return loadScenario(folder.write(scenario, query), maps).mapPath;
        };
        for (const auto& [map, scenario] :
             {std::pair("one/my level.map", "one/a.scen"),
              std::pair("maps/dao/My level.map", "scenarios/dao/a.scen"),
              std::pair("bg-map/My level.map", "bg-scen/a.scen")}) {
            const std::string written = folder.write(map, header + "....\n....\n");
            QVERIFY(isSameFile(mapFor(scenario), written));
        }
        const FilePath root = FilePath(folder.write("x", "")).parent_path();
        VERIFY_CONTAINS(errorOf([&] { mapFor("elsewhere/a.scen"); }), "--maps");
        VERIFY_CONTAINS(errorOf([&] { mapFor("elsewhere/a.scen", root); }), "its map could be");
        QVERIFY(isSameFile(mapFor("elsewhere/dao/a.scen", root), root / "maps/dao/My level.map"));
        VERIFY_CONTAINS(errorOf([&] {
                            loadScenario(folder.write("one/a.scen",
                                                      "version 1\n0 my level.map 5 2 1 0 2 1 2\n"));
                        }),
                        "a.scen:2: the query is for a map of 5 x 2");
    }

    void aPublishedZeroBetweenTwoCellsMeansNoPath() {
        const Query query{.start = {0, 0}, .goal = {1, 0}};
        QVERIFY(query.matches({}) && !query.matches(1));
        QVERIFY(Query().matches(0));
    }
};

SHOAL_TEST(MovingAiTest)

} // namespace shoal::test

#include "moving_ai_test.moc"
