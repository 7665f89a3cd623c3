#include "physics/scatter.h"

#include "core/error.h"
#include "core/text.h"
#include "physics/sphere_index.h"

#include <numbers>

namespace shoal {
namespace {

/// Spheres that are added at random jam when they fill these shares of an area and of a volume.
constexpr std::array<double, 2> jammedShares{0.547, 0.384};
/// Spheres that do not collide are kept apart only while they fill less than this share.
constexpr double roomyShare = 0.2;
/// Keeping more of those apart would take several times the memory that they need themselves.
constexpr int mostKeptApart = 100'000;
constexpr std::size_t fewestTries = 4000;
/// A round in which fewer than one try in this many finds room is the last.
constexpr std::size_t hopelessTries = 2000;

double shareFilled(int count, double radius, const Box& region, int dimensions) {
    const Vec3 size = region.size() / radius;
    return dimensions == 2 ? count * std::numbers::pi / (size.x * size.y)
                           : count * 4 * std::numbers::pi / 3 / (size.x * size.y * size.z);
}

/// Returns the centres of those spheres that are clear of all the ones kept before them.
std::vector<Vec3> thinnedOut(SphereIndex& tries, const Environment& environment,
                             const Progress& progress) {
    tries.refresh(environment);
    std::vector<spatial::Pair> pairs;
    tries.findPairs(pairs, progress);
    std::vector<bool> dropped(tries.spheres().size());
    for (const auto [earlier, later] : pairs) {
        dropped[later] = dropped[later] || !dropped[earlier];
    }
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < dropped.size(); ++i) {
        if (!dropped[i]) {
            kept.push_back(tries.spheres()[i].center);
        }
    }
    return kept;
}

} // namespace

std::vector<Vec3> scatter(int count, const ParticleMaterial& material, const Box& region,
                          const ParticleStore& others, const Surroundings& surroundings,
                          Random& random, const Progress& progress, bool staysInLevel) {
    const Environment& environment = surroundings.environment();
    const double radius = material.radius;
    const Box centers{environment.flattened(region.min + radius),
                      environment.flattened(region.max - radius)};
    const auto crowded = [&] {
        return Error(
            {.cause = concat(count, " particles of radius ", radius,
                             " do not fit into the region at random. Try fewer or smaller ones, or "
                             "a larger region",
                             others.count() > 0 ? "; and put large particles before small ones, as "
                                                  "they must start clear of those before them"
                                                : "")});
    };
    const double share = shareFilled(count, radius, region, environment.dimensions);
    const bool inverted = spatial::largestOf<3>(centers.min - centers.max) > 1e-9 * radius;
    if (count > 0 && (inverted || (material.collide && count > 100 &&
                                   share > jammedShares[environment.dimensions - 2]))) {
        throw crowded();
    }
    const auto anywhere = [&] {
        for (std::size_t tried = 0; tried < fewestTries; ++tried) {
            if (const Vec3 place = random.within(centers);
                (!staysInLevel || surroundings.obstacles().levelFloorBelow(place)) &&
                !surroundings.overlapsObstacle(place, radius, 0)) {
                return place;
            }
            progress.checkCancelled();
        }
        throw Error(
            {.cause = "its region is filled by obstacles, so its particles have nowhere to start"});
    };

    // The index that the world has chosen might take hours here. The places do not depend on the
    // index, so the default one is used.
    Environment space = environment;
    static_cast<spatial::IndexSettings&>(space) = {};
    SphereIndex placed;
    for (const ParticleBatch& batch : others.batches()) {
        for (std::size_t i = 0;
             material.collide && batch.material.collide && i < batch.particles.size(); ++i) {
            placed.spheres().push_back({batch.particles[i].position, batch.material.radius});
        }
    }
    std::vector<Vec3> places;
    const auto wanted = static_cast<std::size_t>(count);
    SphereIndex tries;
    for (bool hopeful = material.collide || (share < roomyShare && count <= mostKeptApart);
         hopeful && places.size() < wanted;) {
        placed.refresh(space);
        tries.spheres().clear();
        const std::size_t missing = wanted - places.size();
        std::size_t tried = 0;
        for (; tried < std::max(wanted, fewestTries) && tries.spheres().size() < missing; ++tried) {
            if (tried % fewestTries == 0) {
                progress.report(double(places.size()) / count);
            }
            const Vec3 place = anywhere();
            if (placed.find(spatial::Intersects<3>{place, spatial::Shape<3>::sphere(radius)})
                    .empty()) {
                tries.spheres().push_back({place, radius});
            }
        }
        hopeful =
            tries.spheres().size() == missing || tries.spheres().size() * hopelessTries >= tried;
        for (const Vec3& place : thinnedOut(tries, space, progress)) {
            places.push_back(place);
            placed.spheres().push_back({place, radius});
        }
    }
    if (material.collide && places.size() < wanted) {
        throw crowded();
    }
    places.reserve(wanted);
    while (places.size() < wanted) {
        progress.checkCancelled();
        places.push_back(anywhere());
    }
    return places;
}

} // namespace shoal
