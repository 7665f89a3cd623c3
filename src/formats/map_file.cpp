#include "formats/map_file.h"

#include "core/input_file.h"
#include "core/limits.h"
#include "core/text.h"
#include "formats/image_map.h"
#include "formats/moving_ai_map.h"
#include "formats/output_file.h"
#include "formats/ros_map.h"
#include "formats/text_maps.h"
#include "formats/tiled_map.h"

#include <algorithm>

namespace shoal {
namespace {

Map readByExtension(const FilePath& path, const MapOptions& options) {
    const std::string extension = extensionOf(path);
    if (isImageMap(path)) {
        return {thresholded(readGreyImage(path), options.threshold)};
    }
    if (isTiledMap(path)) {
        return wallsOf(readTiledMap(path), options);
    }
    const std::string text = readTextFile(path);
    if (text.find_first_not_of("\r\n") == std::string::npos) {
        throw Error({.cause = "the file is empty"});
    }
    if (extension == ".yaml" || extension == ".yml") {
        return readRosMap(text, path);
    }
    if (extension == ".csv") {
        return {readCsvMap(text)};
    }
    const bool hasHeader = lowerCase(trimmed(text).substr(0, 5)) == "type ";
    return {extension == ".txt" && !hasHeader ? readTextMap(text) : readMovingAiMap(text)};
}

} // namespace

bool isImageMap(const FilePath& path) {
    return std::ranges::count(std::array{".png", ".pgm", ".bmp", ".jpg", ".jpeg"},
                              extensionOf(path)) > 0;
}

bool isTiledMap(const FilePath& path) {
    return extensionOf(path) == ".tmx" || extensionOf(path) == ".tmj";
}

Map readMap(const FilePath& path, const MapOptions& options) {
    Map map = inFile(toUtf8(path), [&] { return readByExtension(path, options); });
    for (Problem& warning : map.warnings) {
        warning.severity = Severity::Warning;
        warning.file = toUtf8(path);
    }
    return map;
}

Problems writeMap(const FilePath& path, const Grid& grid) {
    const std::string extension = path == standardOutput ? ".map" : extensionOf(path);
    if (std::ranges::count(writtenMapExtensions, extension) == 0) {
        throw Error(
            {.file = toUtf8(path), .cause = "a map can be written as .map, .txt, .csv or .png"});
    }
    writeFile(path, extension == ".map"   ? writeMovingAiMap(grid)
                    : extension == ".txt" ? writeTextMap(grid)
                    : extension == ".csv" ? writeCsvMap(grid)
                                          : writePngMap(grid));
    if (extension == ".txt" || !grid.isWeighted()) {
        return {};
    }
    return {{.severity = Severity::Warning,
             .file = toUtf8(path),
             .cause = concat("a ", extension,
                             " file has no terrain costs, so those cells were written as open; a "
                             ".txt file keeps them")}};
}

void requireMapSize(std::int64_t width, std::int64_t height, int line) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::gridSide) {
        throw Error({.line = line,
                     .cause = concat("a map may be from 1 to ", limits::gridSide,
                                     " cells each way, found ", width, " x ", height)});
    }
}

} // namespace shoal
