#include "objects/flock/flock_look.h"

#include "core/math.h"
#include "objects/flock/agent_group.h"
#include "objects/flock/boid_shapes.h"
#include "objects/flock/flock_interactions.h"
#include "objects/marks.h"
#include "sim/outlines.h"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace shoal {
namespace {

using BoidForm = FlockSettings::Form;

constexpr std::size_t maxTriangles = 5'000'000;
constexpr double lengthsPerBeat = 2.5;
constexpr Color white = Color::fromHex(0xffffff);

struct TermLook {
    std::string_view label;
    Color color;
};

/// The label and the colour of each steering Term.
constexpr std::array<TermLook, termCount> termLooks{{{"Separation", Color::fromHex(0xff6b6b)},
                                                     {"Alignment", Color::fromHex(0x6fb7ff)},
                                                     {"Cohesion", Color::fromHex(0x7be07b)},
                                                     {"Target", Color::fromHex(0xffe14d)},
                                                     {"Avoidance", Color::fromHex(0xff9d3c)},
                                                     {"Slide", Color::fromHex(0x4de3d5)},
                                                     {"Wander", Color::fromHex(0xd49bff)},
                                                     {"Centering", Color::fromHex(0xc4ccd8)},
                                                     {"Walls", Color::fromHex(0xff8fc8)},
                                                     {"Lure", Color::fromHex(0xd8f56a)}}};

constexpr std::array ruleColors{white, Color::fromHex(0x00e5ff), Color::fromHex(0xff3df0)};

MeshInstances instancesOf(const FlockSettings& settings, const std::shared_ptr<const Model>& model,
                          std::size_t count) {
    MeshInstances instances{.skin = settings.shape == BoidForm::Fish ? fishSkin() : dartSkin(),
                            .length = settings.length > 0 ? settings.length
                                                          : radiiPerLength * settings.radius};
    if (model && !hasTooManyTriangles(*model, count)) {
        constexpr std::array<double, 4> degreesByForward{0, 180, 90, -90};
        const Mat3 turn =
            Placement::from(Vec3(0), {0, degreesByForward[std::size_t(settings.forward)], 0}).axes;
        const Vec3 size = model->skin.bounds.size();
        const double length = std::abs((turn * size).x);
        instances.skin = {model, &model->skin};
        instances.middle = model->skin.bounds.center();
        instances.axes = turn / std::max(length, glm::length(size) / 10);
    }
    return instances;
}

/// Draws a boid's field of view. In 2D that is an arc and its two radii. In 3D it is two such arcs,
/// and the rim of the blind cone.
void outlineView(const Particle& boid, const BoidSight& sight, int dimensions, Picture& picture) {
    constexpr int pieces = 48;
    const Pen pen{1.25F, white.faded(0.6)};
    const Vec3 ahead = direction(boid.velocity, {1, 0, 0});
    const Vec3 up = dimensions == 2 ? Vec3(-ahead.y, ahead.x, 0) : sideways({0, 1, 0}, ahead);
    const std::array arms{up, glm::cross(ahead, up)};
    const double half = glm::radians(sight.fieldOfView / 2);
    const bool hasEdge = sight.fieldOfView < 360;
    for (const Vec3& arm : std::span(arms).first(std::size_t(dimensions - 1))) {
        const auto pointAt = [&](int piece) {
            const double angle = half * (2.0 * piece / pieces - 1);
            return boid.position +
                   (ahead * math::cos(angle) + arm * math::sin(angle)) * sight.viewRadius;
        };
        for (int piece = 0; piece < pieces; ++piece) {
            picture.lines.push_back({pointAt(piece), pointAt(piece + 1), pen.width, pen.color});
        }
        for (int end = 0; hasEdge && end <= pieces; end += pieces) {
            picture.lines.push_back({boid.position, pointAt(end), 1, white.faded(0.35)});
        }
    }
    if (dimensions == 3 && hasEdge) {
        const double rim = sight.viewRadius * math::sin(half);
        outlineCircle(boid.position + ahead * (sight.viewRadius * math::cos(half)), arms[0] * rim,
                      arms[1] * rim, {1, white.faded(0.35)}, picture.lines);
    }
}

} // namespace

bool hasTooManyTriangles(const Model& model, std::size_t boids) {
    return model.skin.corners.size() / 3 * boids > maxTriangles;
}

