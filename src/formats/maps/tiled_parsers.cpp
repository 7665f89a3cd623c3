#include "core/limits.h"
#include "core/text.h"
#include "formats/maps/tile_layers.h"
#include "formats/maps/tiled_map.h"

#include <QXmlStreamReader>

namespace shoal {
namespace {

constexpr double maxTileId = 0xFFFFFFFF;

void requireOrthogonal(const std::string& orientation) {
    if (orientation != "orthogonal" && !orientation.empty()) {
        throw Error({.cause = concat("the map is ", inQuotes(orientation),
                                     ", and only an orthogonal one can be read")});
    }
}

class TmxParser {
public:
    explicit TmxParser(const std::string& text) : m_xml(QString::fromStdString(text)) {}

    TiledMap parse() {
        if (m_xml.readNextStartElement() && m_xml.name() != u"map") {
            refuse(concat("it is not a Tiled map: it begins with ",
                          inQuotes(m_xml.name().toString().toStdString())));
        }
        if (!m_xml.hasError()) {
            requireOrthogonal(text("orientation"));
            m_map = {text("infinite") == "1", integer("width"), integer("height"),
                     Vec2(number("tilewidth"), number("tileheight"))};
            readLayers("", Vec2(0), 0);
        }
        if (m_xml.hasError()) {
            refuse("it is not sound XML: " + m_xml.errorString().toStdString());
        }
        return std::move(m_map);
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw Error({.line = int(m_xml.lineNumber()), .cause = cause});
    }

    std::string text(const char* key) const {
        return m_xml.attributes().value(key).toString().toStdString();
    }

    std::int64_t integer(const char* key) const {
        const std::optional<std::int64_t> number =
            text(key).empty() ? 0 : parseWholeNumber(text(key));
        if (!number || std::abs(double(*number)) > maxTileId) {
            refuse(concat(key, " must be a whole number, found ", inQuotes(text(key))));
        }
        return *number;
    }

    double number(const char* key) const {
        const std::optional<double> value = text(key).empty() ? 0 : parseNumber(text(key));
        if (!value) {
            refuse(concat(key, " must be a number, found ", inQuotes(text(key))));
        }
        return *value;
    }

    void readLayers(const std::string& groups, const Vec2& groupOffset, int depth) {
        if (depth > limits::groupDepth) {
            refuse(concat("groups may be at most ", limits::groupDepth, " deep"));
        }
        while (m_xml.readNextStartElement()) {
            const std::string name = text("name");
            const Vec2 offset = groupOffset + Vec2(number("offsetx"), number("offsety"));
            if (m_xml.name() == u"group") {
                readLayers(concat(groups, name, "/"), offset, depth + 1);
            } else if (m_xml.name() == u"layer") {
                m_map.layers.push_back({name, groups + name, "tile", offset});
                readLayer();
            } else {
                if (m_xml.name() == u"objectgroup" || m_xml.name() == u"imagelayer") {
                    m_map.layers.push_back(
                        {name, groups + name, m_xml.name() == u"objectgroup" ? "object" : "image"});
                }
                m_xml.skipCurrentElement();
            }
        }
    }

    void readLayer() {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"data") {
                readChunk({.line = int(m_xml.lineNumber()),
                           .width = m_map.width,
                           .height = m_map.height,
                           .encoding = text("encoding"),
                           .compression = text("compression")},
                          true);
            } else {
                m_xml.skipCurrentElement();
            }
        }
    }

    void readChunk(TiledMap::Chunk chunk, bool isWholeLayer) {
        for (m_xml.readNext(); !m_xml.isEndElement() && !m_xml.atEnd(); m_xml.readNext()) {
            if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                chunk.text += m_xml.text().toUtf8().toStdString();
            } else if (m_xml.isStartElement() && isWholeLayer && m_xml.name() == u"chunk") {
                readChunk({int(m_xml.lineNumber()), integer("x"), integer("y"), integer("width"),
                           integer("height"), chunk.encoding, chunk.compression},
                          false);
            } else if (m_xml.isStartElement()) {
                chunk.tiles.push_back(std::uint32_t(integer("gid")));
                m_xml.skipCurrentElement();
            }
        }
        if (isWholeLayer != m_map.infinite) {
            m_map.layers.back().chunks.push_back(std::move(chunk));
        }
    }

    QXmlStreamReader m_xml;
    TiledMap m_map;
};

TiledMap::Chunk chunkOf(const Value& record, const Value& layer) {
    TiledMap::Chunk chunk{.line = record.line(),
                          .width = wholeNumberOf(record["width"], "width"),
                          .height = wholeNumberOf(record["height"], "height")};
    if (record["data"].is(Value::Kind::Text)) {
        chunk.encoding = layer["encoding"].text();
        chunk.compression = layer["compression"].text();
        chunk.text = record["data"].text();
    }
    for (const Value& tile : record["data"].items()) {
        chunk.tiles.push_back(std::uint32_t(wholeNumberOf(tile, "a tile")));
    }
    return chunk;
}

void addLayers(const Value& layers, const std::string& groups, const Vec2& groupOffset,
               TiledMap& map) {
    for (const Value& layer : layers.items()) {
        const std::string& name = layer["name"].text();
        const std::string& type = layer["type"].text();
        const Vec2 offset =
            groupOffset + Vec2(layer["offsetx"].number(), layer["offsety"].number());
        if (type == "group") {
            addLayers(layer["layers"], concat(groups, name, "/"), offset, map);
            continue;
        }
        TiledMap::Layer added{name, groups + name,
                              type == "tilelayer"    ? "tile"
                              : type == "imagelayer" ? "image"
                                                     : "object",
                              offset};
        for (const Value& record : layer["chunks"].items()) {
            added.chunks.push_back(chunkOf(record, layer));
            added.chunks.back().x = wholeNumberOf(record["x"], "x");
            added.chunks.back().y = wholeNumberOf(record["y"], "y");
        }
        if (layer.find("data")) {
            added.chunks.push_back(chunkOf(
                layer.find("width") ? layer
                                    : layer.with("width", map.width).with("height", map.height),
                layer));
        }
        map.layers.push_back(std::move(added));
    }
}

} // namespace

TiledMap parseTmx(const std::string& text) {
    return TmxParser(text).parse();
}

TiledMap parseTiledJson(const Value& root) {
    if (!root.find("layers")) {
        throw Error({.cause = "it is not a Tiled map, because it has no key \"layers\""});
    }
    requireOrthogonal(root["orientation"].text());
    TiledMap map{root["infinite"].flag(), wholeNumberOf(root["width"], "width"),
                 wholeNumberOf(root["height"], "height"),
                 Vec2(root["tilewidth"].number(), root["tileheight"].number())};
    addLayers(root["layers"], "", Vec2(0), map);
    return map;
}

} // namespace shoal
