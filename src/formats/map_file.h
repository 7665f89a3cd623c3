#pragma once

#include "core/error.h"
#include "core/paths.h"
#include "search/grid.h"

#include <array>

namespace shoal {

inline constexpr std::array<std::string_view, 12> mapExtensions{".map",  ".txt", ".csv", ".png",
                                                                ".pgm",  ".bmp", ".jpg", ".jpeg",
                                                                ".yaml", ".yml", ".tmx", ".tmj"};
inline constexpr std::array<std::string_view, 4> writtenMapExtensions{".map", ".txt", ".csv",
                                                                      ".png"};

struct MapOptions {
    /// For a Tiled map, these are the layer that holds the walls and the ids of its wall tiles,
    /// such as "1,5-9".
    std::string layer;
    std::string wallTiles;
    /// In an image, a grey level below this is a wall.
    int threshold = 128;
};

struct Map {
    Grid grid;
    /// The side of a cell, in metres.
    double cellSize = 1;
    Problems warnings;
    /// The image file that a ROS map refers to. It is empty for other formats.
    FilePath image;
};

bool isImageMap(const FilePath& path);
bool isTiledMap(const FilePath& path);

/// Reads a map in the format that its extension names. Throws an Error that names the file.
Map readMap(const FilePath& path, const MapOptions& options = {});

/// Writes a map atomically, in the format that its extension names. Returns a warning if that
/// format cannot hold the grid's terrain costs.
Problems writeMap(const FilePath& path, const Grid& grid);

/// Throws Error unless each side is from 1 to limits::gridSide.
void requireMapSize(std::int64_t width, std::int64_t height, int line = 0);

} // namespace shoal
