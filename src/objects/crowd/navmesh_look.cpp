#include "objects/crowd/navmesh_look.h"

namespace shoal {
namespace {

constexpr std::size_t mostWideLines = 20'000;

/// These are in the order of Hindrance.
const std::array<ColorKey, 3> hindranceKeys{
    {{"Too steep", Color::fromHex(0xff5a4d)},
     {"Too low", Color::fromHex(0xb57bff)},
     {"Too narrow, or near an edge", Color::fromHex(0xffc53d)}}};

/// The render meshes of one navmesh.
struct NavmeshSkins final : Cache {
    std::shared_ptr<const Navmesh> navmesh;
    std::shared_ptr<const Skin> polygons;
    std::shared_ptr<const Skin> reasons;
};

std::shared_ptr<const Skin> reasonsSkinOf(const Navmesh& navmesh) {
    Skin skin;
    for (std::size_t kind = 0; kind < hindranceKeys.size(); ++kind) {
        for (const glm::vec3& corner : navmesh.hindered[kind]) {
            skin.corners.push_back({corner, {0, 1, 0}, hindranceKeys[kind].color});
        }
    }
    return std::make_shared<const Skin>(std::move(skin));
}

} // namespace

void describeNavmesh(const std::shared_ptr<const Navmesh>& navmesh, bool showsPolygons,
                     bool showsReasons, const Context& context, Picture& picture) {
    picture.walkable = {navmesh, &navmesh->surface};
    if (!showsPolygons && !showsReasons) {
        return;
    }
    auto& skins = context.cache<NavmeshSkins>();
    if (skins.navmesh != navmesh) {
        skins.navmesh = navmesh;
        skins.polygons = std::make_shared<const Skin>(skinOf(navmesh->surface));
        skins.reasons = reasonsSkinOf(*navmesh);
    }
    // The overlays float a little, so that the floor does not show through them.
    const Point lift(0, 0.3 * navmesh->agentRadius, 0);
    const Color color = context.self.color;
    if (showsPolygons) {
        picture.meshes.push_back(
            {.skin = skins.polygons, .placement = {lift}, .color = color.faded(0.45)});
        for (const auto& [from, to] : navmesh->innerEdges) {
            picture.traces.push_back({from + lift, mix(color, Color(), 0.5).faded(0.7)});
            picture.traces.push_back({to + lift, mix(color, Color(), 0.5).faded(0.7)});
        }
        for (const auto& [from, to] :
             std::span(navmesh->rimEdges)
                 .first(std::min(navmesh->rimEdges.size(), mostWideLines))) {
            picture.lines.push_back(
                {from + lift, to + lift, 1.5F, mix(color, Color::fromHex(0xffffff), 0.4)});
        }
        picture.colorKeys.push_back({"Walkable", color});
    }
    if (showsReasons) {
        picture.meshes.push_back(
            {.skin = skins.reasons, .placement = {lift / 2.0F}, .color = color.faded(0.6)});
        picture.colorKeys.insert(picture.colorKeys.end(), hindranceKeys.begin(),
                                 hindranceKeys.end());
    }
}

} // namespace shoal