void describeBoids(const ParticleBatch& boids, const FlockSettings& settings,
                   const std::shared_ptr<const Model>& model, const Context& context,
                   Picture& picture) {
    constexpr std::size_t shadeCount = 8;
    std::array<Color, shadeCount> shades;
    for (std::size_t i = 0; i < shadeCount; ++i) {
        shades[i] = mix(context.self.color, i % 2 == 0 ? white : Color(), 0.025 * double(i));
    }
    const bool shaped = settings.shape != BoidForm::Sphere && settings.shape != BoidForm::Speck;
    picture.bodyCount = boids.particles.size();
    picture.bodiesWrap = context.world.boundary == Boundary::Wrap;
    picture.hasBodyDetails = true;
    picture.bodyLook = shaped                              ? Picture::BodyLook::MeshInstances
                       : settings.shape == BoidForm::Speck ? Picture::BodyLook::Points
                                                           : Picture::BodyLook::Spheres;
    if (shaped) {
        picture.instances = instancesOf(settings, model, boids.particles.size());
    }
    const auto radius = float(shaped ? 0.35 * picture.instances.length : settings.radius);
    picture.spheres.reserve(boids.particles.size());
    Box extent =
        Box::around(boids.particles.empty() ? Vec3(0) : boids.particles.front().position, 0);
    for (const Particle& boid : boids.particles) {
        picture.spheres.push_back({boid.position, radius, shades[boid.id % shadeCount]});
        extent = extent.merged({boid.position, boid.position});
    }
    if (!boids.particles.empty()) {
        picture.extent = {extent.min - settings.radius, extent.max + settings.radius};
    }
    if (!shaped) {
        return;
    }
    const double beatsPerSecond =
        std::clamp(settings.maxSpeed / (lengthsPerBeat * picture.instances.length), 0.5, 4.0);
    picture.instances.poses.reserve(boids.particles.size());
    for (const Particle& boid : boids.particles) {
        const double own = double(scramble(boid.id + 1) >> 11) * 0x1p-53;
        const double beats = context.time() * beatsPerSecond * (0.85 + 0.3 * own) + 64 * own;
        const double effort =
            std::min(glm::length(boid.velocity) / std::max(settings.maxSpeed, 1e-9), 1.0);
        picture.instances.poses.push_back(
            {boid.position, direction(boid.velocity, {1, 0, 0}),
             float(2 * std::numbers::pi * (beats - std::floor(beats))),
             float(settings.wiggle * (0.4 + 0.6 * effort)), picture.spheres[boid.id].color});
    }
}

void describeSteering(const ParticleBatch& boids, std::uint32_t id, const FlockSettings& settings,
                      SteeringModel steeringModel, const Context& context, Picture& picture) {
    constexpr std::size_t maxLinks = 300;
    const Particle& boid = boids.particles[id];
    const BoidGrid& grid = boidGridOf(context);
    const std::span<const std::uint32_t> slots = grid.slotsOf(boids.owner);
    const std::uint32_t own =
        *std::ranges::find(slots, id, [&](std::uint32_t slot) { return grid.ids()[slot]; });
    std::vector<std::uint32_t> neighbours;
    const Neighbourhood around =
        senseOne(grid, {settings, boids.particles.size()}, own, &neighbours);

    outlineView(boid, settings, context.world.dimensions, picture);
    for (const std::uint32_t slot :
         std::span(neighbours).first(std::min(neighbours.size(), maxLinks))) {
        const std::uint32_t other = grid.ids()[slot];
        const Vec3 offset = context.world.offset(boid.position, boids.particles[other].position);
        picture.lines.push_back({boid.position, boid.position + offset, 1, white.faded(0.22)});
    }
    const auto lighten = [&](std::uint32_t which, double share) {
        Color& color = picture.spheres[which].color;
        color = mix(color, white, share);
        if (!picture.instances.poses.empty()) {
            picture.instances.poses[which].color = color;
        }
    };
    for (const std::uint32_t slot : neighbours) {
        lighten(grid.ids()[slot], 0.5);
    }
    lighten(id, 1);

    picture.watched = Box::around(boid.position, settings.viewRadius);
    picture.readings.insert(picture.readings.end(),
                            {{"Boid", "", double(id)},
                             {"Its speed", "m/s", glm::length(boid.velocity)},
                             {"Its neighbours", "", double(around.count)}});
    const Steering steering = steeringModel.steer(boid, around);
    // An arrow's length is the square root of its term's magnitude, scaled so that the flock's unit
    // of acceleration reaches the view radius.
    const auto addArrow = [&](std::string_view label, Color color, const Vec3& acceleration) {
        if (acceleration != Vec3(0)) {
            picture.lines.push_back(
                {boid.position,
                 boid.position + direction(acceleration) * settings.viewRadius *
                                     std::sqrt(glm::length(acceleration) / steeringModel.unit()),
                 2.5F, color, true});
        }
        picture.arrowLegend.push_back(
            {{std::string(label), "m/s²", glm::length(acceleration)}, color});
    };
    for (std::size_t term = 0; term < termCount; ++term) {
        addArrow(termLooks[term].label, termLooks[term].color, steering.terms[term]);
    }
    const ExtraRules extra = extraRulesOf(settings, context, context.time());
    ExtraSteering extraSteering(extra, settings, boids, grid, context.world, context.time());
    try {
        const std::span<const Vec3> terms = extraSteering.termsOf(own, steeringModel);
        if (!extra.prey.empty()) {
            addArrow("Pursuit", Color::fromHex(0xb5651d), terms[0]);
        }
        if (!extra.predators.empty()) {
            addArrow("Evasion", Color::fromHex(0x8a7bff), terms[1]);
        }
        for (std::size_t term = 2; const RuleSettings& rule : settings.rules) {
            if (!rule.acceleration.empty()) {
                addArrow(rule.name, ruleColors[(term - 2) % ruleColors.size()], terms[term]);
                ++term;
            }
        }
    } catch (const formula::NoValue&) {
        return; // The next step reports it.
    }
}

void describeLure(const Lure& lure, const Context& context, Picture& picture) {
    const Color color =
        lure.strength < 0 ? Color::fromHex(0xff5a5a) : termLooks[std::size_t(Term::Lure)].color;
    const Vec3 place = context.world.flattened(lure.to);
    picture.spheres.push_back({place, float(markRadiusIn(context.world)), color});
    outlineSphere(place, 3 * markRadiusIn(context.world), context.world.dimensions,
                  {1.5F, color.faded(0.7)}, picture.lines);
}

} // namespace shoal
