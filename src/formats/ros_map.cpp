#include "formats/ros_map.h"

#include "core/limits.h"
#include "core/text.h"
#include "formats/image_map.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The grey level that ROS writes for unknown space.
constexpr std::uint8_t unknownGrey = 205;

/// The settings by which a ROS map's grey levels become terrain.
struct OccupancyRules {
    std::string mode;
    bool negate;
    double freeBelow;
    double occupiedAbove;

    double occupancyOf(std::uint8_t grey) const {
        return mode == "raw" ? grey / 100.0 : (negate ? grey : 255 - grey) / 255.0;
    }

    Terrain terrainOf(GreyImage::Pixel pixel) const {
        const double occupancy = occupancyOf(pixel.grey);
        if (pixel.alpha < 255 || (mode == "trinary" && pixel.grey == unknownGrey) ||
            occupancy > occupiedAbove) {
            return wallTerrain;
        }
        if (occupancy < freeBelow || occupancy == 0) {
            return openTerrain;
        }
        const double share = (occupancy - freeBelow) / std::max(occupiedAbove - freeBelow, 1e-9);
        return mode == "trinary" ? wallTerrain
                                 : Terrain(2 + std::lround(share * (dearestTerrain - 2)));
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

} // namespace

Map readRosMap(const std::string& text, const FilePath& path) {
    const YAML::Node root = parse(text);
    const YamlKeys keys(root);
    if (!root.IsMap() || keys.text("image", "").empty()) {
        throw Error({.cause = "it is not a ROS map, because it has no key \"image\""});
    }
    const std::string negate = keys.choice("negate", {"0", "1", "false", "true"});
    const OccupancyRules rules{
        keys.choice("mode", {"trinary", "scale", "raw"}), negate == "1" || negate == "true",
        keys.number("free_thresh", 0.196, 0, 1), keys.number("occupied_thresh", 0.65, 0, 1)};
    const double resolution = keys.number("resolution", 1, 1e-6, 1e4);
    const FilePath file = path.parent_path() / pathFromUtf8(keys.text("image", ""));
    GreyImage image;
    try {
        image = readGreyImage(file, GreyImage::Mix::Mean);
    } catch (const Error& error) {
        keys.refuse("image", error.what());
    }
    Map map{.grid = Grid(image.width, image.height), .cellSize = resolution, .image = file};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        map.grid[map.grid.cellAt(i)] = rules.terrainOf(image.pixels[i]);
    }
    if (rules.mode == "trinary" && rules.occupancyOf(unknownGrey) < rules.freeBelow &&
        std::ranges::count(image.pixels, unknownGrey, &GreyImage::Pixel::grey) > 0) {
        map.warnings.push_back(
            {.cause = concat(
                 "a free_thresh of ", rules.freeBelow,
                 " would free the grey 205 of unknown space, which is read as wall all the same")});
    }
    return map;
}

} // namespace shoal
