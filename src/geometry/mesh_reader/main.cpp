// shoal-mesh-reader converts one mesh file to triangles for the library. assimp hangs or crashes on
// many damaged files, and in this process that cannot harm the program that asked for the mesh.

#include "core/error.h"
#include "geometry/mesh_reader/protocol.h"
#include "geometry/mesh_reader/resource_limits.h"
#include "geometry/mesh_reader/strict_import.h"

#include <fstream>
#include <iostream>
#include <span>

namespace shoal {
namespace {

/// Writes under a temporary name first, so that a result is either whole or absent.
bool writeResult(const FilePath& path, std::span<const std::byte> bytes) {
    const FilePath partial = FilePath(path).replace_extension("partial");
    std::ofstream file(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (file) {
        std::filesystem::rename(partial, path);
    } else {
        std::filesystem::remove(partial);
    }
    return bool(file);
}

bool convert(const FilePath& mesh, const FilePath& folder, ModelUnits units) {
    try {
        const std::uintmax_t size = std::filesystem::file_size(mesh);
        limitResources(meshReader::processorSeconds(size), meshReader::memoryBytes(size));
        const std::vector<glm::vec3> corners = importWholeFile(mesh, units);
        if (!writeResult(folder / meshReader::cornersFile, std::as_bytes(std::span(corners)))) {
            throw Error({.cause = "cannot be read, because the temporary folder is full"});
        }
        return true;
    } catch (const Error& error) {
        writeResult(folder / meshReader::errorFile,
                    std::as_bytes(std::span(error.problem().cause)));
        return false;
    }
}

} // namespace
} // namespace shoal

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Shoal runs this program to read a mesh file.\n"
                     "Usage: shoal-mesh-reader MESH_FILE RESULT_FOLDER from-file|raw\n";
        return 2;
    }
    try {
        const bool isRaw = std::string_view(argv[3]) == shoal::meshReader::rawUnits;
        return shoal::convert(argv[1], argv[2],
                              isRaw ? shoal::ModelUnits::Raw : shoal::ModelUnits::FromFile)
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
