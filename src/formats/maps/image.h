#pragma once

#include "core/paths.h"
#include "search/grid.h"

namespace shoal {

struct Image {
    struct Pixel {
        std::uint8_t red;
        std::uint8_t green;
        std::uint8_t blue;
        std::uint8_t alpha;
    };

    int width = 0;
    int height = 0;
    /// The pixels are stored row by row from the top.
    std::vector<Pixel> pixels;
};

/// Reads a PNG, PGM, BMP or JPEG image, whose format is detected from its contents. Throws an Error
/// that names the file.
Image readImage(const FilePath& path);

/// Returns the bytes of a PNG file with black walls on white.
std::string writePngMap(const Grid& grid);

} // namespace shoal
