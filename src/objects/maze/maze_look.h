#pragma once

#include "search/grid.h"
#include "sim/frame.h"

namespace shoal {

/// The role of a cell in a search, which decides its colour.
enum class Mark : std::uint8_t {
    None,
    Frontier,
    Explored,
    Current,
    Path,
    Start,
    Goal,
    /// These two belong to the backward half of a bidirectional search.
    BackFrontier,
    BackExplored
};

/// Returns a cell's palette index, with the mark in the high four bits and the terrain in the low.
constexpr std::uint8_t swatchOf(Terrain terrain, Mark mark) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(mark) << 4U | terrain);
}
constexpr Terrain terrainOf(std::uint8_t swatch) {
    return swatch & 0x0FU;
}
constexpr Mark markOf(std::uint8_t swatch) {
    return static_cast<Mark>(swatch >> 4U);
}

inline constexpr Color defaultWallColor = Color::fromHex(0x3b4454);
inline constexpr Color pathLineColor = Color::fromHex(0xb33c00);

/// Returns the colours of all swatches. The marks differ in lightness as well as hue, and their
/// hues remain distinct under the common kinds of colour blindness.
CellImage::Palette mazePalette(Color wall);

/// Maps a mark of the backward search to its forward equivalent.
constexpr Mark forwardsOf(Mark mark) {
    return mark == Mark::BackFrontier   ? Mark::Frontier
           : mark == Mark::BackExplored ? Mark::Explored
                                        : mark;
}

} // namespace shoal
