#pragma once

#include "core/vectors.h"

#include <vector>

namespace shoal::bench {

/// Spheres in a cube, each moving 0.1 a frame and reflecting off its sides.
struct SphereWorkload {
    std::string name;
    std::vector<double> radii;
    /// The centres at each frame.
    std::vector<std::vector<Vec3>> frames;
    /// Only spheres before this one move.
    std::size_t moving;
};

/// Of radius 0.5, in a cube of side L = ∛(10 · count). Clustered: 16 Gaussian clusters with σ = L
/// / 25. Mixed: L doubled, with 1 % of radius 2.5 and 0.01 % of radius 25.
SphereWorkload makeSpheres(std::size_t count, bool clustered, bool mixed, double movingShare = 1);

} // namespace shoal::bench
