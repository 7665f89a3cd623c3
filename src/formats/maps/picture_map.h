#pragma once

#include "formats/maps/image.h"
#include "formats/maps/symbol_table.h"

namespace shoal {

/// How the pixels of a picture become cells.
struct PictureOptions {
    /// A brightness below this, from 0 to 256, is dark.
    int threshold = 128;
    /// The side of a cell, in pixels. With 0 it is found from ruled lines, or else it is 1.
    int cell = 0;
    /// Whether to leave out the light margin round everything else.
    bool crop = false;
};

struct PictureSymbols {
    SymbolTable table;
    /// The options with which the picture is probably meant to be read.
    PictureOptions suggestion;
};

/// Reads a picture of a maze. Its symbols are "dark" and "light", and "green" and "red" for a
/// single patch of that colour. Other such pixels are "dark-red", "light-green" and so on. Throws
/// Error.
PictureSymbols readPictureSymbols(const Image& image, const PictureOptions& options);

} // namespace shoal
