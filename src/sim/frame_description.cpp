#include "sim/frame_description.h"

#include "core/text.h"
#include "sim/catalog.h"
#include "sim/contact_overlay.h"
#include "sim/field_arrows.h"
#include "sim/motion_look.h"
#include "sim/object_warnings.h"
#include "sim/outlines.h"

namespace shoal {
namespace {

/// Adds a faint copy of an obstacle wherever it reaches across an edge of a wrapped world, since
/// bodies meet it there too.
void addPeriodicImages(const Environment& environment, Picture& picture) {
    if (!picture.extent || picture.meshes.empty()) {
        return;
    }
    const MeshInstance original = picture.meshes.front();
    const Box& bounds = environment.bounds;
    const Vec3 center = picture.extent->center();
    const Vec3 home = environment.wrapped(center) - center;
    environment.forEachPeriodicShift([&](const Vec3& period) {
        const Vec3 shift = home + period;
        bool shows = shift != Vec3(0);
        for (int axis = 0; axis < environment.dimensions; ++axis) {
            // A copy along an axis that the obstacle spans would only cover the obstacle itself.
            const bool spans = picture.extent->size()[axis] >= bounds.size()[axis];
            shows = shows && !(spans && period[axis] != 0) &&
                    picture.extent->min[axis] + shift[axis] < bounds.max[axis] &&
                    picture.extent->max[axis] + shift[axis] > bounds.min[axis];
        }
        if (shows) {
            MeshInstance& image = picture.meshes.emplace_back(original);
            image.placement.origin += shift;
            image.color = original.color.faded(0.4);
        }
    });
}

/// If `lists` is set, lists the bodies of a selected object and outlines the watched body.
void describeBodies(const Context& context, bool lists, Picture& picture) {
    const ParticleBatch* batch =
        context.selected ? context.particles.find(context.self.serial) : nullptr;
    for (std::size_t i = 0; batch && lists && i < batch->particles.size(); ++i) {
        picture.bodies.push_back(
            {batch->particles[i].position, batch->particles[i].velocity, batch->massOf(i)});
    }
    if (const Particle* body =
            batch && lists && context.watchedBody ? batch->find(*context.watchedBody) : nullptr;
        body && !picture.watched) {
        const double radius =
            std::max(1.6 * batch->material.radius, glm::length(context.world.bounds.size()) / 150);
        outlineSphere(body->position, radius, context.world.dimensions,
                      {2, Color::fromHex(0xffffff)}, picture.lines);
    }
}

Picture pictureOf(const Entity& entity, Context context, const DescribeOptions& options) {
    context.selected = std::ranges::count(options.selected, entity.id) > 0;
    context.traced = options.showIndex && context.selected;
    if (options.watched && options.watched->first == entity.id) {
        context.watchedBody = options.watched->second;
    }
    Picture picture{.object = entity.id, .name = entity.name, .visible = entity.instance.visible};
    if (entity.behaviour) {
        entity.behaviour->describe(context, picture);
    }
    if (entity.instance.moves) {
        describeMotion(entity, context, picture);
    }
    if (entity.track.motion && entity.track.motion->kind == Motion::Kind::Player) {
        picture.playerPosition = entity.instance.placement.origin;
    }
    for (const Animation& animation :
         context.selected ? entity.animations : std::span<const Animation>()) {
        const KeyPath path = KeyPath::parse(animation.key);
        if (!animation.formula.empty() && animation.key != entity.type->valueKey) {
            const Property& property = *findProperty(entity.type->properties, path);
            const Value value = valueAt(entity.instance.keys, entity.type->properties, path);
            Reading& reading = picture.readings.emplace_back(
                Reading{property.label, property.unit, value.number()});
            if (!value.is(Value::Kind::Number)) {
                reading.value = toVector(value);
            }
        }
    }
    picture.isObstacle = entity.runtime->isObstacle();
    if (picture.isObstacle && context.world.boundary == Boundary::Wrap) {
        addPeriodicImages(context.world, picture);
    }
    describeBodies(context, options.listsBodies && context.selected, picture);
    picture.warning = warningOf(entity, context);
    return picture;
}

/// Lets the spheres that are inside a level cast their shadows on its floors.
void addShadowsInLevel(const Obstacles& obstacles, Picture& picture) {
    constexpr std::size_t mostShadows = 5000;
    if (picture.shadows || picture.bodyLook == Picture::BodyLook::Hidden) {
        return;
    }
    picture.shadows.emplace();
    for (std::size_t i = 0; picture.spheres.size() <= mostShadows && i < picture.spheres.size();
         ++i) {
        if (const std::optional<double> floor =
                obstacles.levelFloorBelow(picture.spheres[i].center)) {
            picture.shadows->emplace_back(picture.spheres[i]).center.y = float(*floor);
        }
    }
}

/// Adds the outline of the spatial index, and its caption.
void describeIndex(const WorldView& world, Frame& frame) {
    const SphereIndex& index =
        world.caches.bodyIndex.of(world.state.particles, world.state.settings).spheres();
    Box limits = frame.bounds;
    for (const SphereIndex::Sphere& sphere : index.spheres()) {
        limits = limits.merged({sphere.center, sphere.center});
    }
    std::vector<spatial::Region<3>> regions = index.outline();
    const std::size_t all = regions.size();
    // The intervals of sweep and prune overlap, so only a sample of them is legible.
    if (constexpr std::size_t maxIntervals = 120;
        index.indexInUse() == spatial::IndexKind::Sweep && all > maxIntervals) {
        for (std::size_t i = 0; i < maxIntervals; ++i) {
            regions[i] = regions[i * all / maxIntervals];
        }
        regions.resize(maxIntervals);
    }
    const std::size_t drawn =
        outlineRegions(std::move(regions), limits, std::nullopt, frame.overlay);
    frame.overlayCaption =
        concat(index.indexInUse(), ": ", index.spheres().size(), " bodies in ", all,
               all == 1 ? " part" : " parts", drawn < all ? concat(", ", drawn, " drawn") : "");
}

} // namespace

std::shared_ptr<const Frame> describeFrame(const WorldView& world, const DescribeOptions& options,
                                           const Progress& progress) {
    const WorldState& state = world.state;
    const WorldSettings& settings = state.settings;
    auto frame = std::make_shared<Frame>(Frame{.index = state.frame,
                                               .time = world.time(),
                                               .dimensions = settings.dimensions,
                                               .bounds = {settings.flattened(settings.bounds.min),
                                                          settings.flattened(settings.bounds.max)},
                                               .water = settings.water});
    for (const Entity& entity : state.entities) {
        if (entity.behaviour ||
            (entity.active && entity.instance.moves && !entity.runtime->create)) {
            frame->pictures.push_back(
                pictureOf(entity, world.contextOf(entity, progress), options));
        }
    }
    if (std::ranges::any_of(frame->pictures, [](const Picture& picture) {
            return !picture.meshes.empty() && picture.meshes.front().isLevel;
        })) {
        for (Picture& picture : frame->pictures) {
            addShadowsInLevel(world.presentSurroundings().obstacles(), picture);
        }
    }
    frame->problems = state.problems();
    for (const auto& [serial, problem] : state.failures) {
        frame->failed.push_back(state.entityOf(serial).id);
    }
    if (options.showForces) {
        describeField(world.presentSurroundings(), *frame);
    }
    if (options.showContacts) {
        describeContacts(state.particles, world.presentSurroundings(), *frame);
    }
    if (options.showIndex) {
        describeIndex(world, *frame);
    }
    return frame;
}

} // namespace shoal
