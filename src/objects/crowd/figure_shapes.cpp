#include "objects/crowd/figure_shapes.h"

#include "core/math.h"

#include <numbers>
#include <span>

namespace shoal {
namespace {

constexpr Color ownColor{0, 0, 0, 0};
constexpr Color legColor{18, 22, 32, 150};
constexpr Color headColor{255, 250, 240, 170};
constexpr Color visorColor{14, 17, 22, 235};
constexpr Box figureBounds{Vec3(-0.5), Vec3(0.5)};

/// A level, elliptical section through a part of the body.
struct Ring {
    double y;
    double halfDepth;
    double halfWidth;
};

/// Adds a tube through the rings, which go upwards. It is `aside` from the middle of the body.
void addTube(Skin& skin, std::initializer_list<Ring> list, int sides, double aside, Color tint) {
    const std::span rings(list);
    const auto cornerOf = [&](std::size_t ring, int side) -> Skin::Corner {
        const double angle = 2 * std::numbers::pi * side / sides;
        const Vec3 outwards(math::cos(angle), 0, -math::sin(angle));
        const auto [y, halfDepth, halfWidth] = rings[ring];
        return {outwards * Vec3(halfDepth, 0, halfWidth) + Vec3(0, y, aside),
                halfDepth > 0 ? outwards : Vec3(0, ring == 0 ? -1 : 1, 0), tint};
    };
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            if (rings[ring].halfDepth > 0) {
                skin.corners.insert(
                    skin.corners.end(),
                    {cornerOf(ring, side), cornerOf(ring, side + 1), cornerOf(ring + 1, side + 1)});
            }
            if (rings[ring + 1].halfDepth > 0) {
                skin.corners.insert(
                    skin.corners.end(),
                    {cornerOf(ring, side), cornerOf(ring + 1, side + 1), cornerOf(ring + 1, side)});
            }
        }
    }
}

/// Adds the dark peak of a cap, which shows where the figure faces from above and from the side.
void addVisor(Skin& skin) {
    const glm::vec3 tip(0.46, 0.43, 0);
    const std::array<glm::vec3, 3> base{{{0.1, 0.44, -0.2}, {0.1, 0.44, 0.2}, {0.2, 0.39, 0}}};
    for (std::size_t side = 0; side < base.size(); ++side) {
        for (const glm::vec3& corner : {base[side], base[(side + 1) % 3], tip}) {
            skin.corners.push_back({corner, {0, 1, 0}, visorColor});
        }
    }
}

Skin makePerson() {
    Skin skin{.bounds = figureBounds};
    addTube(skin, {{-0.04, 0.22, 0.33}, {0.27, 0.27, 0.46}, {0.35, 0, 0}}, 6, 0, ownColor);
    addTube(skin, {{0.33, 0, 0}, {0.38, 0.22, 0.22}, {0.46, 0.22, 0.22}, {0.5, 0, 0}}, 6, 0,
            headColor);
    for (const double side : {-1, 1}) {
        addTube(skin, {{-0.5, 0.13, 0.11}, {-0.03, 0.2, 0.17}}, 4, 0.17 * side, legColor);
        addTube(skin, {{-0.06, 0, 0}, {0.26, 0.13, 0.1}, {0.3, 0, 0}}, 3, 0.42 * side, ownColor);
    }
    addVisor(skin);
    return skin;
}

Skin makePawn() {
    Skin skin{.bounds = figureBounds};
    addTube(skin, {{-0.5, 0, 0}, {0.27, 0.4, 0.5}, {0.5, 0, 0}}, 4, 0, ownColor);
    return skin;
}

Skin makeFlatPerson() {
    constexpr int sides = 16;
    Skin skin{.bounds = figureBounds};
    const auto addTriangle = [&](const std::array<Vec2, 3>& corners, double z, Color tint) {
        for (const Vec2 corner : corners) {
            skin.corners.push_back({Vec3(corner, z), {0, 0, 1}, tint});
        }
    };
    const auto onRim = [](int side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        return Vec2(math::cos(angle), math::sin(angle)) / 2.0;
    };
    for (int side = 0; side < sides; ++side) {
        addTriangle({Vec2(0), onRim(side), onRim(side + 1)}, 0, ownColor);
    }
    addTriangle({{{0.47, 0}, {-0.1, 0.24}, {-0.1, -0.24}}}, 0.05, legColor);
    return skin;
}

} // namespace

std::shared_ptr<const Skin> personSkin() {
    static const auto skin = std::make_shared<const Skin>(makePerson());
    return skin;
}

std::shared_ptr<const Skin> pawnSkin() {
    static const auto skin = std::make_shared<const Skin>(makePawn());
    return skin;
}

std::shared_ptr<const Skin> flatPersonSkin() {
    static const auto skin = std::make_shared<const Skin>(makeFlatPerson());
    return skin;
}

} // namespace shoal
