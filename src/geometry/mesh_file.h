#pragma once

#include "core/paths.h"
#include "core/progress.h"
#include "geometry/model_units.h"
#include "geometry/triangle_mesh.h"

#include <array>
#include <string_view>

namespace shoal {

/// The extensions of the formats that are offered and tested. assimp reads others too.
inline constexpr std::array<std::string_view, 7> meshExtensions{".obj", ".stl", ".ply", ".gltf",
                                                                ".glb", ".fbx", ".dae"};

/// Reads all the triangles of a model, with its nodes' transforms applied. The file is parsed by
/// the separate program shoal-mesh-reader, so no file can make this call hang or crash.
///
/// Throws an Error whose cause is meant to follow the file's name, as in "is empty".
TriangleMesh readMeshFile(const FilePath& path, const Progress& progress = {},
                          ModelUnits units = ModelUnits::FromFile);

/// Returns the files that `readMeshFile` needs for a model: its own, and then the buffers that a
/// glTF file keeps beside it. Throws Error if such a file cannot be parsed.
std::vector<FilePath> filesOfModel(const FilePath& path);

/// Reads the text of an OBJ file in the calling process. Use it only for Shoal's bundled models,
/// because damaged text can crash the parser.
TriangleMesh readTrustedObj(std::string_view text);

} // namespace shoal
