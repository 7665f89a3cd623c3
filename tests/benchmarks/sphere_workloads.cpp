#include "benchmarks/sphere_workloads.h"

#include "core/random.h"
#include "core/text.h"

#include <numbers>

namespace shoal::bench {
namespace {

constexpr int frameCount = 13;
constexpr double metresPerFrame = 0.1;

/// Box and Muller's transform.
double gaussian(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

} // namespace

SphereWorkload makeSpheres(std::size_t count, bool clustered, bool mixed, double movingShare) {
    Random random(1, "spheres");
    const double side = std::cbrt(10 * double(count)) * (mixed ? 2 : 1);
    const auto anywhere = [&](double margin) {
        return Vec3{random.uniform(), random.uniform(), random.uniform()} * (side - 2 * margin) +
               margin;
    };
    std::vector<Vec3> clusters(16);
    std::ranges::generate(clusters, [&] { return anywhere(side / 8); });

    SphereWorkload workload{
        concat(clustered ? "clustered" : "uniform", mixed ? ", mixed" : ", equal"),
        {},
        {{}},
        std::size_t(double(count) * movingShare)};
    std::vector<Vec3> steps;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 scatter{gaussian(random), gaussian(random), gaussian(random)};
        workload.frames[0].push_back(
            clustered ? glm::clamp(clusters[random.below(16)] + scatter * side / 25.0, 0.0, side)
                      : anywhere(0));
        workload.radii.push_back(!mixed ? 0.5 : i % 10'000 == 1 ? 25 : i % 100 == 0 ? 2.5 : 0.5);
        steps.push_back(random.direction(3) * metresPerFrame);
    }
    while (workload.frames.size() < frameCount) {
        std::vector<Vec3> centers = workload.frames.back();
        for (std::size_t i = 0; i < workload.moving; ++i) {
            for (int axis = 0; axis < 3; ++axis) {
                const double next = centers[i][axis] + steps[i][axis];
                steps[i][axis] *= next < 0 || next > side ? -1 : 1;
            }
            centers[i] += steps[i];
        }
        workload.frames.push_back(std::move(centers));
    }
    return workload;
}

} // namespace shoal::bench
