#pragma once

#include "core/vectors.h"

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace shoal {

/// Mixes bits with SplitMix64's finaliser, a bijection in which every input bit affects every
/// output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

inline constexpr std::uint64_t goldenRatioBits = 0x9E3779B97F4A7C15U;

/// Computes a 64-bit hash of a sequence of values, for comparing runs. It is not cryptographic.
class Hasher {
public:
    template <std::integral Whole>
    void add(Whole number) {
        m_state = scramble(m_state + goldenRatioBits) ^ static_cast<std::uint64_t>(number);
    }

    /// -0 and 0 hash alike, because a scene file does not distinguish them.
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void add(const Vec3& vector) {
        add(vector.x);
        add(vector.y);
        add(vector.z);
    }

    void add(std::span<const std::byte> bytes) {
        add(bytes.size());
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
            add(word);
        }
    }

    void add(std::string_view text) { add(std::as_bytes(std::span(text))); }

    std::uint64_t value() const { return scramble(m_state); }

private:
    std::uint64_t m_state = 0;
};

} // namespace shoal
