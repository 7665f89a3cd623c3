#include "core/text.h"
#include "formats/map_file.h"
#include "formats/output_file.h"
#include "formats/scenario.h"
#include "formats/text_maps.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <zlib.h>
#include <zstd.h>

namespace shoal::test {
namespace {

const std::string expected = "#..\n.#.\n";
/// The second wall tile has a flip flag set.
constexpr std::array<std::uint32_t, 6> tiles{7, 0, 0, 0, 0x80000008, 0};

std::string base64Of(const std::string& compression) {
    QByteArray bytes(reinterpret_cast<const char*>(tiles.data()), sizeof tiles);
    QByteArray packed(200, 0);
    if (compression == "zstd") {
        packed.resize(
            qsizetype(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1)));
    } else if (!compression.empty()) {
        z_stream stream{reinterpret_cast<Bytef*>(bytes.data()), sizeof tiles, 0,
                        reinterpret_cast<Bytef*>(packed.data()), 200};
        deflateInit2(&stream, 6, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8,
                     Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        packed.resize(qsizetype(stream.total_out));
        deflateEnd(&stream);
    }
    return (compression.empty() ? bytes : packed).toBase64().toStdString();
}

std::string tmx(const std::string& layers, const std::string& keys = "orientation='orthogonal'") {
    return concat("<?xml version='1.0'?>\n<map width='3' height='2' ", keys, ">\n", layers,
                  "</map>");
}

std::string layer(const std::string& name, const std::string& csv) {
    return concat("<layer name='", name, "'><data encoding='csv'>", csv, "</data></layer>");
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string write(const std::string& name, const std::string& text) {
        std::string path = m_folder.filePath(name.c_str()).toStdString();
        writeFile(path, text);
        return path;
    }
    /// Writes a file and reads it as a map. Returns the map's rows, or the error's message.
    std::string read(const std::string& name, const std::string& text,
                     const MapOptions& options = {}) {
        std::string rows;
        const std::string error =
            errorOf([&] { rows = writeTextMap(readMap(write(name, text), options).grid); });
        return rows + error;
    }

private slots:
    void textAsPeopleSaveIt() {
        for (const char* text : {"@..\r\n.@.\r\n\r\n", "\n#..  \n\n.#. \n", "#  \n #", "#1.\n.#.",
                                 "type octile\nheight 2\nwidth 3\nmap\n@..\n.T."}) {
            QCOMPARE(read("a.TXT", text), expected);
        }
        QCOMPARE(read("a.txt", "#29\n"), "#29\n");
        VERIFY_CONTAINS(read("a.txt", "#..\n.#\n"), "a.txt:2: the row has 2 cells");
        VERIFY_CONTAINS(read("a.txt", "100\n010\n"), ".csv");
    }

    void matricesAsProgramsWriteThem() {
        for (const char* text :
             {"1,0,0\n0,1,0", "1,0;0,0;0\r\n0;1,00;0\r\n;;\r\n", "1\t0\t0\t\n0\t1\t0\t\n",
              "1.0e+00 0.0e+00 0\n0 1 -0\n", "\"1\", \"0\", FALSE\n0,TRUE,0",
              "My level, floor 1\n\na,b,c\n1,0,0\n0,1,0", "sep=;\n1;0;0\n0;1;0",
              "0,1,2\n1,0,0\n0,1,0", ",0,1,2\n0,1,0,0\n1,0,1,0",
              "\"a,b\",\"c \"\"d\"\"\",e\\\n1,0,0\n0,1,0",
              "\"\" \"a\" \"b\" \"c\"\n\"1\"  1 0 0\n\"2\"  0 1 0"}) {
            QCOMPARE(read("a.csv", text), expected);
        }
        VERIFY_CONTAINS(read("a.csv", "1,x,0\n0,1,0"), "a.csv:1: column 2");
        VERIFY_CONTAINS(read("a.csv", "1,0,0\n0,1"), "a.csv:2: the row has 2 cells");
    }

    void eachWrittenFormatReadsBackAndWarnsOfLostCosts() {
        for (const std::string_view extension : writtenMapExtensions) {
            const std::string path = write(concat("out", extension), "");
            QVERIFY(writeMap(path, readTextMap(expected)).empty());
            QCOMPARE(writeTextMap(readMap(path).grid), expected);
            QCOMPARE(writeMap(path, readTextMap("#5")).empty(), extension == ".txt");
        }
    }

    void anImageIsThresholded() {
        const std::string image = "P2 3 2 255\n127 128 255\n200 0 130\n";
        QCOMPARE(read("a.pgm", image), expected);
        QCOMPARE(read("a.pgm", image, {.threshold = 129}), "##.\n.#.\n");
        VERIFY_CONTAINS(read("a.pgm", "P5 3 2 255\nab"), "cut short");
        VERIFY_CONTAINS(read("a.pgm", "P5 9000 2 255\nab"), "8192");
    }

    void unknownSpaceInARosMapIsAWall() {
        write("floor.pgm", "P2 3 2 255\n0 254 254\n254 205 254\n");
        const Map map = readMap(
            write("a.yaml", "image: floor.pgm\nresolution: 0.05\nnegate: 0\nfree_thresh: 0.25\n"));
        QVERIFY(writeTextMap(map.grid) == expected && map.cellSize == 0.05);
        VERIFY_CONTAINS(map.warnings.at(0).cause, "205");
        QCOMPARE(read("a.yaml", "image: floor.pgm\nnegate: true"), ".##\n###\n");
        QCOMPARE(read("a.yaml", "image: floor.pgm\nmode: scale\nfree_thresh: 0.1"), "#..\n.3.\n");
        VERIFY_CONTAINS(read("a.yaml", "image: floor.pgm\nmode: odd"), "a.yaml:2: key \"mode\"");
        VERIFY_CONTAINS(read("a.yaml", "image: gone.pgm"), "gone.pgm");
    }

    void tiledLayersComeInEveryEncoding() {
        for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
            QCOMPARE(
                read("a.tmx", tmx(concat("<layer name='a'><data encoding='base64' compression='",
                                         compression, "'>\n  ", base64Of(compression),
                                         "\n</data></layer>"))),
                expected);
            QCOMPARE(read("a.tmj",
                          concat("{\"width\": 3, \"height\": 2, \"layers\": [{\"type\": "
                                 "\"tilelayer\", \"encoding\": \"base64\", \"compression\": \"",
                                 compression, "\", \"data\": \"", base64Of(compression), "\"}]}")),
                     expected);
        }
        QCOMPARE(read("a.tmx", tmx("<layer><data><tile gid='7'/><tile/><tile/><tile/><tile "
                                   "gid='8'/><tile/></data></layer>")),
                 expected);
        VERIFY_CONTAINS(read("a.tmx", tmx(layer("a", "1,0,0"))), "a.tmx:3: the layer has 3 tiles");
    }

