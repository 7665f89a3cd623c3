#include "core/random.h"
#include "formats/map_folder.h"

namespace shoal::test {
namespace {

const std::string corner = "#..\n.#.\n";
const std::string winding = "#######\n#G#...#\n#.#.#.#\n#...#S#\n#######\n";

/// Writes the winding maze with other symbols for wall, open, start and goal.
std::string spelt(const std::array<std::string, 4>& symbols, const std::string& between = "",
                  const std::string& lineEnd = "\n") {
    std::string text;
    for (const std::string_view row : splitLines(winding)) {
        for (const char& cell : row) {
            text +=
                (&cell == row.data() ? "" : between) + symbols[std::string_view("#.SG").find(cell)];
        }
        text += lineEnd;
    }
    return text;
}

std::string skipped(const std::string& line) {
    return concat("warning: ", inQuotes(line), " is not a row of the map, and is skipped\n");
}

} // namespace

class TextMapsTest : public QObject {
    Q_OBJECT

    MapFolder m_folder;

    std::string text(const std::string& content, const SymbolChoices& choices = {}) {
        return m_folder.read("a.TXT", content, {.symbols = choices});
    }
    std::string csv(const std::string& content, const SymbolChoices& choices = {}) {
        return m_folder.read("a.csv", content, {.symbols = choices});
    }

private slots:
    void everyAlphabetSeparatorAndLineEndGivesTheSameMaze() {
        for (const std::array<std::string, 4>& symbols :
             std::vector<std::array<std::string, 4>>{{"#", " ", "S", "G"},
                                                     {"█", " ", "A", "B"},
                                                     {"%", "-", "P", "F"},
                                                     {"x", "_", "S", "E"},
                                                     {"1", "0", "S", "G"},
                                                     {"*", ".", "S", "G"},
                                                     {"X", "0", "S", "G"}}) {
            for (const char* between : {"", ",", ";", "\t", ", ", " "}) {
                for (const char* lineEnd : {"\n", "\r\n", "\r", " \n", "\r\r\n"}) {
                    const std::string content = spelt(symbols, between, lineEnd);
                    for (const std::string& result : {text(content), csv(content)}) {
                        const std::string note =
                            "warning: its spaces part the cells, and are not cells\n";
                        QVERIFY2(result == winding ||
                                     (between == std::string(" ") && result == winding + note),
                                 (content + result).c_str());
                    }
                }
            }
        }
        VERIFY_CONTAINS(text(spelt({"X", ".", "S", "G"}, " ")), "its spaces part the cells");
    }

    void blanksAreCellsOnlyWhereNothingElseIsOpen() {
        for (const char* content :
             {"@..\r\n.@.\r\n\r\n", "\n#..  \n\n.#. \n", "#  \n #", "#1.\n.#.", "  #..\n  .#.",
              "\t#..\n\t.#.", "type octile\nheight 2\nwidth 3\nmap\n@..\n.T."}) {
            QCOMPARE(text(content), corner);
        }
        VERIFY_CONTAINS(text("    ## ##  \n    #   #\n    ## ##\n    "),
                        "##.##\n#...#\n##.##\nwarning: the spaces to the left");
        QCOMPARE(csv(",,,,\n,S,X,E,\n,X,X,X,\n,X,X,X,\n"), ".....\n.S#G.\n.###.\n.###.\n");
        QCOMPARE(csv("X,,\n,X,\n"), corner);
        QCOMPARE(text("#29\n"), "#29\n");
        VERIFY_CONTAINS(text("#..\n.#\n"), "a.TXT:2: the row has 2 cells");
        VERIFY_CONTAINS(csv("1,,0\n0,1,0"), "a.csv:1: column 2 is empty");
    }

    void matricesAsProgramsWriteThem() {
        for (const char* content :
             {"1,0,0\n0,1,0", "1,0;0,0;0\r\n0;1,00;0\r\n;;\r\n", "1\t0\t0\t\n0\t1\t0\t\n",
              "1.0e+00 0.0e+00 0\n0 1 -0\n", "\"1\", \"0\", FALSE\n0,TRUE,0", "100\n010\n",
              "\"100\"\n\"010\"\n", "100,\n010,\n", "1,0,0;\n0,1,0;", ",,,\n,1,0,0\n,0,1,0\n",
              "3,2\n1,0,0\n0,1,0", "1  0  0\n0  1  0"}) {
            QCOMPARE(csv(content), corner);
        }
        QCOMPARE(csv("1.0\n0.0\n"), "#\n.\n");
        VERIFY_CONTAINS(text("1.0 0.0 0.0\n0.0 1.0 0.0\n"), corner + "warning: its spaces");
        VERIFY_CONTAINS(csv("1,0,0\n0,1"), "a.csv:2: the row has 2 cells");
    }

