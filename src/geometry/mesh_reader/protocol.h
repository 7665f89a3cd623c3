#pragma once

#include <cstdint>

/// What the library and the program shoal-mesh-reader agree on.
///
/// The program is run as `shoal-mesh-reader MESH_FILE RESULT_FOLDER UNITS`. It leaves one of two
/// files in that folder, or neither if it crashes or exceeds its limits.
namespace shoal::meshReader {

/// These are the two words for UNITS. They stand for the values of ModelUnits.
inline constexpr const char* unitsFromFile = "from-file";
inline constexpr const char* rawUnits = "raw";

/// This result holds three corners for each triangle, and three native floats for each corner.
inline constexpr const char* cornersFile = "corners";
/// This result holds the reason why the mesh was refused, as text.
inline constexpr const char* errorFile = "error";

/// The processor time that reading a file of this size may take.
constexpr int processorSeconds(std::uintmax_t fileBytes) {
    return 3 + int(fileBytes >> 19);
}

/// The memory that reading a file of this size may allocate.
constexpr std::uintmax_t memoryBytes(std::uintmax_t fileBytes) {
    return (std::uintmax_t{1} << 30) + 60 * fileBytes;
}

} // namespace shoal::meshReader
