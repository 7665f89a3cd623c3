#include "core/limits.h"
#include "core/text.h"
#include "formats/maps/tile_layers.h"
#include "formats/maps/tiled_map.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

using Layer = TiledMap::Layer;
using Layers = std::vector<const Layer*>;

template <class Predicate>
Layers findLayers(const TiledMap& map, Predicate matches) {
    Layers found;
    for (const Layer& layer : map.layers) {
        if (matches(layer)) {
            found.push_back(&layer);
        }
    }
    return found;
}

bool hasTiles(const Layer& layer) {
    return layer.kind == "tile";
}

bool isNamedForWalls(const Layer& layer) {
    const std::string name = lowerCase(trimmed(layer.name));
    return name == "collision" || name == "collisions" || name == "walls";
}

std::string notATileLayerMessage(const Layer& layer) {
    return concat(inQuotes(layer.path), " is an ", layer.kind,
                  " layer, and walls are read only from a tile layer");
}

const Layer& chosenLayer(const TiledMap& map, const std::string& name) {
    if (const Layer* usual = name.empty() ? usualLayerOf(map) : nullptr) {
        return *usual;
    }
    Layers named = findLayers(map, [&](const Layer& layer) {
        return name.empty() ? isNamedForWalls(layer) : layer.path == name;
    });
    if (named.empty() && !name.empty()) {
        named = findLayers(
            map, [&](const Layer& layer) { return lowerCase(layer.name) == lowerCase(name); });
    }
    Layers tiled = named;
    std::erase_if(tiled, [](const Layer* layer) { return !hasTiles(*layer); });
    if (tiled.size() == 1) {
        return *tiled.front();
    }
    const std::string cause = tiled.empty() && !named.empty() ? notATileLayerMessage(*named.front())
                              : name.empty()
                                  ? "it is not clear which layer holds the walls"
                                  : concat(named.empty() ? "no layer is" : "several layers are",
                                           " called ", inQuotes(name));
    const std::vector<std::string> choices = tileLayersOf(map);
    throw Error({.cause = concat(cause, "; ",
                                 choices.empty() ? "the map has no tile layer"
                                                 : layerChoiceHint(choices))});
}

/// Returns a layer's offset in whole tiles.
Cell shiftOf(const Layer& layer, const TiledMap& map) {
    const auto tiles = [](double pixels, double tile) {
        constexpr double farOutside = 2.0 * limits::gridSide;
        return tile > 0 ? int(std::round(std::clamp(pixels / tile, -farOutside, farOutside))) : 0;
    };
    return {tiles(layer.offset.x, map.tileSize.x), tiles(layer.offset.y, map.tileSize.y)};
}

/// Returns the rectangle of the map's cells. An infinite map's is the box round its shifted chunks.
TiledMap::Chunk extentOf(const TiledMap& map) {
    if (!map.infinite) {
        return {.width = map.width, .height = map.height};
    }
    std::optional<TiledMap::Chunk> all;
    for (const Layer& layer : map.layers) {
        const Cell shift = shiftOf(layer, map);
        for (const TiledMap::Chunk& chunk : layer.chunks) {
            const std::int64_t x = chunk.x + shift.x;
            const std::int64_t y = chunk.y + shift.y;
            const TiledMap::Chunk soFar = all.value_or(TiledMap::Chunk{.x = x, .y = y});
            all = {.x = std::min(soFar.x, x), .y = std::min(soFar.y, y)};
            all->width = std::max(soFar.x + soFar.width, x + chunk.width) - all->x;
            all->height = std::max(soFar.y + soFar.height, y + chunk.height) - all->y;
        }
    }
    if (!all) {
        throw Error({.cause = "the map has no tiles"});
    }
    return *all;
}

} // namespace

const Layer* usualLayerOf(const TiledMap& map) {
    Layers layers = findLayers(map, hasTiles);
    if (layers.size() > 1) {
        std::erase_if(layers, [](const Layer* layer) { return !isNamedForWalls(*layer); });
    }
    return layers.size() == 1 ? layers.front() : nullptr;
}

std::vector<std::string> tileLayersOf(const TiledMap& map) {
    std::vector<std::string> paths;
    for (const Layer* layer : findLayers(map, hasTiles)) {
        paths.push_back(layer->path);
    }
    return paths;
}

SymbolTable readTiledSymbols(const TiledMap& map, const std::string& layerName) {
    const Layer& layer = chosenLayer(map, layerName);
    const TiledMap::Chunk extent = extentOf(map);
    requireMapSize(extent.width, extent.height);
    const Cell shift = shiftOf(layer, map);
    TileGrid grid(int(extent.width), int(extent.height));
    std::int64_t covered = 0;
    std::size_t lost = 0;
    for (const TiledMap::Chunk& chunk : layer.chunks) {
        const std::vector<std::uint32_t> tiles = tilesOf(chunk);
        covered += std::ssize(tiles);
        if (covered > extent.width * extent.height ||
            (!map.infinite && (chunk.x < 0 || chunk.y < 0 || chunk.x + chunk.width > extent.width ||
                               chunk.y + chunk.height > extent.height))) {
            throw Error(
                {.line = chunk.line, .cause = "the layer's tiles overlap, or lie outside the map"});
        }
        const Cell corner{int(chunk.x + shift.x - extent.x), int(chunk.y + shift.y - extent.y)};
        for (std::int64_t i = 0; i < std::ssize(tiles); ++i) {
            if (const Cell cell = corner + Cell{int(i % chunk.width), int(i / chunk.width)};
                grid.contains(cell)) {
                grid.set(cell, tiles[i]);
            } else {
                lost += tiles[i] != 0 ? 1 : 0;
            }
        }
    }
    SymbolTable table = std::move(grid).table();
    if (Vec2(shift.x, shift.y) * map.tileSize != layer.offset) {
        table.warnings.push_back(
            {.cause = concat("the layer's offset of ", layer.offset.x, ",", layer.offset.y,
                             " pixels is rounded to ", shift, " whole tiles")});
    }
    if (lost > 0) {
        table.warnings.push_back(
            {.cause = concat("the layer's offset moves ", lost, " of its tiles off the map")});
    }
    if (std::ranges::any_of(map.layers, [](const Layer& other) {
            return other.kind == "object" && !isNamedForWalls(other);
        })) {
        table.warnings.push_back(
            {.cause =
                 "its objects are not read, so none of them is a wall, the start or the goal"});
    }
    const Layers others = findLayers(
        map, [](const Layer& other) { return other.kind == "object" && isNamedForWalls(other); });
    if (!others.empty() && layerName.empty()) {
        table.warnings.push_back({.cause = notATileLayerMessage(*others.front())});
    }
    return table;
}

} // namespace shoal
