#pragma once

#include "core/paths.h"
#include "core/progress.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace shoal {

/// Four bytes for each pixel (red, green, blue and one unused), row by row from the top.
using Pixels = std::span<const std::uint8_t>;

/// Writes a PNG file atomically. Throws Error.
void writePng(const FilePath& path, int width, int height, Pixels pixels);

bool hasFfmpeg();

/// Writes an MP4 or a GIF, chosen by the extension, by piping pictures to ffmpeg. The file appears
/// only when `commit` succeeds. Every failure throws Error.
class Film {
public:
    Film(const FilePath& path, int width, int height, double frameRate);
    ~Film();

    void add(Pixels pixels, const Progress& progress);
    void commit(const Progress& progress);

private:
    struct Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace shoal
