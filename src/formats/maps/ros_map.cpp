#include "formats/maps/ros_map.h"

#include "core/input_file.h"
#include "core/limits.h"
#include "core/text.h"
#include "formats/maps/image.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The grey level that ROS writes for unknown space.
constexpr std::uint8_t unknownGrey = 205;

/// The settings by which a ROS map's pixels become symbols.
struct OccupancyRules {
    std::string mode;
    bool negate;
    double freeUpTo;
    double occupiedFrom;

    /// In raw mode a grey level is the occupancy in percent, and the other settings do not count.
    std::string symbolOf(int grey) const {
        if (mode == "raw") {
            return grey == 0     ? "free"
                   : grey == 100 ? "occupied"
                   : grey > 100  ? "unknown"
                                 : costOf(grey / 100.0);
        }
        const double occupancy = (negate ? grey : 255 - grey) / 255.0;
        return occupancy <= freeUpTo       ? "free"
               : occupancy >= occupiedFrom ? "occupied"
               : mode == "trinary"         ? "unknown"
                                   : costOf((occupancy - freeUpTo) / (occupiedFrom - freeUpTo));
    }

    static std::string costOf(double share) {
        return toText(2 + std::lround(share * (dearestTerrain - 2)));
    }
};

/// Reads and validates the keys of a YAML mapping. A bad value throws an Error with its line.
class YamlKeys {
public:
    explicit YamlKeys(const YAML::Node& root) : m_root(root) {}

    std::string text(const char* key, const std::string& fallback) const {
        if (m_root[key] && !m_root[key].IsScalar()) {
            refuse(key, "must be a single value");
        }
        return m_root[key] ? m_root[key].Scalar() : fallback;
    }

    double number(const char* key, double fallback, double least, double most) const {
        const std::optional<double> value = parseNumber(text(key, toText(fallback)));
        if (!value || *value < least || *value > most) {
            refuse(key, concat("must be a number from ", least, " to ", most, ", found ",
                               inQuotes(text(key, ""))));
        }
        return *value;
    }

    std::string choice(const char* key, const std::vector<std::string>& words) const {
        std::string word = lowerCase(text(key, words.front()));
        if (std::ranges::count(words, word) == 0) {
            refuse(key, concat("must be ", alternatives(words), ", found ", inQuotes(word)));
        }
        return word;
    }

    /// Reads a whole number, of which 0 is false, or any of YAML's spellings of a boolean.
    bool flag(const char* key) const {
        const std::optional<std::int64_t> number = parseWholeNumber(text(key, "0"));
        bool value = number != 0;
        if (!number && !YAML::convert<bool>::decode(m_root[key], value)) {
            refuse(key, concat("must be 0, 1, true or false, found ", inQuotes(text(key, ""))));
        }
        return value;
    }

    [[noreturn]] void refuse(const char* key, const std::string& cause) const {
        throw Error({.line = m_root[key] ? m_root[key].Mark().line + 1 : 0,
                     .place = concat("key ", inQuotes(key)),
                     .cause = cause});
    }

private:
    const YAML::Node& m_root;
};

YAML::Node parse(const std::string& text) {
    if (text.size() > limits::yamlBytes) {
        throw Error(
            {.cause = concat("a ROS map's YAML may be at most ", limits::yamlBytes >> 10, " KiB")});
    }
    try {
        return YAML::Load(text);
    } catch (const YAML::Exception& error) {
        throw Error({.line = error.mark.line + 1, .cause = "it is not YAML: " + error.msg});
    }
}

FilePath imageOf(const YAML::Node& root, const FilePath& path) {
    const std::string name = root.IsMap() ? YamlKeys(root).text("image", "") : "";
    if (name.empty()) {
        throw Error({.cause = "it is not a ROS map, because it has no key \"image\""});
    }
    return path.parent_path() / pathFromUtf8(name);
}

} // namespace

SymbolTable readRosSymbols(const std::string& text, const FilePath& path) {
    const YAML::Node root = parse(text);
    const FilePath file = imageOf(root, path);
    const YamlKeys keys(root);
    const OccupancyRules rules{keys.choice("mode", {"trinary", "scale", "raw"}),
                               keys.flag("negate"), keys.number("free_thresh", 0.196, 0, 1),
                               keys.number("occupied_thresh", 0.65, 0, 1)};
    const double resolution = keys.number("resolution", 1, 1e-6, 1e4);
    Image image;
    try {
        image = readImage(file);
    } catch (const Error& error) {
        keys.refuse("image", error.what());
    }

    SymbolSet symbols;
    const SymbolId unknown = symbols.idOf("unknown");
    std::array<SymbolId, 256> idsByGrey{};
    for (int grey = 0; grey < 256; ++grey) {
        const bool isUnknown = grey == unknownGrey && rules.mode == "trinary";
        idsByGrey[grey] = isUnknown ? unknown : symbols.idOf(rules.symbolOf(grey));
    }
    bool hasUnknownGrey = false;
    std::vector<SymbolId> cells(image.pixels.size());
    std::ranges::transform(image.pixels, cells.begin(), [&](Image::Pixel pixel) {
        const int grey = (pixel.red + pixel.green + pixel.blue + 1) / 3;
        hasUnknownGrey = hasUnknownGrey || grey == unknownGrey;
        return pixel.alpha < 255 && rules.mode != "raw" ? unknown : idsByGrey[grey];
    });
    SymbolTable table = symbols.tableOf(image.width, image.height, std::move(cells));
    for (Symbol& symbol : table.symbols) {
        const std::optional<std::int64_t> cost = parseWholeNumber(symbol.text);
        symbol.usualMeaning = cost                    ? Meaning{Terrain(*cost)}
                              : symbol.text == "free" ? openMeaning
                                                      : wallMeaning;
    }
    table.cellSize = resolution;
    if (hasUnknownGrey && rules.mode == "trinary" && rules.symbolOf(unknownGrey) == "free") {
        table.doubt =
            concat("a free_thresh of ", rules.freeUpTo,
                   " would free the grey 205 of unknown space, which is read as wall all the same");
    }
    return table;
}

FilePath rosImageOf(const FilePath& path) {
    return imageOf(parse(readTextFile(path)), path);
}

} // namespace shoal
