#include "core/text.h"
#include "formats/maps/tiled_map.h"

#include <QByteArray>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace shoal {
namespace {

constexpr std::uint32_t idBits = 0x0FFFFFFF;

[[noreturn]] void refuseChunk(const TiledMap::Chunk& chunk, const std::string& cause) {
    throw Error({.line = chunk.line, .cause = cause});
}

/// Decodes and decompresses base64 tile data. The output is limited to `count` tiles, whatever size
/// the data claims.
std::vector<std::uint32_t> decodeBase64Tiles(const TiledMap::Chunk& chunk, std::size_t count) {
    QByteArray text = QByteArray::fromStdString(chunk.text);
    text.removeIf([](char letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    });
    auto bytes = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        refuseChunk(chunk, "the layer's data is not base64");
    }
    std::vector<std::uint32_t> tiles(count);
    const std::size_t capacity = count * sizeof(std::uint32_t);
    std::size_t size = bytes.decoded.size();
    if (chunk.compression == "zstd") {
        size = ZSTD_decompress(tiles.data(), capacity, bytes.decoded.constData(), size);
    } else if (chunk.compression == "zlib" || chunk.compression == "gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.decoded.data()),
                        .avail_in = uInt(size)};
        stream.next_out = reinterpret_cast<Bytef*>(tiles.data());
        stream.avail_out = uInt(capacity);
        size = inflateInit2(&stream, eitherHeader) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END
                   ? stream.total_out
                   : 0;
        inflateEnd(&stream);
    } else if (chunk.compression.empty()) {
        std::memcpy(tiles.data(), bytes.decoded.constData(), std::min(size, capacity));
    } else {
        refuseChunk(chunk, concat("the compression must be zlib, gzip or zstd, found ",
                                  inQuotes(chunk.compression)));
    }
    if (size != capacity) {
        refuseChunk(chunk, concat("the layer's data is damaged, or does not hold ", chunk.width,
                                  " x ", chunk.height, " tiles"));
    }
    qFromLittleEndian<std::uint32_t>(tiles.data(), qsizetype(count), tiles.data());
    return tiles;
}

std::vector<std::uint32_t> parseCsvTiles(const TiledMap::Chunk& chunk) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = chunk.text;
    std::vector<std::uint32_t> tiles;
    for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const std::string_view word =
            text.substr(begin, text.find_first_of(separators, begin) - begin);
        const std::optional<std::int64_t> id = parseWholeNumber(word);
        if (!id || *id < 0 || *id > 0xFFFFFFFF) {
            refuseChunk(chunk,
                        concat("a tile must be a whole number from 0, found ", inQuotes(word)));
        }
        tiles.push_back(std::uint32_t(*id));
        begin = text.find_first_not_of(separators, begin + word.size());
    }
    return tiles;
}

} // namespace

std::vector<std::uint32_t> tilesOf(const TiledMap::Chunk& chunk) {
    requireMapSize(chunk.width, chunk.height, chunk.line);
    const auto count = std::size_t(chunk.width * chunk.height);
    if (!chunk.encoding.empty() && chunk.encoding != "csv" && chunk.encoding != "base64") {
        refuseChunk(chunk,
                    concat("the encoding must be csv or base64, found ", inQuotes(chunk.encoding)));
    }
    std::vector<std::uint32_t> tiles = chunk.encoding == "base64" ? decodeBase64Tiles(chunk, count)
                                       : chunk.encoding == "csv"  ? parseCsvTiles(chunk)
                                                                  : chunk.tiles;
    if (tiles.size() != count) {
        refuseChunk(chunk, concat("the layer has ", tiles.size(), " tiles here, but is ",
                                  chunk.width, " x ", chunk.height));
    }
    for (std::uint32_t& tile : tiles) {
        tile &= idBits;
    }
    return tiles;
}

} // namespace shoal
