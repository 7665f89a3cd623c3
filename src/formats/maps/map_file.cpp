#include "formats/maps/map_file.h"

#include "core/input_file.h"
#include "core/text.h"
#include "formats/maps/moving_ai_map.h"
#include "formats/maps/ros_map.h"
#include "formats/maps/text_map.h"
#include "formats/output_file.h"
#include "scene/json.h"

#include <algorithm>

namespace shoal {
namespace {

using MapContent = std::variant<SymbolTable, Image, TiledMap, LdtkProject>;

bool isLdtk(const Value& root) {
    return root.find("levels") || root.find("worlds") || root.find("layerInstances");
}

MapContent loadContent(const FilePath& path) {
    if (isImageMap(path)) {
        return readImage(path);
    }
    const std::string extension = extensionOf(path);
    const std::string text = readTextFile(path);
    if (text.find_first_not_of("\r\n") == std::string::npos) {
        throw Error({.cause = "the file is empty"});
    }
    if (extension == ".tmx") {
        return parseTmx(text);
    }
    if (extension == ".tmj" || extension.starts_with(".ldtk") ||
        (extension == ".json" && !trimmed(text).starts_with('['))) {
        Problems ignored;
        const Value root = readJson(text, ignored);
        return extension.starts_with(".ldtk") || isLdtk(root) ? MapContent(LdtkProject(root, path))
                                                              : MapContent(parseTiledJson(root));
    }
    if (extension == ".yaml" || extension == ".yml") {
        return readRosSymbols(text, path);
    }
    const bool isMovingAi = extension == ".map" || lowerCase(trimmed(text).substr(0, 5)) == "type ";
    return isMovingAi ? readMovingAiSymbols(text) : readTextSymbols(text, extension == ".csv");
}

Problems lossesOfWriting(const std::string& extension, const Grid& grid, const MarkedEnds& ends) {
    Problems losses;
    if (extension != ".txt") {
        if (grid.isWeighted()) {
            losses.push_back({.cause = concat("a ", extension,
                                              " file has no terrain costs, so those cells were "
                                              "written as open; a .txt file keeps them")});
        }
        if (ends.start || ends.goal) {
            losses.push_back(
                {.cause = concat("a ", extension,
                                 " file has no start or goal; a .txt file keeps them")});
        }
        return losses;
    }
    for (const auto& [name, cell] :
         {std::pair("start", ends.start), std::pair("goal", ends.goal)}) {
        if (cell && grid.contains(*cell) && grid[*cell] != openTerrain) {
            losses.push_back(
                {.cause = concat("the ", name, ", at ", *cell, ", hides ",
                                 grid.isOpen(*cell) ? concat("a cost of ", int(grid[*cell]))
                                                    : "a wall")});
        }
    }
    if (ends.start && ends.start == ends.goal) {
        losses.push_back({.cause = "the start hides the goal, which is on the same cell"});
    }
    return losses;
}

} // namespace

bool isImageMap(const FilePath& path) {
    return std::ranges::count(std::array{".png", ".pgm", ".bmp", ".jpg", ".jpeg"},
                              extensionOf(path)) > 0;
}

bool isJsonMap(const FilePath& path) {
    std::error_code ignored;
    if (extensionOf(path) != ".json" || !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    const std::string text = readTextFile(path);
    if (trimmed(text).starts_with('[')) {
        return true;
    }
    const std::optional<Value> root = parseJsonWord(text);
    return root && !root->find("format") && (root->find("layers") || isLdtk(*root));
}

MapFile::MapFile(FilePath path)
    : m_path(std::move(path)),
      m_content(inFile(toUtf8(m_path), [&] { return loadContent(m_path); })) {}

std::vector<std::string> MapFile::layers() const {
    const auto* tiled = std::get_if<TiledMap>(&m_content);
    const auto* ldtk = std::get_if<LdtkProject>(&m_content);
    return tiled ? tileLayersOf(*tiled) : ldtk ? ldtk->layerNames() : std::vector<std::string>();
}

MapOptions MapFile::suggestedOptions() const {
    MapOptions options;
    if (const auto* image = std::get_if<Image>(&m_content)) {
        options.picture = readPictureSymbols(*image, {}).suggestion;
    } else if (const auto* tiled = std::get_if<TiledMap>(&m_content)) {
        options.layer = usualLayerOf(*tiled) ? usualLayerOf(*tiled)->path : "";
    } else if (const auto* ldtk = std::get_if<LdtkProject>(&m_content)) {
        options.layer = ldtk->usualLayer();
    }
    if (const std::vector<std::string> all = layers(); options.layer.empty() && !all.empty()) {
        options.layer = all.back();
    }
    return options;
}

SymbolTable MapFile::symbols(const MapOptions& options) const {
    return inFile(toUtf8(m_path), [&] {
        if (const auto* image = std::get_if<Image>(&m_content)) {
            return readPictureSymbols(*image, options.picture).table;
        }
        if (const auto* tiled = std::get_if<TiledMap>(&m_content)) {
            return readTiledSymbols(*tiled, options.layer);
        }
        const auto* ldtk = std::get_if<LdtkProject>(&m_content);
        return ldtk ? ldtk->symbols(options.layer) : std::get<SymbolTable>(m_content);
    });
}

Map readMap(const FilePath& path, const MapOptions& options) {
    const SymbolTable table = MapFile(path).symbols(options);
    Map map = inFile(toUtf8(path), [&] { return mapOf(table, options.symbols); });
    map.warnings = asWarningsAbout(path, std::move(map.warnings));
    return map;
}

Problems asWarningsAbout(const FilePath& path, Problems problems) {
    for (Problem& problem : problems) {
        problem.severity = Severity::Warning;
        problem.file = toUtf8(path);
    }
    return problems;
}

Problems writeMap(const FilePath& path, const Grid& grid, const MarkedEnds& ends) {
    const std::string extension = path == standardOutput ? ".map" : extensionOf(path);
    if (std::ranges::count(writtenMapExtensions, extension) == 0) {
        throw Error(
            {.file = toUtf8(path), .cause = "a map can be written as .map, .txt, .csv or .png"});
    }
    writeFile(path, extension == ".map"   ? writeMovingAiMap(grid)
                    : extension == ".txt" ? writeTextMap(grid, ends)
                    : extension == ".csv" ? writeCsvMap(grid)
                                          : writePngMap(grid));
    return asWarningsAbout(path, lossesOfWriting(extension, grid, ends));
}

} // namespace shoal
