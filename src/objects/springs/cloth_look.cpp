#include "objects/springs/cloth_look.h"

#include "core/text.h"

namespace shoal {
namespace {

constexpr Color warmColor = Color::fromHex(0xffd84a);
constexpr Color hotColor = Color::fromHex(0xff3b2a);
/// The strain at the top of the colour scale, for a cloth that never tears.
constexpr double defaultFullStrain = 0.2;
/// A cloth with more threads than this is drawn with one-pixel lines, which are cheaper.
constexpr std::size_t maxWideThreads = 5000;

Color strainColor(Color slack, double relativeStrain) {
    return relativeStrain < 0.5 ? mix(slack, warmColor, 2 * std::max(relativeStrain, 0.0))
                                : mix(warmColor, hotColor, std::min(2 * relativeStrain - 1, 1.0));
}

std::vector<Sheet::Corners> trianglesOf(const ClothGrid& grid) {
    std::vector<Sheet::Corners> triangles;
    grid.forEachTriangle(
        [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) { triangles.push_back({a, b, c}); });
    return triangles;
}

Skin surfaceOf(std::span<const Sheet::Corners> triangles, std::span<const Sphere> nodes,
               std::span<const Color> colors) {
    std::vector<Point> normals(nodes.size(), Point(0, 0, 1e-20F));
    for (const auto& [a, b, c] : triangles) {
        const Point area =
            glm::cross(nodes[b].center - nodes[a].center, nodes[c].center - nodes[a].center);
        for (const std::uint32_t corner : {a, b, c}) {
            normals[corner] += area;
        }
    }
    for (Point& normal : normals) {
        normal = direction(normal);
    }
    Skin skin;
    skin.corners.reserve(3 * triangles.size());
    for (const auto& triangle : triangles) {
        for (const std::uint32_t corner : triangle) {
            skin.corners.push_back({nodes[corner].center, normals[corner], colors[corner]});
        }
    }
    return skin;
}

} // namespace

void drawCloth(const ClothSettings& settings, const ClothGrid& grid, Color color,
               Picture& picture) {
    const double fullStrain = settings.tearStrain > 0 ? settings.tearStrain : defaultFullStrain;
    const std::span nodes = std::span(picture.spheres).first(picture.bodyCount);
    const bool asThreads = settings.draw == ClothSettings::Draw::Threads;
    std::vector<double> nodeStrains(nodes.size());
    grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t threadDirection) {
        const double relativeStrain =
            (glm::distance(nodes[a].center, nodes[b].center) / grid.restLength(threadDirection) -
             1) /
            fullStrain;
        nodeStrains[a] = std::max(nodeStrains[a], relativeStrain);
        nodeStrains[b] = std::max(nodeStrains[b], relativeStrain);
        // A thread that borders no triangle is invisible in the surface, although it may be all
        // that holds a piece of the cloth. So threads at tears and edges are drawn as lines.
        const bool frayed = grid.threads[a] != (ClothGrid::across | ClothGrid::down);
        if (asThreads && 2 * nodes.size() <= maxWideThreads) {
            picture.lines.push_back(
                {nodes[a].center, nodes[b].center, 1.5, strainColor(color, relativeStrain)});
        } else if (asThreads || frayed) {
            picture.traces.push_back({nodes[a].center, strainColor(color, relativeStrain)});
            picture.traces.push_back({nodes[b].center, strainColor(color, relativeStrain)});
        }
    });
    picture.sheet = {grid.columns, color, trianglesOf(grid)};
    if (!asThreads) {
        std::vector<Color> colors;
        colors.reserve(nodeStrains.size());
        for (const double relativeStrain : nodeStrains) {
            colors.push_back(strainColor(color, relativeStrain));
        }
        Skin skin = surfaceOf(picture.sheet->triangles, nodes, colors);
        skin.bounds = *picture.extent;
        picture.meshes.push_back({.skin = std::make_shared<Skin>(std::move(skin)), .color = color});
    }
    picture.legend = {"slack",
                      concat(settings.tearStrain > 0 ? "tears, +" : "stretched, +",
                             roundedTo(100 * fullStrain, 1e-6), " %"),
                      {color, warmColor, hotColor}};
}

} // namespace shoal
