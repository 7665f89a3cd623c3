#pragma once

#include "core/paths.h"

#include <nlohmann/json.hpp>

namespace shoal {

bool isGltfFile(const FilePath& path);

/// The JSON and the buffers of a .gltf or .glb file. Every failure throws an Error whose cause is
/// meant to follow the file's name.
class GltfFile {
public:
    explicit GltfFile(const FilePath& path);

    /// Whether it is of glTF 2, for which alone the other functions hold.
    bool isVersion2() const;
    const nlohmann::json& json() const { return m_json; }

    /// Returns the files beside it that hold its buffers.
    std::vector<FilePath> bufferFiles() const;
    /// Loads the bytes of a buffer, which may be in the file itself or in one beside it.
    std::string loadBuffer(std::size_t index) const;

private:
    FilePath m_folder;
    nlohmann::json m_json;
    /// The binary chunk of a .glb file.
    std::string m_binaryChunk;
};

} // namespace shoal
