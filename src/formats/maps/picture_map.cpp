#include "formats/maps/picture_map.h"

#include "core/text.h"
#include "formats/maps/picture_layout.h"
#include "search/far_apart.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The class of a pixel. The lowest bit is set in the light ones.
enum Shade : Terrain { Dark, Light, DarkGreen, LightGreen, DarkRed, LightRed };
constexpr std::array<const char*, 6> shadeNames{"dark",        "light",    "dark-green",
                                                "light-green", "dark-red", "light-red"};

/// Classifies a pixel as it looks over white. A colour is green or red if it is saturated, not too
/// dark, and within about 40° of green's hue or 20° of red's.
Shade shadeOf(Image::Pixel pixel, int threshold) {
    const auto overWhite = [&](int level) {
        return (level * pixel.alpha + 127) / 255 + 255 - pixel.alpha;
    };
    const int red = overWhite(pixel.red);
    const int green = overWhite(pixel.green);
    const int blue = overWhite(pixel.blue);
    const int isLight = (299 * red + 587 * green + 114 * blue + 500) / 1000 >= threshold ? 1 : 0;
    const auto [lowest, highest] = std::minmax({red, green, blue});
    const int chroma = highest - lowest;
    if (highest >= 80 && 20 * chroma >= 7 * highest) {
        if (green == highest && 3 * std::abs(red - blue) <= 2 * chroma) {
            return Shade(DarkGreen + isLight);
        }
        if (red == highest && 3 * std::abs(green - blue) <= chroma) {
            return Shade(DarkRed + isLight);
        }
    }
    return Shade(isLight);
}

template <class Test>
Grid maskOf(const Grid& shades, Test test) {
    Grid mask = shades;
    for (int y = 0; y < mask.height(); ++y) {
        for (Terrain& pixel : mask.row(y)) {
            pixel = test(pixel) ? openTerrain : wallTerrain;
        }
    }
    return mask;
}

/// If the pixels of a colour form one small patch, makes them light, and returns the patch's box.
/// Specks of the colour, such as JPEG leaves round the patch, do not count.
std::optional<PixelBox> takeMarker(Grid& shades, Shade dark, Problems& warnings) {
    const auto hasColor = [&](Terrain shade) { return shade == dark || shade == dark + 1; };
    if (std::ranges::none_of(shades.cells(), hasColor)) {
        return std::nullopt;
    }
    Patch largest;
    std::size_t area = 0;
    forEachPatch(maskOf(shades, hasColor), true, [&](const Patch& patch) {
        largest = patch.area > largest.area ? patch : largest;
        area += patch.area;
    });
    const PixelBox box = largest.box;
    const int longestMarker = std::max(std::max(shades.width(), shades.height()) / 3, 1);
    if (10 * largest.area < 9 * area || std::max(box.width(), box.height()) > longestMarker) {
        warnings.push_back({.cause = concat(dark == DarkRed ? "its red" : "its green",
                                            " is not one small patch, so it marks no end, and is a "
                                            "wall where it is dark")});
        return std::nullopt;
    }
    for (int y = box.min.y; y < box.max.y; ++y) {
        std::ranges::replace_if(shades.row(y).subspan(box.min.x, box.width()), hasColor, Light);
    }
    return box;
}

/// The pixels along one axis at which the cells are sampled.
class Samples {
public:
    /// Takes each pixel from `begin` to before `end` that is a whole number of pitches from
    /// `middle`.
    Samples(int begin, int end, double middle, double pitch)
        : m_first(middle - std::floor((middle - begin) / pitch) * pitch), m_pitch(pitch),
          m_count(int(std::ceil((end - m_first) / pitch))) {}

    int count() const { return m_count; }
    int pixelOf(int cell) const { return int(m_first + cell * m_pitch); }
    int cellAt(double pixel) const {
        return std::clamp(int(std::round((pixel - m_first) / m_pitch)), 0, m_count - 1);
    }

private:
    double m_first;
    double m_pitch;
    int m_count;
};

Grid partOf(const Grid& grid, const PixelBox& box) {
    Grid part(box.width(), box.height());
    for (int y = 0; y < box.height(); ++y) {
        std::ranges::copy(grid.row(box.min.y + y).subspan(box.min.x, box.width()),
                          part.row(y).begin());
    }
    return part;
}

/// Decides where the cells of a picture are, and what else the user might have meant.
class CellFinder {
public:
    CellFinder(const Grid& shades, const PictureOptions& options, Problems& warnings)
        : m_shades(shades), m_light(maskOf(shades, [](Terrain shade) { return shade & Light; })),
          m_whole{{0, 0}, {shades.width(), shades.height()}},
          m_content(boxOfWalls(m_light).value_or(m_whole)), m_options(options),
          m_suggestion(options), m_warnings(warnings) {}

