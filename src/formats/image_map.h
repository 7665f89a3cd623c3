#pragma once

#include "core/paths.h"
#include "search/grid.h"

namespace shoal {

struct GreyImage {
    /// How colours become grey: by their brightness, or by the mean of red, green and blue.
    enum class Mix { Brightness, Mean };
    struct Pixel {
        std::uint8_t grey;
        std::uint8_t alpha;
    };

    int width = 0;
    int height = 0;
    /// The pixels are stored row by row from the top.
    std::vector<Pixel> pixels;
};

/// Reads a PNG, PGM, BMP or JPEG image, whose format is detected from its contents. Throws an Error
/// that names the file.
GreyImage readGreyImage(const FilePath& path, GreyImage::Mix mix = GreyImage::Mix::Brightness);

/// Makes a grid with a wall wherever the image, composited over white, is darker than the threshold
/// (0 to 256).
Grid thresholded(const GreyImage& image, int threshold);

/// Returns the bytes of a PNG file with black walls on white.
std::string writePngMap(const Grid& grid);

} // namespace shoal
