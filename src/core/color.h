#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shoal {

/// An sRGB colour with 8 bits per channel. An alpha of 255 is opaque.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Color fromHex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    /// Returns this colour with the given opacity, from 0 (transparent) to 1 (opaque).
    Color faded(double opacity) const;

    bool operator==(const Color&) const = default;
};

/// Interpolates linearly between two colours. A `share` of 0 gives `from`, and 1 gives `to`.
Color mix(Color from, Color to, double share);

/// Maps a value to a heat-map colour: blue at 0, then green and yellow, and red at 1.
Color heatColor(double share);

/// Returns a colour from a small palette whose colours are easy to tell apart. The index wraps
/// round.
Color distinctColor(int index);

/// Parses "#rrggbb" or "#rgb". Returns nothing for any other text.
std::optional<Color> parseColor(std::string_view text);

/// Formats a colour as "#rrggbb", without its alpha.
std::string toText(Color color);

} // namespace shoal
