#pragma once

#include "physics/trajectory.h"

#include <memory>

namespace shoal::bench {

inline constexpr double particleRadius = 0.5;
inline constexpr double frameSeconds = 1.0 / 60;

/// Equal, smooth spheres in a box whose lowest corner is the origin.
struct ParticleWorkload {
    int dimensions;
    Vec3 size;
    double gravity;
    double restitution;
    std::vector<MotionState> particles;
};

class ParticleEngine {
public:
    virtual ~ParticleEngine() = default;
    virtual void step() = 0;
    virtual std::vector<MotionState> particles() const = 0;
};

std::unique_ptr<ParticleEngine> shoalEngine(const ParticleWorkload& workload);
/// In 3D.
std::unique_ptr<ParticleEngine> bulletEngine(const ParticleWorkload& workload);
/// In 2D.
std::unique_ptr<ParticleEngine> box2dEngine(const ParticleWorkload& workload);

} // namespace shoal::bench
