#pragma once

#include "core/noise.h"
#include "core/vectors.h"

namespace shoal {

/// Returns a vector of Perlin noise, which changes over a distance of `gustSize` and with time.
inline Vec3 gustAt(const Vec3& point, double time, double gustSize, std::uint64_t seed) {
    constexpr double gustsPerSecond = 0.7;
    // Perlin noise is 0 at its lattice points, so the sample point drifts obliquely to the lattice.
    const Vec3 place = point / gustSize + Vec3(0.21, 0.34, 0.92) * (gustsPerSecond * time + 0.5);
    return {perlinNoise(place, seed), perlinNoise(place + 0.37, seed + 1),
            perlinNoise(place + 0.71, seed + 2)};
}

} // namespace shoal
