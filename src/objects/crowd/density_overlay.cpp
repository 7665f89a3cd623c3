#include "objects/crowd/density_overlay.h"

#include "core/text.h"
#include "objects/crowd/walker_group.h"

#include <glm/ext/vector_int2_sized.hpp>

#include <map>
#include <numbers>

namespace shoal {
namespace {

// These lengths are in the radii of the crowd that shows the overlay.
constexpr double tileRadii = 2;
constexpr double kernelRadii = 5;
/// The scale ends where bodies cover this share of the floor.
constexpr double topCoverage = 0.785;

/// The density at a corner of the tiles, on one floor.
struct Sample {
    double density = 0;
    /// The sum of the agents' heights, each weighted by what it adds to the density.
    double heights = 0;
};

/// The samples of each floor at a corner, by the corner's column and row.
using Samples = std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Sample>>;

/// Returns the sample of the floor that is near a height, or the end of the list.
auto sampleNear(auto& floors, double height, double tolerance) {
    return std::ranges::find_if(floors, [&](const Sample& each) {
        return std::abs(each.heights / each.density - height) < tolerance;
    });
}

/// Each agent is spread out by the kernel 3 (1 − d² / R²)² / (π R²), whose integral is 1.
void addAgent(Vec2 place, double height, const BodySize& body, Samples& samples) {
    const double tile = tileRadii * body.radius;
    const double range = kernelRadii * body.radius;
    const glm::i64vec2 low = glm::ceil((place - range) / tile);
    const glm::i64vec2 high = glm::floor((place + range) / tile);
    for (std::int64_t x = low.x; x <= high.x; ++x) {
        for (std::int64_t y = low.y; y <= high.y; ++y) {
            const Vec2 offset = (Vec2(x, y) * tile - place) / range;
            if (const double nearness = 1 - glm::dot(offset, offset); nearness > 0) {
                const double density = 3 * nearness * nearness / (std::numbers::pi * range * range);
                std::vector<Sample>& floors = samples[{x, y}];
                const auto found = sampleNear(floors, height, body.height);
                Sample& sample = found == floors.end() ? floors.emplace_back() : *found;
                sample.density += density;
                sample.heights += density * height;
            }
        }
    }
}

} // namespace

void describeDensity(const BodySize& body, const Context& context, Picture& picture) {
    const int dimensions = context.world.dimensions;
    Samples samples;
    for (const CrowdState& crowd : crowdsOf(context.state)) {
        for (const Particle& agent : crowd.bodies->particles) {
            addAgent(toPlan(agent.position, dimensions), dimensions == 2 ? 0 : agent.position.y,
                     body, samples);
        }
    }
    const double top = topCoverage / (std::numbers::pi * body.radius * body.radius);
    Skin skin;
    for (const auto& [corner, floors] : samples) {
        for (const Sample& own : floors) {
            const double height = own.heights / own.density;
            std::vector<Skin::Corner> quad;
            for (const auto [right, down] : {std::array{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
                const std::pair other(corner.first + right, corner.second + down);
                const auto entry = samples.find(other);
                if (entry == samples.end()) {
                    break;
                }
                if (const auto sample = sampleNear(entry->second, height, body.height);
                    sample != entry->second.end()) {
                    const Vec3 place =
                        fromPlan(Vec2(other.first, other.second) * (tileRadii * body.radius),
                                 sample->heights / sample->density + body.radius / 8, dimensions);
                    quad.push_back({place - Vec3(0, 0, dimensions == 2 ? body.radius / 8 : 0),
                                    {0, 1, 0},
                                    heatColor(sample->density / top)});
                }
            }
            if (quad.size() == 4) {
                skin.corners.insert(skin.corners.end(),
                                    {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
            }
        }
    }
    picture.meshes.push_back(
        {.skin = std::make_shared<const Skin>(std::move(skin)), .color = Color().faded(0.7)});
    picture.legend = {
        "0", concat(roundedTo(top, math::powerOfTen(math::orderOfMagnitude(top) - 1)), " per m²")};
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        picture.legend->colors.push_back(heatColor(share));
    }
}

} // namespace shoal