    std::pair<Samples, Samples> find() {
        if (m_options.cell == 0) {
            const std::optional<Ruling> ruling = findRuling(m_light);
            if (ruling && sealsMostOfTheContent(*ruling)) {
                m_warnings.push_back(
                    {.cause = concat(
                         "it is ruled into cells of ", std::round(ruling->pitchX),
                         " pixels, and each is read by its middle; --cell sets another size")});
                return {{m_content.min.x, m_content.max.x, ruling->middleX, ruling->pitchX},
                        {m_content.min.y, m_content.max.y, ruling->middleY, ruling->pitchY}};
            }
            suggestOptions(ruling);
        }
        const PixelBox box = m_options.crop ? m_content : m_whole;
        const double pitch = std::max(m_options.cell, 1);
        return {{box.min.x, box.max.x, box.min.x + pitch / 2, pitch},
                {box.min.y, box.max.y, box.min.y + pitch / 2, pitch}};
    }

    const PictureOptions& suggestion() const { return m_suggestion; }

private:
    bool sealsMostOfTheContent(const Ruling& ruling) const {
        return double(ruling.area) >
               0.8 * double(std::ranges::count(partOf(m_light, m_content).cells(), openTerrain));
    }

    /// Looks for signs that a pixel is not meant as a cell. These are not certain enough to act on.
    void suggestOptions(std::optional<Ruling> ruling) {
        if (!m_options.crop && m_content != m_whole && borderGaps(partOf(m_light, m_content))) {
            m_suggestion.crop = true;
            m_warnings.push_back({.cause = "a path can go round the maze through the picture's "
                                           "margin; --crop leaves the margin out"});
        }
        if (!ruling) {
            ruling = findRuling(maskOf(m_shades, [](Terrain shade) { return !(shade & Light); }));
        }
        // Blocks that fill the content, but not the margin, show that the margin is no part of it.
        const bool isOffset =
            !ruling && findBlockSize(m_shades, m_content) > findBlockSize(m_shades, m_whole) &&
            std::min(m_content.width(), m_content.height()) >=
                3 * findBlockSize(m_shades, m_content);
        m_suggestion.crop = m_suggestion.crop || isOffset;
        const PixelBox box = m_suggestion.crop ? m_content : m_whole;
        const int cell = ruling ? int(std::round(ruling->pitchX)) : findBlockSize(m_shades, box);
        if (cell > 1 && std::max(box.width(), box.height()) >= 3 * cell) {
            m_suggestion.cell = cell;
            m_warnings.push_back(
                {.cause = concat("each pixel is read as a cell, but the picture seems to be ",
                                 ruling ? "ruled into squares of " : "made of squares of ", cell,
                                 " pixels; ", isOffset && !m_options.crop ? "--crop " : "",
                                 "--cell ", cell, " makes each of those a cell")});
        }
    }

    const Grid& m_shades;
    Grid m_light;
    PixelBox m_whole;
    PixelBox m_content;
    PictureOptions m_options;
    PictureOptions m_suggestion;
    Problems& m_warnings;
};

} // namespace

PictureSymbols readPictureSymbols(const Image& image, const PictureOptions& options) {
    Grid shades(image.width, image.height);
    for (int y = 0; y < image.height; ++y) {
        std::ranges::transform(std::span(image.pixels).subspan(shades.indexOf({0, y}), image.width),
                               shades.row(y).begin(), [&](Image::Pixel pixel) {
                                   return shadeOf(pixel, options.threshold);
                               });
    }
    Problems warnings;
    const std::array markers{std::pair("green", takeMarker(shades, DarkGreen, warnings)),
                             std::pair("red", takeMarker(shades, DarkRed, warnings))};
    CellFinder finder(shades, options, warnings);
    const auto [across, down] = finder.find();
    if (std::min(across.count(), down.count()) < 1) {
        throw Error({.cause = concat("it is too small for cells of ", options.cell, " pixels")});
    }

    SymbolSet symbols;
    std::array<SymbolId, shadeNames.size()> ids{};
    std::ranges::transform(shadeNames, ids.begin(),
                           [&](const char* name) { return symbols.idOf(name); });
    std::vector<SymbolId> cells;
    cells.reserve(std::size_t(across.count()) * down.count());
    for (int y = 0; y < down.count(); ++y) {
        const std::span<const Terrain> row =
            shades.row(std::min(down.pixelOf(y), image.height - 1));
        for (int x = 0; x < across.count(); ++x) {
            cells.push_back(ids[row[std::min(across.pixelOf(x), image.width - 1)]]);
        }
    }
    for (const auto& [name, box] : markers) {
        if (box) {
            cells[std::size_t(down.cellAt((box->min.y + box->max.y) / 2.0)) * across.count() +
                  across.cellAt((box->min.x + box->max.x) / 2.0)] = symbols.idOf(name);
        }
    }
    SymbolTable table = symbols.tableOf(across.count(), down.count(), std::move(cells));
    for (Symbol& symbol : table.symbols) {
        symbol.usualMeaning = symbol.text == "green"            ? startMeaning
                              : symbol.text == "red"            ? goalMeaning
                              : symbol.text.starts_with("dark") ? wallMeaning
                                                                : openMeaning;
    }
    table.warnings = std::move(warnings);
    if (std::ranges::count(table.symbols, wallMeaning, &Symbol::usualMeaning) == 0) {
        table.doubt =
            "no cell is dark enough to be a wall; a higher --threshold takes lighter ones";
    }
    return {std::move(table), finder.suggestion()};
}

} // namespace shoal
