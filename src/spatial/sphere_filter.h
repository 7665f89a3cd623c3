#pragma once

#include "spatial/index.h"

#include <array>
#include <bit>
#include <cstring>

namespace shoal::spatial {

/// Spheres as columns of floats, to test one against four others at a time. Each is made a little
/// larger than its rounding error, so the test may pass a pair that does not touch but never fails
/// one that does. No result therefore depends on it.
template <int D>
class BallLanes {
public:
    static constexpr std::size_t width = 4;
    /// The compiler turns this into the processor's own vectors.
    using Lanes = float __attribute__((vector_size(width * sizeof(float))));

    /// One sphere in every lane.
    struct Probe {
        std::array<Lanes, D> center;
        Lanes reach;
    };

    /// Floats are most exact for spheres near `origin`, of about a size of 1 after scaling.
    void resize(std::size_t count, const Vector<D>& origin, double scale) {
        m_origin = origin;
        m_scale = scale;
        for (std::vector<float>& column : m_columns) {
            column.resize(count + width);
        }
    }

    void set(std::size_t index, const Vector<D>& center, double reach) {
        const std::array<float, D + 1> ball = rounded(center, reach);
        for (int column = 0; column <= D; ++column) {
            m_columns[column][index] = ball[column];
        }
    }

    Probe probe(const Vector<D>& center, double reach) const {
        const std::array<float, D + 1> ball = rounded(center, reach);
        Probe one{{}, Lanes{} + ball[D]};
        for (int axis = 0; axis < D; ++axis) {
            one.center[axis] = Lanes{} + ball[axis];
        }
        return one;
    }

    Probe probe(std::size_t index) const {
        Probe one{{}, Lanes{} + m_columns[D][index]};
        for (int axis = 0; axis < D; ++axis) {
            one.center[axis] = Lanes{} + m_columns[axis][index];
        }
        return one;
    }

    /// Writes out the index of each sphere of a run that may touch the probe, and returns how many.
    /// `out` needs room for the run and `width` more.
    [[gnu::always_inline]] std::size_t findNear(const Probe& one, std::size_t begin,
                                                std::size_t end, std::uint32_t* out) const {
        std::size_t found = 0;
        // Most runs are short, and testing an empty one costs less than guessing wrong that it is.
        do {
            Lanes squared{};
            for (int axis = 0; axis < D; ++axis) {
                const Lanes gap = load(axis, begin) - one.center[axis];
                squared += gap * gap;
            }
            const Lanes reach = load(D, begin) + one.reach;
            const unsigned near =
                bitsOf(squared <= reach * reach) & ((1U << std::min(end - begin, width)) - 1);
            const Indexes indexes = packed[near].lanes + std::uint32_t(begin);
            std::memcpy(out + found, &indexes, sizeof indexes);
            found += packed[near].count;
            begin += width;
        } while (begin < end);
        return found;
    }

    /// The same after the first `found` of `near`, which grows as needed. Returns their new count.
    [[gnu::always_inline]] std::size_t appendNear(const Probe& one, std::size_t begin,
                                                  std::size_t end, std::vector<std::uint32_t>& near,
                                                  std::size_t found) const {
        if (const std::size_t room = found + end - begin + width; room > near.size()) [[unlikely]] {
            near.resize(room + 64);
        }
        return found + findNear(one, begin, end, near.data() + found);
    }

    std::size_t bytes() const { return m_columns.size() * bytesOf(m_columns.front()); }

private:
    using Indexes = std::uint32_t __attribute__((vector_size(width * sizeof(std::uint32_t))));
    struct Packed {
        Indexes lanes;
        std::size_t count;
    };

    /// For each set of lanes, as bits, their numbers side by side. It spares a branch for each.
    static constexpr std::array<Packed, 1U << width> packed = [] {
        std::array<Packed, 1U << width> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            std::array<std::uint32_t, width> lanes{};
            std::size_t count = 0;
            for (unsigned rest = bits; rest != 0; rest &= rest - 1) {
                lanes[count++] = std::uint32_t(std::countr_zero(rest));
            }
            table[bits] = {Indexes{lanes[0], lanes[1], lanes[2], lanes[3]}, count};
        }
        return table;
    }();

    std::array<float, D + 1> rounded(const Vector<D>& center, double reach) const {
        constexpr double relativeError = 1e-6;
        constexpr double farthest = 1e18;
        const Vector<D> scaled = glm::clamp((center - m_origin) * m_scale, -farthest, farthest);
        const double size = std::min(reach * m_scale, 4 * farthest);
        std::array<float, D + 1> ball{};
        for (int axis = 0; axis < D; ++axis) {
            ball[axis] = float(scaled[axis]);
        }
        ball[D] = float(size + (size + largestOf(glm::abs(scaled))) * relativeError);
        return ball;
    }

    Lanes load(int column, std::size_t index) const {
        Lanes lanes;
        std::memcpy(&lanes, &m_columns[column][index], sizeof lanes);
        return lanes;
    }

    static unsigned bitsOf(decltype(Lanes{} <= Lanes{}) truths) {
#ifdef __SSE__
        return unsigned(__builtin_ia32_movmskps(Lanes(truths)));
#else
        return unsigned((truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8));
#endif
    }

    Vector<D> m_origin{0};
    double m_scale = 1;
    /// The axes, and then the reach.
    std::array<std::vector<float>, D + 1> m_columns;
};

} // namespace shoal::spatial
