#include "geometry/mesh_reader/strict_import.h"

#include "core/error.h"
#include "core/input_file.h"
#include "core/text.h"
#include "geometry/gltf_file.h"
#include "geometry/mesh_import.h"
#include "geometry/mesh_reader/gltf_import.h"

#include <assimp/DefaultLogger.hpp>
#include <assimp/LogStream.hpp>

#include <algorithm>

namespace shoal {
namespace {

/// Refuses an OBJ file whose last line has no line end, and is a vertex or an incomplete face.
void requireWholeLastLine(std::string_view text) {
    const std::vector<std::string_view> words =
        splitWords(text.substr(text.find_last_of("\r\n") + 1));
    if (words.empty()) {
        return;
    }
    const bool isVertex = words[0] == "v" || words[0] == "vn" || words[0] == "vt";
    const bool isPartialFace =
        words[0] == "f" &&
        (words.size() < 4 || words.back().ends_with('/') ||
         std::ranges::count(words[1], '/') != std::ranges::count(words.back(), '/'));
    if (isVertex || isPartialFace) {
        throw Error({.cause = "is cut short: it ends in the middle of its vertices or of a face"});
    }
}

/// Appends a sentinel face with impossible indices to a text PLY file. assimp makes up whatever
/// such a file lacks. It reaches the sentinel only if the file holds less than its header promises,
/// and the import then fails.
std::string withSentinelFace(std::string text) {
    constexpr std::string_view noVertex = " 2147483647";
    if (!text.ends_with('\n')) {
        text += concat(noVertex, "\n");
    }
    return text.append(concat("3", noVertex, noVertex, noVertex, "\n"));
}

/// Notices assimp's warning about a text STL file that ends without "endsolid".
class EarlyEndDetector : public Assimp::LogStream {
public:
    void write(const char* message) override {
        found = found || std::string_view(message).find("unexpected EOF") != std::string_view::npos;
    }

    bool found = false;
};

std::vector<glm::vec3> importStl(const FilePath& path) {
    // The logger owns its streams, and lives until the process ends.
    auto* earlyEnd = new EarlyEndDetector;
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(earlyEnd, Assimp::Logger::Warn);
    std::vector<glm::vec3> corners = importCornersFromFile(path);
    if (earlyEnd->found) {
        throw Error({.cause = "is cut short: it does not end with \"endsolid\""});
    }
    return corners;
}

} // namespace

std::vector<glm::vec3> importWholeFile(const FilePath& path, ModelUnits units) {
    if (isGltfFile(path)) {
        return importGltf(path);
    }
    const std::string extension = extensionOf(path);
    if (extension == ".obj") {
        // assimp would take a byte-order mark for part of the first line, and lose that vertex.
        const std::string text = readTextFile(path);
        requireWholeLastLine(text);
        return importCorners(text, extension);
    }
    if (extension == ".ply") {
        std::string bytes = readFile(path);
        const std::size_t headerSize = bytes.find("end_header");
        if (headerSize == std::string::npos) {
            throw Error({.cause = "is cut short: it ends in its header"});
        }
        const bool isText = bytes.rfind("format binary", headerSize) == std::string::npos;
        return importCorners(isText ? withSentinelFace(std::move(bytes)) : bytes, extension);
    }
    return extension == ".stl" ? importStl(path) : importCornersFromFile(path, units);
}

} // namespace shoal