    void nestedListsOfAnyLanguage() {
        for (const char* content :
             {"[[1,0,0],[0,1,0]]", "[\n  [1, 0, 0],  # the top\n  [0, 1, 0],\n]\n",
              "[[1 0 0]\n [0 1 0]]",
              "maze = np.array([[True, False, False],\n [False, True, False]])",
              "[1,0,0],\n[0,1,0]", "int maze[2][3] = {{1,0,0},\n{0,1,0}};",
              "[['#',' ',' '],[' ','#',' ']]", "[\"#..\", \".#.\"]", "m = [1 0 0; 0 1 0]",
              "m = ((1,0,0),(0,1,0))"}) {
            QCOMPARE(text(content), corner);
        }
        QCOMPARE(m_folder.read("a.json", "[\n[\n1,\n0,\n0\n],\n[\n0,\n1,\n0\n]\n]"), corner);
        QCOMPARE(text("m = [[1,0,0],[0,1,0]]\nstart = (0, 1)"), corner + skipped("start = (0, 1)"));
        VERIFY_CONTAINS(text("[[1,0,0],\n[0,1,0]"),
                        "a.TXT:2: the file ends before its list is closed");
    }

    void aSizeLineIsSkippedAndAnyOtherLineIsQuoted() {
        for (const std::string& body :
             {winding, spelt({"#", " ", "S", "G"}), spelt({"1", "0", "S", "G"}),
              spelt({"1", "0", "S", "G"}, ",")}) {
            for (const char* size : {"5 7\n", "7,5\n", "7x5\n\n", "5\n"}) {
                QCOMPARE(text(size + body), winding);
            }
            for (const char* line : {"Maze 01", "MAZE", "My level, floor 1", "# a comment",
                                     "[Level 1]", "9 9", "=======", "-------"}) {
                QVERIFY2(text(concat(line, "\n", body)) == winding + skipped(line) &&
                             text(concat(body, "\n", line)) == winding + skipped(line),
                         (text(concat(line, "\n", body)) + text(concat(body, "\n", line))).c_str());
            }
        }
    }

    void linesWithTheEndsCellsAreSkippedWithAWarning() {
        VERIFY_CONTAINS(text("5 7\n1 1\n3 5\n" + spelt({"1", "0", "0", "0"}, " ")),
                        "#######\n" + skipped("1 1") + skipped("3 5"));
    }

    void headersAndRowNumbersAreSkippedWithAWarning() {
        for (const char* content :
             {"My level, floor 1\n\na,b,c\n1,0,0\n0,1,0", "sep=;\n1;0;0\n0;1;0",
              "0,1,2\n1,0,0\n0,1,0", "A,B,C\n1,0,0\n0,1,0", ",0,1,2\n0,1,0,0\n1,0,1,0",
              "\"a,b\",\"c \"\"d\"\"\",e\\\n1,0,0\n0,1,0",
              "\"\" \"a\" \"b\" \"c\"\n\"1\"  1 0 0\n\"2\"  0 1 0"}) {
            QVERIFY2(csv(content).starts_with(corner + "warning: "), csv(content).c_str());
        }
        VERIFY_CONTAINS(csv("row,a,b\n0,1,0\n1,0,1\n2,0,0"), "#.\n.#\n..\nwarning: ");
    }

    void aFirstRowIsNotTakenForAHeader() {
        QCOMPARE(csv("#,#,#\n.,.,.\n"), "###\n...\n");
        QCOMPARE(csv("S,0,G\n0,1,0\n"), "S.G\n.#.\n");
        QCOMPARE(csv("10,11,12\n-1,-1,-1\n", {.open = "-1"}), "###\n...\n");
        VERIFY_CONTAINS(csv("#DIV/0!,1,0\n0,1,0\n0,0,0"), "a.csv:1: column 1 holds \"#DIV/0!\"");
    }

    void aDrawingGetsACellForEachRoomWallAndPost() {
        QCOMPARE(text("+--+--+--+\n|G |     |\n+  +  +  +\n|     |S |\n+--+--+--+\n"), winding);
        QCOMPARE(text("  o---o---o---o\n  | G |       |\n  o   o   o   o\n  |       | S |\n  "
                      "o---o---o---o"),
                 winding);
        QCOMPARE(text("Tall\n+--+-----+\n|G |     |\n|  |     |\n|  +  +  |\n|     |  |\n|     |S "
                      "|\n+-----+--+"),
                 winding + skipped("Tall"));
        QCOMPARE(text("+---+\n|S#G|\n+---+"), "#####\n#S#G#\n#####\n");
        VERIFY_CONTAINS(text("+--+--+\n|* |  |\n+--+--+"), "holds \"*\"");
    }

