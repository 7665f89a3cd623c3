#include "sim/index_comparison.h"

#include "core/stopwatch.h"
#include "physics/sphere_index.h"

namespace shoal {
namespace {

constexpr int maxRounds = 20;
constexpr double secondsPerIndex = 0.15;

/// Returns the particles as spheres, extrapolated along their velocities by `seconds`.
std::vector<SphereIndex::Sphere> spheresAfter(const ParticleStore& particles, double seconds) {
    std::vector<SphereIndex::Sphere> spheres;
    for (const ParticleBatch& batch : particles.batches()) {
        for (const Particle& particle : batch.particles) {
            spheres.push_back(
                {particle.position + particle.velocity * seconds, batch.material.radius});
        }
    }
    return spheres;
}

template <class Work>
void keepFastest(double& best, Work work) {
    const Stopwatch stopwatch;
    work();
    best = std::min(best, stopwatch.seconds());
}

} // namespace

std::vector<IndexFigures> compareIndexes(const ParticleStore& particles, const WorldSettings& world,
                                         const Progress& progress) {
    constexpr double never = std::numeric_limits<double>::infinity();
    const auto before = spheresAfter(particles, -1 / world.frameRate);
    const auto now = spheresAfter(particles, 0);
    const std::size_t queries = std::min(now.size(), comparedQueries);
    std::vector<IndexFigures> results;
    std::vector<spatial::Pair> pairs;
    for (const spatial::IndexKind kind : spatial::realIndexKinds) {
        progress.report(double(results.size()) / spatial::realIndexKinds.size());
        Environment environment = static_cast<const Environment&>(world);
        environment.index = kind;
        SphereIndex index;
        IndexFigures figures{kind, never, never, never, 0, 0, 0};
        const Stopwatch spent;
        for (int round = 0; round == 0 || (round < maxRounds && spent.seconds() < secondsPerIndex);
             ++round) {
            index.spheres() = before;
            index.refresh(environment);
            index.spheres() = now;
            keepFastest(figures.refreshSeconds, [&] { index.refresh(environment); });
            keepFastest(figures.pairSeconds, [&] {
                index.findPairs(pairs, progress, round == 0 ? &figures.pairTests : nullptr);
            });
            keepFastest(figures.nearestSeconds, [&] {
                for (std::size_t i = 0; i < queries; ++i) {
                    progress.checkCancelled();
                    index.find(spatial::Nearest<3>{now[i * now.size() / queries].center},
                               {.maximum = comparedNeighbors});
                }
            });
        }
        figures.pairs = pairs.size();
        figures.bytes = index.bytes();
        results.push_back(figures);
    }
    return results;
}

} // namespace shoal
