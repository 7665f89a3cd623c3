#include "geometry/mesh_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "geometry/gltf_file.h"
#include "geometry/mesh_import.h"
#include "geometry/mesh_reader_process.h"

#include <fstream>

namespace shoal {

TriangleMesh readTrustedObj(std::string_view text) {
    return welded(importCorners(text, ".obj"));
}

TriangleMesh readMeshFile(const FilePath& path, const Progress& progress, ModelUnits units) {
    std::error_code failure;
    if (!std::filesystem::is_regular_file(path, failure)) {
        throw Error(
            {.cause = std::filesystem::exists(path, failure) ? "is not a file" : "was not found"});
    }
    if (!std::ifstream(path)) {
        throw Error({.cause = "cannot be read"});
    }
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (size == 0) {
        throw Error({.cause = "is empty"});
    }
    if (size > limits::fileBytes) {
        throw Error({.cause = concat("is larger than ", limits::fileBytes >> 20, " MiB")});
    }
    TriangleMesh mesh = welded(runMeshReader(path, size, units, progress));
    if (mesh.triangles.empty()) {
        throw Error({.cause = "holds no triangles"});
    }
    return mesh;
}

std::vector<FilePath> filesOfModel(const FilePath& path) {
    std::vector<FilePath> files =
        isGltfFile(path) ? GltfFile(path).bufferFiles() : std::vector<FilePath>();
    files.insert(files.begin(), path);
    return files;
}

} // namespace shoal
