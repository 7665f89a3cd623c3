#pragma once

#include "formats/map_file.h"

namespace shoal {

/// Reads a ROS occupancy map from the text of its YAML file. The image is found relative to the
/// folder of `path`, which is that file. Throws Error.
Map readRosMap(const std::string& text, const FilePath& path);

} // namespace shoal
