#include "objects/maze/maze_look.h"

namespace shoal {

CellImage::Palette mazePalette(Color wall) {
    constexpr Color mud = Color::fromHex(0x7a5426);
    constexpr std::array<std::pair<Mark, Color>, 9> marks{{
        {Mark::None, Color::fromHex(0xf7f5f0)},
        {Mark::Explored, Color::fromHex(0xb4d7f0)},
        {Mark::Frontier, Color::fromHex(0x2f83c9)},
        {Mark::Current, Color::fromHex(0xd98cc0)},
        {Mark::Path, Color::fromHex(0xffd84d)},
        {Mark::Start, Color::fromHex(0x00875f)},
        {Mark::Goal, Color::fromHex(0xd55e00)},
        {Mark::BackFrontier, Color::fromHex(0x7a4fb5)},
        {Mark::BackExplored, Color::fromHex(0xdccdf0)},
    }};
    CellImage::Palette palette{};
    for (const auto& [mark, color] : marks) {
        palette[swatchOf(wallTerrain, mark)] = {wall, true};
        palette[swatchOf(openTerrain, mark)] = {color};
        for (Terrain cost = openTerrain + 1; cost <= dearestTerrain; ++cost) {
            const double share = (cost + 1.0) / (dearestTerrain + 1.0);
            const Color ground = mix(marks.front().second, mud, 0.8 * share);
            // Costly ground keeps its brown when it is explored, and only turns greener.
            palette[swatchOf(cost, mark)] = {
                mark == Mark::None           ? ground
                : mark == Mark::Explored     ? mix(ground, Color::fromHex(0x5f8a4e), 0.3)
                : mark == Mark::BackExplored ? mix(ground, Color::fromHex(0x8a5f86), 0.3)
                                             : mix(color, mud, 0.25 * share)};
        }
    }
    return palette;
}

} // namespace shoal
