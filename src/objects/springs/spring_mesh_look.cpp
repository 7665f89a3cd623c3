#include "objects/springs/spring_mesh_look.h"

#include "core/math.h"
#include "core/text.h"
#include "geometry/polygons.h"

#include <numbers>

namespace shoal {
namespace {

constexpr Color pushColor = Color::fromHex(0x3d8bff);
constexpr Color slackColor = Color::fromHex(0xc4ccd8);
constexpr Color pullColor = Color::fromHex(0xff5238);

/// Among more springs than these, coils are only clutter, and filling takes too long.
constexpr std::size_t mostAutomaticCoils = 48;
constexpr std::size_t mostCoils = 2000;
constexpr std::size_t mostFilledSprings = 5000;

/// A spring counts as a rod if its lighter node's weight on Earth strains it by less than this.
constexpr double leastVisibleStrain = 1e-3;

bool isDrawnAsCoil(const Spring& spring, const SpringMeshSettings& settings,
                   const ParticleBatch& mesh) {
    using Draw = SpringMeshSettings::Draw;
    const std::size_t count = mesh.network.springs.size();
    const double weight = 9.81 * std::min(mesh.massOf(spring.a), mesh.massOf(spring.b));
    return settings.draw == Draw::Coils
               ? count <= mostCoils
               : settings.draw == Draw::Auto && count <= mostAutomaticCoils &&
                     spring.amplitude == 0 && spring.restLength > 4 * settings.radius &&
                     weight > leastVisibleStrain * spring.stiffness * spring.restLength;
}

/// Draws a helix with a straight lead at each end. In 2D it is seen from the side, as a zigzag.
void addCoil(const Line& spring, double restLength, double nodeRadius, int dimensions,
             Picture& picture) {
    const Vec3 from = spring.from;
    const Vec3 way = Vec3(spring.to) - from;
    const double length = glm::length(way);
    const double radius = std::min(0.8 * nodeRadius, restLength / 16);
    const double lead = std::min(nodeRadius + restLength / 12, length / 3) / length;
    const int turns = int(std::clamp(restLength / (3.5 * radius), 4.0, 12.0));
    const int pointsPerTurn = dimensions == 2 ? 2 : 10;
    const Vec3 side = direction(glm::cross(way, Vec3(0, 0, 1)), {1, 0, 0}) * radius;
    const Vec3 depth = dimensions == 2 ? Vec3(0) : glm::cross(direction(way), side);
    Point last = spring.from;
    const auto lineTo = [&](const Point& next) {
        picture.lines.push_back({std::exchange(last, next), next, 1.75F, spring.color});
    };
    lineTo(from + way * lead);
    for (int point = 0; point < turns * pointsPerTurn; ++point) {
        const double share = (point + 0.5) / (turns * pointsPerTurn);
        const double angle = 2 * std::numbers::pi * turns * share;
        lineTo(from + way * (lead + share * (1 - 2 * lead)) + side * math::sin(angle) +
               depth * math::cos(angle));
    }
    lineTo(from + way * (1 - lead));
    lineTo(spring.to);
}

/// The outlines are found in the mesh as it was built, so that they keep their nodes as it deforms.
void fillEnclosedAreas(const SpringMeshSettings& settings, const ParticleBatch& mesh, Color color,
                       Picture& picture) {
    std::vector<Vec2> built;
    std::vector<Vec2> present;
    for (std::size_t node = 0; node < settings.nodes.size(); ++node) {
        built.emplace_back(settings.nodes[node].position);
        present.emplace_back(mesh.particles[node].position);
    }
    std::vector<std::array<std::uint32_t, 2>> edges;
    for (const Spring& spring : mesh.network.springs) {
        edges.push_back({spring.a, spring.b});
    }
    Skin skin;
    for (const Polygon& outline : outlinesOf(built, edges)) {
        for (const std::uint32_t node : triangulate(present, outline)) {
            skin.corners.push_back({Point(present[node], 0), {0, 0, 1}});
        }
    }
    if (!skin.corners.empty()) {
        skin.bounds = *picture.extent;
        picture.meshes.push_back(
            {.skin = std::make_shared<Skin>(std::move(skin)), .color = color.faded(0.45)});
    }
}

} // namespace

void drawSprings(const SpringMeshSettings& settings, const ParticleBatch& mesh,
                 const Context& context, Picture& picture) {
    for (const Spring& spring : mesh.network.springs) {
        const Point from = picture.spheres[spring.a].center;
        const Point to = picture.spheres[spring.b].center;
        const double rest = std::max(spring.restLengthAt(context.time()), 1e-9);
        const double relativeStrain = (glm::distance(from, to) / rest - 1) / settings.fullStrain;
        const Line line{from, to, spring.amplitude > 0 ? 5.5F : 2.25F,
                        mix(slackColor, relativeStrain > 0 ? pullColor : pushColor,
                            std::min(std::abs(relativeStrain), 1.0))};
        if (from != to && spring.restLength > 0 && isDrawnAsCoil(spring, settings, mesh)) {
            addCoil(line, spring.restLength, settings.radius, context.world.dimensions, picture);
        } else {
            picture.lines.push_back(line);
        }
    }
    if (settings.fill && context.world.dimensions == 2 &&
        mesh.network.springs.size() <= mostFilledSprings) {
        fillEnclosedAreas(settings, mesh, context.self.color, picture);
    }
    const double percent = roundedTo(100 * settings.fullStrain, 1e-6);
    picture.legend = {concat("pushing, −", percent, " %"),
                      concat("pulling, +", percent, " %"),
                      {pushColor, slackColor, pullColor}};
}

} // namespace shoal
