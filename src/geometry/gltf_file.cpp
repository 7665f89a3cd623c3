#include "geometry/gltf_file.h"

#include "core/error.h"
#include "core/input_file.h"
#include "core/text.h"
#include "core/text_encoding.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <charconv>
#include <cstring>

namespace shoal {
namespace {

[[noreturn]] void refuseDamagedGltf(std::string_view detail) {
    throw Error({.cause = concat("is damaged or cut short: ", detail)});
}

/// Removes `count` bytes from the front of a .glb file, and returns them.
std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) {
        refuseDamagedGltf("it ends within a chunk");
    }
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
}

std::uint32_t takeUint32(std::string_view& bytes) {
    std::uint32_t number = 0;
    std::memcpy(&number, takeBytes(bytes, sizeof number).data(), sizeof number);
    return number;
}

/// A chunk is its length, four bytes that name its type, and its data.
std::string_view takeChunk(std::string_view& bytes) {
    const std::uint32_t length = takeUint32(bytes);
    takeUint32(bytes);
    return takeBytes(bytes, length);
}

std::string decodeBase64(std::string_view text) {
    namespace iterators = boost::archive::iterators;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    text = text.substr(0, text.find('='));
    std::string bytes;
    try {
        std::copy_n(Decoder(text.data()), text.size() * 3 / 4, std::back_inserter(bytes));
    } catch (const iterators::dataflow_exception&) {
        refuseDamagedGltf("a buffer is not base64");
    }
    return bytes;
}

/// Turns a URI such as "my%20level.bin" into a file name.
FilePath pathOfUri(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const bool isEscape =
            uri[i] == '%' && i + 2 < uri.size() &&
            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
        name += isEscape ? char(byte) : uri[i];
        i += isEscape ? 2 : 0;
    }
    return pathFromUtf8(name);
}

std::string uriOf(const nlohmann::json& buffer) {
    const auto uri = buffer.find("uri");
    return uri != buffer.end() && uri->is_string() ? uri->get<std::string>() : "";
}

} // namespace

bool isGltfFile(const FilePath& path) {
    return extensionOf(path) == ".gltf" || extensionOf(path) == ".glb";
}

GltfFile::GltfFile(const FilePath& path) : m_folder(path.parent_path()) {
    const std::string contents = readFile(path);
    std::string_view text = contents;
    if (text.starts_with("glTF")) {
        std::string_view rest = text.substr(4);
        if (takeUint32(rest) != 2) {
            return;
        }
        takeUint32(rest);
        text = takeChunk(rest);
        m_binaryChunk = rest.empty() ? "" : takeChunk(rest);
    }
    m_json =
        nlohmann::json::parse(decodeText(std::string(text)), nullptr, /*allow_exceptions=*/false);
    if (!m_json.is_object()) {
        refuseDamagedGltf("its JSON does not parse");
    }
}

bool GltfFile::isVersion2() const {
    const nlohmann::json::json_pointer version("/asset/version");
    return m_json.contains(version) && m_json[version].is_string() &&
           m_json[version].get<std::string>().starts_with('2');
}

std::vector<FilePath> GltfFile::bufferFiles() const {
    std::vector<FilePath> files;
    if (const auto buffers = m_json.find("buffers"); buffers != m_json.end()) {
        for (const nlohmann::json& buffer : *buffers) {
            if (const std::string uri = uriOf(buffer); !uri.empty() && !uri.starts_with("data:")) {
                files.push_back(m_folder / pathOfUri(uri));
            }
        }
    }
    return files;
}

std::string GltfFile::loadBuffer(std::size_t index) const {
    const std::string uri = uriOf(m_json.at("buffers").at(index));
    if (uri.empty()) {
        return m_binaryChunk;
    }
    if (uri.starts_with("data:")) {
        return decodeBase64(std::string_view(uri).substr(uri.find(',') + 1));
    }
    try {
        return readFile(m_folder / pathOfUri(uri));
    } catch (const Error& error) {
        throw Error({.cause = concat("needs the file ", inQuotes(toUtf8(pathOfUri(uri))),
                                     ", which ", error.problem().cause)});
    }
}

} // namespace shoal