    void anUnknownSymbolIsAskedAbout() {
        const std::string odd = spelt({"~", "o", "s", "g"});
        VERIFY_CONTAINS(text(odd), "a.TXT:1: column 1 holds \"~\"");
        VERIFY_CONTAINS(text(odd),
                        "\"~\" (24), \"o\" (9), \"g\" (1), \"s\" (1). List the walls with --walls");
        QCOMPARE(text(odd, {.walls = "~", .start = "s", .goal = "g"}), winding);
        QCOMPARE(text(spelt({"W", " ", "S", "G"}), {.open = "space"}), winding);
        QCOMPARE(csv(spelt({"395", "-1", "S", "G"}, ","), {.walls = "300-400"}), winding);
        QCOMPARE(csv(spelt({"0", "1", "2", "3"}, ","), {.walls = "0", .start = "2", .goal = "3"}),
                 winding);
        VERIFY_CONTAINS(text(odd, {.walls = "W"}), "\"W\" is none of the map's symbols");
    }

    void aDoubtfulReadingGetsAWarning() {
        VERIFY_CONTAINS(csv(spelt({"1", "0", "2", "3"}, ",")), "2 to 9 as the costs");
        VERIFY_CONTAINS(text(spelt({"1", "0", "2", "3"})), "so the map has no walls");
        VERIFY_CONTAINS(text(spelt({"1", ".", "S", "G"})), "so the map has no walls");
        VERIFY_CONTAINS(text("#@.\n#.*"), "holds \"#\", \"@\" or \"*\" is read as a wall");
        VERIFY_CONTAINS(text("S.A\n..G"), "S..\n..G\nwarning: several cells mark a start");
        VERIFY_CONTAINS(text("S.X"), "a start, but no goal");
    }

    void aMapPastTheLimitIsRefused() {
        VERIFY_CONTAINS(text(std::string(8193, '.')), "8192");
        VERIFY_CONTAINS(text(std::string(1'000'000, '.')), "8192");
        QCOMPARE(text(std::string(8192, '.')).size(), 8193U);
    }

    void eachWrittenFormatReadsBackAndWarnsOfWhatItLoses() {
        const Map map = mapOf(readTextSymbols(winding));
        for (const std::string_view extension : writtenMapExtensions) {
            const std::string path = m_folder.write(concat("out", extension), "");
            QCOMPARE(writeMap(path, map.grid, map.ends).empty(), extension == ".txt");
            QCOMPARE(readMap(path).grid, map.grid);
            QCOMPARE(readMap(path).ends.goal == map.ends.goal, extension == ".txt");
            QCOMPARE(writeMap(path, mapOf(readTextSymbols("#5")).grid).empty(),
                     extension == ".txt");
        }
        const Problems losses =
            writeMap(m_folder.write("a.txt", ""), Grid(2, 1, 5), {.goal = Cell{1, 0}});
        VERIFY_CONTAINS(losses.at(0).cause, "the goal, at 1,0, hides a cost of 5");
    }

    void anyWrittenTextMapReadsBackUnchanged() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            Grid grid(1 + random.below(4), 1 + random.below(5));
            const int terrains = 2 + random.below(9);
            for (std::size_t i = 0; i < grid.cells().size(); ++i) {
                grid[grid.cellAt(i)] = Terrain(random.below(terrains));
            }
            const std::string written = writeTextMap(grid);
            QCOMPARE(writeTextMap(mapOf(readTextSymbols(written)).grid), written);
            QCOMPARE(writeCsvMap(mapOf(readTextSymbols(writeCsvMap(grid), true)).grid),
                     writeCsvMap(grid));
        }
    }

    void missingEndsAreTheTwoGapsOrFarApart() {
        const auto endsOf = [](const std::string& content) {
            const Map map = mapOf(readTextSymbols(content));
            return writeTextMap(map.grid, {chooseEnds(map.grid, map.ends)->start,
                                           chooseEnds(map.grid, map.ends)->goal});
        };
        QCOMPARE(endsOf("###...#\n#.....#\n......#\n#######"),
                 "###.S.#\n#.....#\nG.....#\n#######\n");
        QCOMPARE(endsOf("#####\n#.S.#\n###.#\n#####"), "#####\n#.S.#\n###G#\n#####\n");
        QCOMPARE(endsOf("#####\n#...#\n#####"), "#####\n#S.G#\n#####\n");
    }
};

SHOAL_TEST(TextMapsTest)

} // namespace shoal::test

#include "text_maps_test.moc"
