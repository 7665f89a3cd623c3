#pragma once

#include "core/stopwatch.h"
#include "core/vectors.h"

#include <algorithm>
#include <vector>

/// The two cloth workloads. In the swing, a square metre of rigid threads hangs from its top edge
/// and is let go at a tilt. In the drape, a cloth of 2 m falls flat over a sphere on the floor.
namespace shoal::bench {

inline constexpr int swingFrames = 120;
inline constexpr int drapeFrames = 180;
inline constexpr double tiltDegrees = 30;

struct ClothResult {
    /// The median and the mean time of a frame.
    double milliseconds = 0;
    double meanMilliseconds = 0;
    /// Each frame's greatest strain, averaged.
    double stretch = 0;
};

template <class Step, class Strain>
ClothResult measureCloth(int frames, Step step, Strain strain) {
    std::vector<double> times;
    ClothResult result;
    for (int frame = 0; frame < frames; ++frame) {
        const Stopwatch stopwatch;
        step();
        times.push_back(1e3 * stopwatch.seconds());
        result.meanMilliseconds += times.back() / frames;
        result.stretch += strain() / frames;
    }
    std::ranges::sort(times);
    result.milliseconds = times[frames / 2];
    return result;
}

/// The unit vector from the top edge of the swinging cloth to its hem, at the start.
inline Vec3 firstDownDirection() {
    return Placement::from(Vec3(0), {tiltDegrees, 0, 0}).axes * Vec3(0, -1, 0);
}

/// Returns the greatest strain along the rows and columns of a square cloth.
template <class PositionOf>
double greatestThreadStrain(int side, double metres, PositionOf positionOf) {
    double longest = 0;
    for (int line = 0; line < side; ++line) {
        for (int i = 0; i + 1 < side; ++i) {
            longest = std::max(
                {longest,
                 glm::distance(positionOf(line * side + i), positionOf(line * side + i + 1)),
                 glm::distance(positionOf(i * side + line), positionOf((i + 1) * side + line))});
        }
    }
    return std::max(longest * (side - 1) / metres - 1, 0.0);
}

/// The swing in Bullet, with 20 sub-steps of 2 iterations and no collisions.
ClothResult swingInBullet(int side);
/// The swing in Jolt, with tethers to the pins and with its edges sorted.
ClothResult swingInJolt(int side, int substeps);
/// The drape as a MuJoCo flex that collides with itself.
ClothResult drapeInMujoco(int side);

} // namespace shoal::bench
