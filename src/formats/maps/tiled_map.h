#pragma once

#include "core/vectors.h"
#include "formats/maps/symbol_table.h"
#include "scene/value.h"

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
        /// How far the layer is shifted, with its groups, in pixels.
        Vec2 offset{0};
        std::vector<Chunk> chunks;
    };

    bool infinite = false;
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// The size of a tile, in pixels.
    Vec2 tileSize{0};
    std::vector<Layer> layers;
};

/// These parse Tiled's XML and its JSON. Both throw Error, also for a map that is not orthogonal.
TiledMap parseTmx(const std::string& text);
TiledMap parseTiledJson(const Value& root);

/// Decodes a chunk into global tile ids, row by row, with the flip flags cleared.
std::vector<std::uint32_t> tilesOf(const TiledMap::Chunk& chunk);

/// Returns the layer to use if the user names none: the only tile layer, or the only one called
/// "walls" or "collision". Returns null if there is no clear choice.
const TiledMap::Layer* usualLayerOf(const TiledMap& map);
/// Returns the paths of the layers that hold tiles.
std::vector<std::string> tileLayersOf(const TiledMap& map);
/// Reads the global tile ids of the layer with that name or path. An empty name stands for the
/// usual layer. Throws Error.
SymbolTable readTiledSymbols(const TiledMap& map, const std::string& layerName);

} // namespace shoal
