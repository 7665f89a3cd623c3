#include "formats/maps/ldtk_map.h"

#include "core/input_file.h"
#include "core/text.h"
#include "formats/maps/tile_layers.h"
#include "scene/json.h"

#include <algorithm>

namespace shoal {
namespace {

Value layersOfLevel(const Value& level, const FilePath& project) {
    const std::string& external = level["externalRelPath"].text();
    if (level["layerInstances"].is(Value::Kind::List) || external.empty()) {
        return level["layerInstances"];
    }
    const FilePath file = project.parent_path() / pathFromUtf8(external);
    if (extensionOf(file) != ".ldtkl") {
        throw Error(
            {.line = level.line(),
             .cause = concat("a level's file must end in .ldtkl, found ", inQuotes(external))});
    }
    Problems ignored;
    return inFile(toUtf8(file),
                  [&] { return readJson(readTextFile(file), ignored)["layerInstances"]; });
}

} // namespace

LdtkProject::LdtkProject(const Value& root, const FilePath& path) {
    // A project has levels of its own or in worlds, and a .ldtkl file is a single level.
    Value::Items levels = root.find("layerInstances") ? Value::Items{root} : root["levels"].items();
    for (const Value& world : root["worlds"].items()) {
        std::ranges::copy(world["levels"].items(), std::back_inserter(levels));
    }
    if (levels.empty()) {
        throw Error({.cause = "it is not an LDtk project, because it has no level"});
    }
    for (const Value& level : levels) {
        const bool isFirst = m_levelCount++ == 0;
        const std::string& levelName = level["identifier"].text();
        for (const Value instances = layersOfLevel(level, path);
             const Value& instance : instances.items()) {
            if (const std::string& name = instance["__identifier"].text();
                instance["__type"].text() == "IntGrid") {
                m_layers.push_back(
                    {isFirst ? name : concat(levelName, "/", name), levelName, isFirst, instance});
            }
        }
    }
}

std::vector<std::string> LdtkProject::layerNames() const {
    std::vector<std::string> names(m_layers.size());
    std::ranges::transform(m_layers, names.begin(), &Layer::name);
    return names;
}

std::string LdtkProject::usualLayer() const {
    return std::ranges::count(m_layers, true, &Layer::isInFirstLevel) == 1 ? m_layers.front().name
                                                                           : "";
}

SymbolTable LdtkProject::symbols(const std::string& name) const {
    const std::string wanted = lowerCase(name.empty() ? usualLayer() : name);
    const auto layer = std::ranges::find_if(m_layers, [&](const Layer& each) {
        return lowerCase(each.name) == wanted ||
               lowerCase(concat(each.level, "/", each.name)) == wanted;
    });
    if (layer == m_layers.end()) {
        throw Error({.cause = concat(name.empty() ? "it is not clear which layer holds the walls"
                                                  : "no IntGrid layer is called " + inQuotes(name),
                                     "; ",
                                     m_layers.empty() ? "the project has no IntGrid layer"
                                                      : layerChoiceHint(layerNames()))});
    }
    const Value& instance = layer->instance;
    const std::int64_t width = wholeNumberOf(instance["__cWid"], "__cWid");
    const std::int64_t height = wholeNumberOf(instance["__cHei"], "__cHei");
    requireMapSize(width, height, instance.line());
    const Value::Items& values = instance["intGridCsv"].items();
    if (std::ssize(values) != width * height) {
        throw Error({.line = instance.line(),
                     .cause = concat("the layer's intGridCsv has ", values.size(),
                                     " values, but the layer is ", width, " x ", height)});
    }
    TileGrid tiles{int(width), int(height)};
    for (std::size_t i = 0; i < values.size(); ++i) {
        tiles.set({int(i % width), int(i / width)}, wholeNumberOf(values[i], "a value"));
    }
    SymbolTable table = std::move(tiles).table();
    if (name.empty() && m_levelCount > 1) {
        table.warnings.push_back(
            {.cause = concat("only the first of its ", m_levelCount,
                             " levels is read; --layer LEVEL/LAYER reads another")});
    }
    return table;
}

} // namespace shoal
