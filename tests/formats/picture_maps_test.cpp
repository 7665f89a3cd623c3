#include "formats/map_folder.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace shoal::test {
namespace {

const std::string pictured = "#######\n#G#...#\n#.#.#.#\n#...#S#\n#######\n";

/// How a maze is drawn, in pixels.
struct Style {
    double cell = 1;
    /// Each cell has a line of this width along its top and its left side.
    int line = 0;
    QColor lineColor = Qt::black;
    int margin = 0;
    const char* format = "png";
};

std::string pictureOf(const std::string& maze, const Style& style) {
    const std::vector<std::string_view> rows = splitLines(maze);
    const auto pixel = [&](std::size_t cells) {
        return style.margin + int(double(cells) * style.cell);
    };
    const QPoint corner(pixel(rows.front().size()) + style.line, pixel(rows.size()) + style.line);
    QImage image(corner.x() + style.margin, corner.y() + style.margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.fillRect(QRect(QPoint(style.margin, style.margin), corner - QPoint(1, 1)),
                     style.lineColor);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const std::array colors{QColor(40, 40, 40), QColor(237, 240, 252), QColor(0, 171, 28),
                                    QColor(255, 0, 0)};
            painter.fillRect(QRect(QPoint(pixel(x) + style.line, pixel(y) + style.line),
                                   QPoint(pixel(x + 1) - 1, pixel(y + 1) - 1)),
                             colors[std::string_view("#.SG").find(rows[y][x])]);
        }
    }
    painter.end();
    QBuffer bytes;
    image.save(&bytes, style.format);
    return bytes.data().toStdString();
}

} // namespace

class PictureMapsTest : public QObject {
    Q_OBJECT

    MapFolder m_folder;

    std::string read(const std::string& bytes, const PictureOptions& options = {}) {
        return m_folder.read("a.png", bytes, {.picture = options});
    }
    std::string readRos(const std::string& greys, const std::string& keys) {
        m_folder.write("floor.pgm",
                       concat("P2 ", splitWords(greys).size(), " 1 255\n", greys, "\n"));
        return m_folder.read("a.yaml", "image: floor.pgm\n" + keys);
    }

private slots:
    void anImageIsThresholded() {
        const std::string image = "P2 3 2 255\n127 128 255\n200 0 130\n";
        QCOMPARE(read(image), "#..\n.#.\n");
        QCOMPARE(read(image, {.threshold = 129}), "##.\n.#.\n");
        VERIFY_CONTAINS(read("P5 3 2 255\nab"), "cut short");
        VERIFY_CONTAINS(read("P5 9000 2 255\nab"), "8192");
        VERIFY_CONTAINS(read(image, {.cell = 9}), "too small");
    }

    void oneGreenAndOneRedPatchAreTheEnds() {
        QCOMPARE(read(pictureOf(pictured, {})), pictured);
        QCOMPARE(read(pictureOf(pictured, {.cell = 20, .format = "jpg"}), {.cell = 20}), pictured);
        VERIFY_CONTAINS(read(pictureOf("G.G.S", {})),
                        "#.#.S\nwarning: its red is not one small patch");
        VERIFY_CONTAINS(read(pictureOf("SSSS\nS..S\nSSSS", {})),
                        "####\n#..#\n####\nwarning: its green");
    }

    void darkLinesGiveTheCells() {
        for (const Style& style :
             {Style{20, 2}, Style{8, 1}, Style{17.4, 1}, Style{20, 1, Qt::black, 33},
              Style{30, 2, Qt::black, 0, "jpg"}}) {
            VERIFY_CONTAINS(read(pictureOf(pictured, style)),
                            pictured + "warning: it is ruled into cells of");
        }
    }

    void lightLinesAndBlocksAreOnlyPointedOut() {
        for (const Style& style : {Style{20, 1, Qt::lightGray}, Style{20}}) {
            const std::string picture = pictureOf(pictured, style);
            VERIFY_CONTAINS(read(picture), "--cell 20 makes each of those a cell");
            QCOMPARE(read(picture, {.cell = 20}), pictured);
            QCOMPARE(MapFile(m_folder.write("a.png", picture)).suggestedOptions().picture.cell, 20);
        }
    }

    void aMarginRoundAMazeIsPointedOut() {
        const std::string maze = "##.##\n#...#\n#.###\n";
        const std::string picture = pictureOf(maze, {.cell = 4, .margin = 7});
        VERIFY_CONTAINS(read(picture), "--crop");
        QCOMPARE(
            read(picture, MapFile(m_folder.write("a.png", picture)).suggestedOptions().picture),
            maze);
    }

    void aPictureWithoutWallsOrWithOffsetBlocksIsPointedOut() {
        VERIFY_CONTAINS(read("P2 3 1 255\n255 160 255\n"), "--threshold");
        VERIFY_CONTAINS(read(pictureOf(pictured, {.cell = 20, .margin = 15})), "--crop --cell 20");
    }

    void unknownSpaceInARosMapIsAWall() {
        VERIFY_CONTAINS(readRos("0 254 205", "free_thresh: 0.25"),
                        "#.#\nwarning: a free_thresh of 0.25");
        QCOMPARE(readRos("0 254 205", "mode: scale\nfree_thresh: 0.1"), "#.3\n");
        readRos("0 254 205", "");
        QCOMPARE(m_folder.read("a.yaml", "image: floor.pgm", {.symbols = {.walls = "occupied"}}),
                 "#..\n");
        QCOMPARE(readMap(m_folder.write("a.yaml", "image: floor.pgm\nresolution: 0.05")).cellSize,
                 0.05);
        VERIFY_CONTAINS(readRos("0", "mode: odd"), "a.yaml:2: key \"mode\"");
        VERIFY_CONTAINS(m_folder.read("a.yaml", "image: gone.pgm"), "gone.pgm");
    }

    void aRosMapIsReadAsNav2Does() {
        // The greys 204 and 51 are occupancies of exactly 0.2 and 0.8.
        QCOMPARE(readRos("204 203 52 51", "mode: scale\nfree_thresh: 0.2\noccupied_thresh: 0.8"),
                 ".29#\n");
        QCOMPARE(readRos("0 1 99 100 101", "mode: raw\nnegate: 1"), ".29##\n");
        for (const char* yes : {"1", "true", "Yes", "ON", "y"}) {
            QCOMPARE(readRos("0 255", concat("negate: ", yes)), ".#\n");
        }
        QCOMPARE(readRos("0 255", "negate: no"), "#.\n");
        VERIFY_CONTAINS(readRos("0 255", "negate: maybe"), "a.yaml:2: key \"negate\"");
    }
};

SHOAL_TEST(PictureMapsTest)

} // namespace shoal::test

#include "picture_maps_test.moc"
