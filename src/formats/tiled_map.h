#pragma once

#include "formats/map_file.h"

namespace shoal {

/// A map from the Tiled editor, whose tiles are not decoded yet.
struct TiledMap {
    /// A rectangle of a layer's tiles.
    struct Chunk {
        int line = 0;
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t width = 0;
        std::int64_t height = 0;
        /// If there is an encoding, the tiles are in `text`. Otherwise they are in `tiles`.
        std::string encoding;
        std::string compression;
        std::string text;
        std::vector<std::uint32_t> tiles;
    };
    struct Layer {
        std::string name;
        /// The layer's name with the names of its groups before it, as in "Level/Walls".
        std::string path;
        /// The kind is "tile", "object" or "image".
        std::string kind;
        std::vector<Chunk> chunks;
    };

    std::string orientation;
    bool infinite = false;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::vector<Layer> layers;
};

/// `readTiledMap` reads a .tmx (XML) or .tmj (JSON) file, and the others parse its text. All three
/// throw Error.
TiledMap readTiledMap(const FilePath& path);
TiledMap parseTmx(const std::string& text);
TiledMap parseTmj(const std::string& text);

/// Decodes a chunk into global tile ids, row by row, with the flip flags cleared.
std::vector<std::uint32_t> tilesOf(const TiledMap::Chunk& chunk);

/// Returns the layer to use if the user names none: the only tile layer, or the only one called
/// "walls" or "collision". Returns null if there is no clear choice.
const TiledMap::Layer* usualLayerOf(const TiledMap& map);
/// Makes a grid from the layer and the tiles that the options select. Throws Error.
Map wallsOf(const TiledMap& map, const MapOptions& options);

} // namespace shoal
