#include "formats/map_folder.h"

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

class LevelEditorMapsTest : public QObject {
    Q_OBJECT

    MapFolder m_folder;

    std::string read(const std::string& name, const std::string& text,
                     const MapOptions& options = {}) {
        return m_folder.read(name, text, options);
    }

private slots:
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
        QCOMPARE(read("a.tmx", tmx(ground), {.symbols = {.walls = "2-3"}}), expected);
        VERIFY_CONTAINS(read("a.tmx", tmx(ground)), "--walls");
        VERIFY_CONTAINS(read("a.tmx", tmx(ground + ground + "<objectgroup name='Collision'/>")),
                        "\"Collision\" is an object layer");
        VERIFY_CONTAINS(read("a.tmx", tmx(ground, "orientation='isometric'")), "isometric");
    }

    void aLayerIsShiftedByItsOffsetAndItsGroups() {
        const std::string size = "tilewidth='16' tileheight='8'";
        const auto shifted = [&](const std::string& offset) {
            return read("a.tmx",
                        tmx(concat("<group offsetx='-16'><layer ", offset,
                                   "><data encoding='csv'>0,0,0,0,1,0</data></layer></group>"),
                            size));
        };
        QCOMPARE(shifted("offsety='-8'"), "#..\n...\n");
        VERIFY_CONTAINS(shifted("offsetx='30'"),
                        "...\n..#\nwarning: the layer's offset of 14,0 pixels is rounded");
        VERIFY_CONTAINS(shifted("offsety='8'"), "moves 1 of its tiles off the map");
        QCOMPARE(read("a.json", R"({"width": 2, "height": 1, "tilewidth": 16, "layers":
                                    [{"type": "tilelayer", "offsetx": 16, "data": [1, 0]}]})"),
                 ".#\n");
    }

    void aLongListOfTilesSaysHowManyMoreThereAre() {
        std::string ids = "1";
        for (int id = 2; id <= 25; ++id) {
            ids += concat(",", id);
        }
        VERIFY_CONTAINS(read("a.tmx", "<map width='5' height='5'>" + layer("a", ids) + "</map>"),
                        "\"20\" (1) and 5 more");
    }

    void anLdtkProjectGivesItsIntGrid() {
        const auto intGrid = [](const std::string& name, const std::string& values) {
            return concat(R"({"__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__identifier": ")",
                          name, R"(", "intGridCsv": [)", values, "]}");
        };
        const std::string walls = intGrid("Walls", "1,0,0,0,2,0");
        const auto project = [](const std::string& layers) {
            return concat(R"({"levels": [{"layerInstances": [{"__type": "Entities"}, )", layers,
                          "]}]}");
        };
        QCOMPARE(read("a.ldtk", project(walls)), expected);
        QCOMPARE(read("a.ldtk", project(walls), {.symbols = {.walls = "2"}}), "...\n.#.\n");
        const std::string twoLayers = project(intGrid("Water", "0,0,0,0,0,1") + "," + walls);
        VERIFY_CONTAINS(read("a.ldtk", twoLayers), "choose \"Water\" or \"Walls\" with --layer");
        QCOMPARE(read("a.ldtk", twoLayers, {.layer = "walls"}), expected);
        VERIFY_CONTAINS(read("a.ldtk", project(intGrid("Walls", "1"))),
                        "has 1 values, but the layer is 3 x 2");

        m_folder.write("a/Cave.ldtkl", concat(R"({"layerInstances": [)", walls, "]}"));
        const std::string twoLevels = concat(
            R"({"worlds": [{"levels": [{"layerInstances": [)", intGrid("Walls", "0,0,0,0,0,0"),
            R"(]}, {"identifier": "Cave", "externalRelPath": "a/Cave.ldtkl"}]}]})");
        VERIFY_CONTAINS(read("a.ldtk", twoLevels),
                        "...\n...\nwarning: only the first of its 2 levels");
        QCOMPARE(read("a.ldtk", twoLevels, {.layer = "Cave/Walls"}), expected);
    }
};

SHOAL_TEST(LevelEditorMapsTest)

} // namespace shoal::test

#include "level_editor_maps_test.moc"
