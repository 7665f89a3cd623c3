#pragma once

#include "geometry/gltf_file.h"

#include <map>

namespace shoal {

/// Unpacks the accessors of a glTF file: arrays of integers or floats, which may be interleaved,
/// normalised or sparse. Bad data throws Error or one of nlohmann::json's exceptions.
class GltfAccessors {
public:
    explicit GltfAccessors(const GltfFile& file) : m_file(file) {}

    /// Returns the numbers of an accessor whose elements must have that many components.
    const std::vector<double>& numbersOf(std::size_t index, std::size_t components);

private:
    /// Reads `count` elements through a record that has a `bufferView` and a `byteOffset`.
    std::vector<double> readElements(const nlohmann::json& source, int componentType,
                                     bool isNormalized, std::size_t count, std::size_t components);

    const GltfFile& m_file;
    std::map<std::size_t, std::string> m_buffers;
    std::map<std::size_t, std::vector<double>> m_accessors;
};

} // namespace shoal