    void anInfiniteMapIsItsChunksBox() {
        QCOMPARE(read("a.tmx", tmx("<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' "
                                   "height='1'>1,0</chunk><chunk x='-1' y='0' width='2' "
                                   "height='1'>1,0</chunk></data></layer>",
                                   "infinite='1'")),
                 expected);
    }

    void theWallsLayerIsChosenOrAskedFor() {
        const std::string ground = layer("Ground", "2,1,1,1,2147483651,1");
        QCOMPARE(read("a.tmx", tmx(ground + "<group name='G'>" + layer("WALLS", "1,0,0,0,1,0") +
                                   "</group>")),
                 expected);
        QCOMPARE(read("a.tmx", tmx(ground), {.wallTiles = "2-3"}), expected);
        VERIFY_CONTAINS(read("a.tmx", tmx(ground)), "--wall-tiles");
        VERIFY_CONTAINS(read("a.tmx", tmx(ground + ground + "<objectgroup name='Collision'/>")),
                        "\"Collision\" is an object layer");
        VERIFY_CONTAINS(read("a.tmx", tmx(ground, "orientation='isometric'")), "isometric");
    }

    void aScenarioFindsItsMapAndRefusesOneOfAnotherSize() {
        write("my level.txt", expected);
        QCOMPARE(
            loadScenario(write("a.scen", "version 1\n0\tmaps\\my level.txt\t3\t2\t1\t0\t2\t1\t2\n"))
                .grid,
            readTextMap(expected));
        VERIFY_CONTAINS(errorOf([&] {
                            loadScenario(
                                write("a.scen", "version 1\n0 my level.txt 4 2 1 0 2 1 2\n"));
                        }),
                        "a.scen:2: the query is for a map of 4 x 2");
    }
};

SHOAL_TEST(MapsTest)

} // namespace shoal::test

#include "maps_test.moc"
