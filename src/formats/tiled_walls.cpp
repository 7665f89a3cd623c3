#include "core/text.h"
#include "formats/tiled_map.h"

#include <algorithm>
#include <set>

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

std::string layerChoiceHint(const TiledMap& map) {
    constexpr std::size_t maxListed = 30;
    std::vector<std::string> paths;
    for (const Layer* layer : findLayers(map, hasTiles)) {
        paths.push_back(inQuotes(layer->path));
    }
    paths.resize(std::min(paths.size(), maxListed));
    return paths.empty() ? "the map has no tile layer"
                         : "choose " + alternatives(paths) + " with --layer";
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
    throw Error({.cause = concat(cause, "; ", layerChoiceHint(map))});
}

using Ranges = std::vector<std::pair<std::int64_t, std::int64_t>>;

/// Parses tile ids such as "1,5-9" or "1 5..9". Empty text selects every tile.
Ranges parseIds(std::string text) {
    std::ranges::replace(text, ',', ' ');
    Ranges ranges;
    for (const std::string_view word : splitWords(text)) {
        const auto first = parseWholeNumber(word.substr(0, word.find_first_of("-.")));
        const auto last = parseWholeNumber(word.substr(word.find_last_of("-.") + 1));
        if (!first || !last || *last < *first) {
            throw Error(
                {.place = "--wall-tiles",
                 .cause = concat("must be tile ids such as 1,5-9, found ", inQuotes(word))});
        }
        ranges.emplace_back(*first, *last);
    }
    return ranges.empty() ? Ranges{{1, 0xFFFFFFFF}} : ranges;
}

TiledMap::Chunk extentOf(const TiledMap& map) {
    if (!map.infinite) {
        return {.width = map.width, .height = map.height};
    }
    std::optional<TiledMap::Chunk> all;
    for (const Layer& layer : map.layers) {
        for (const TiledMap::Chunk& chunk : layer.chunks) {
            const TiledMap::Chunk soFar = all.value_or(TiledMap::Chunk{.x = chunk.x, .y = chunk.y});
            all = {.x = std::min(soFar.x, chunk.x), .y = std::min(soFar.y, chunk.y)};
            all->width = std::max(soFar.x + soFar.width, chunk.x + chunk.width) - all->x;
            all->height = std::max(soFar.y + soFar.height, chunk.y + chunk.height) - all->y;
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

Map wallsOf(const TiledMap& map, const MapOptions& options) {
    constexpr std::size_t maxListed = 12;
    const Layer& layer = chosenLayer(map, options.layer);
    const Ranges walls = parseIds(options.wallTiles);
    const TiledMap::Chunk extent = extentOf(map);
    requireMapSize(extent.width, extent.height);
    Map result{Grid(int(extent.width), int(extent.height))};
    std::set<std::uint32_t> ids;
    std::size_t covered = 0;
    for (const TiledMap::Chunk& chunk : layer.chunks) {
        const std::vector<std::uint32_t> tiles = tilesOf(chunk);
        covered += tiles.size();
        if (covered > result.grid.cells().size() || chunk.x < extent.x || chunk.y < extent.y ||
            chunk.x + chunk.width > extent.x + extent.width ||
            chunk.y + chunk.height > extent.y + extent.height) {
            throw Error(
                {.line = chunk.line, .cause = "the layer's tiles overlap, or lie outside the map"});
        }
        for (std::int64_t i = 0; i < std::ssize(tiles); ++i) {
            if (std::ranges::any_of(walls, [id = tiles[i]](const auto& range) {
                    return id >= range.first && id <= range.second;
                })) {
                result.grid[{int(chunk.x - extent.x + i % chunk.width),
                             int(chunk.y - extent.y + i / chunk.width)}] = wallTerrain;
            }
            if (ids.size() < maxListed) {
                ids.insert(tiles[i]);
            }
        }
    }
    const Layers others = findLayers(
        map, [](const Layer& other) { return other.kind == "object" && isNamedForWalls(other); });
    if (!others.empty() && options.layer.empty()) {
        result.warnings.push_back({.cause = notATileLayerMessage(*others.front())});
    }
    if (std::ranges::count(result.grid.cells(), openTerrain) == 0) {
        std::string listed;
        for (const std::uint32_t id : ids) {
            listed += concat(listed.empty() ? "" : ", ", id);
        }
        throw Error(
            {.cause = concat(result.warnings.empty() ? "" : result.warnings.front().cause + "; ",
                             "every cell of the layer ", inQuotes(layer.path),
                             " is a wall. Say which of its tiles (", listed,
                             ") are walls with --wall-tiles")});
    }
    return result;
}

} // namespace shoal
