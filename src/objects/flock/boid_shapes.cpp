#include "objects/flock/boid_shapes.h"

#include "core/math.h"

#include <numbers>

namespace shoal {
namespace {

constexpr Color plain{0, 0, 0, 0};
constexpr Color back{10, 20, 40, 70};
constexpr Color belly{255, 255, 245, 170};
constexpr Color finTip{255, 255, 255, 110};
constexpr Color eye{8, 10, 16, 255};
const Box unitBounds{{-0.5, -0.3, -0.3}, {0.5, 0.3, 0.3}};

/// An elliptical cross-section of the fish's body.
struct BodySection {
    float x;
    float halfHeight;
    float halfWidth;
};

void addFlat(Skin& skin, const std::array<glm::vec3, 3>& corners,
             const std::array<Color, 3>& tints) {
    const glm::vec3 normal = direction(areaVector({corners[0], corners[1], corners[2]}));
    for (std::size_t i = 0; i < 3; ++i) {
        skin.corners.push_back({corners[i], normal, tints[i]});
    }
}

void addBody(Skin& skin) {
    constexpr int sides = 6;
    constexpr std::array<BodySection, 5> sections{{{0.5F, 0, 0},
                                                   {0.36F, 0.105F, 0.06F},
                                                   {0.14F, 0.155F, 0.08F},
                                                   {-0.1F, 0.11F, 0.05F},
                                                   {-0.33F, 0, 0}}};
    const auto cornerOf = [&](std::size_t section, int side) -> Skin::Corner {
        const double angle = 2 * std::numbers::pi * side / sides;
        const glm::vec3 outwards(0, math::cos(angle), math::sin(angle));
        return {glm::vec3(sections[section].x, sections[section].halfHeight * outwards.y,
                          sections[section].halfWidth * outwards.z),
                glm::normalize(outwards + glm::vec3(sections[section].x, 0, 0)),
                outwards.y > 0.9    ? back
                : outwards.y < -0.9 ? belly
                                    : plain};
    };
    for (std::size_t section = 0; section + 1 < sections.size(); ++section) {
        for (int side = 0; side < sides; ++side) {
            if (section > 0) {
                skin.corners.insert(skin.corners.end(),
                                    {cornerOf(section, side), cornerOf(section + 1, side),
                                     cornerOf(section, side + 1)});
            }
            if (section + 2 < sections.size()) {
                skin.corners.insert(skin.corners.end(),
                                    {cornerOf(section, side + 1), cornerOf(section + 1, side),
                                     cornerOf(section + 1, side + 1)});
            }
        }
    }
}

Skin makeFish() {
    Skin skin{.bounds = unitBounds};
    addBody(skin);
    addFlat(skin, {{{0.2F, 0.13F, 0}, {-0.06F, 0.25F, 0}, {-0.14F, 0.08F, 0}}},
            {back, finTip, back});
    for (const float side : {-1.0F, 1.0F}) {
        addFlat(skin, {{{-0.24F, 0, 0}, {-0.5F, 0.19F * side, 0}, {-0.41F, 0, 0}}},
                {plain, finTip, plain});
        addFlat(skin,
                {{{0.22F, -0.04F, 0.06F * side},
                  {0.06F, -0.17F, 0.17F * side},
                  {0.08F, -0.05F, 0.06F * side}}},
                {plain, finTip, plain});
        addFlat(skin,
                {{{0.385F, 0.025F, 0.05F * side},
                  {0.33F, 0.058F, 0.061F * side},
                  {0.33F, 0.005F, 0.061F * side}}},
                {eye, eye, eye});
    }
    return skin;
}

/// The dart is two crossed arrowheads, so that it looks like an arrow from every side.
Skin makeDart() {
    Skin skin{.bounds = unitBounds};
    for (const glm::vec3& wing :
         {glm::vec3(0, 1, 0), glm::vec3(0, -1, 0), glm::vec3(0, 0, 1), glm::vec3(0, 0, -1)}) {
        addFlat(skin, {{{0.5F, 0, 0}, glm::vec3(-0.5F, 0, 0) + wing * 0.28F, {-0.28F, 0, 0}}},
                {finTip, plain, plain});
    }
    return skin;
}

} // namespace

std::shared_ptr<const Skin> fishSkin() {
    static const auto skin = std::make_shared<const Skin>(makeFish());
    return skin;
}

std::shared_ptr<const Skin> dartSkin() {
    static const auto skin = std::make_shared<const Skin>(makeDart());
    return skin;
}

} // namespace shoal
