// What can be asked of a World without changing it.

#include "core/text.h"
#include "physics/energy.h"
#include "scene/validation.h"
#include "sim/field_arrows.h"
#include "sim/outlines.h"
#include "sim/world.h"

#include <set>

namespace shoal {
namespace {

double sumOf(const std::vector<Measurement>& measurements, std::string_view metric) {
    double sum = 0;
    for (const Measurement& each : measurements) {
        sum += each.metric == metric ? each.value.value_or(0) : 0;
    }
    return sum;
}

void addMechanics(const std::string& object, const Vec3& momentum, double potential,
                  double otherEnergy, std::vector<Measurement>& measurements) {
    for (std::size_t i = 0; const double value : {momentum.x, momentum.y, momentum.z, potential,
                                                  potential + otherEnergy}) {
        measurements.push_back({object, std::string(mechanicsMetrics[i++]), value});
    }
}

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

} // namespace

std::shared_ptr<const Frame> World::describe(const Progress& progress,
                                             const DescribeOptions& options) const {
    const WorldSettings& settings = m_state.settings;
    auto frame = std::make_shared<Frame>(Frame{.index = m_state.frame,
                                               .time = time(),
                                               .dimensions = settings.dimensions,
                                               .bounds = {settings.flattened(settings.bounds.min),
                                                          settings.flattened(settings.bounds.max)},
                                               .water = settings.water});
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            frame->pictures.push_back(
                {.object = entity.id, .name = entity.name, .visible = entity.instance.visible});
            Context context = contextOf(entity, progress);
            context.selected = std::ranges::count(options.selected, entity.id) > 0;
            context.traced = options.showIndex && context.selected;
            if (options.watched && options.watched->first == entity.id) {
                context.watchedBody = options.watched->second;
            }
            entity.behaviour->describe(context, frame->pictures.back());
            frame->pictures.back().isObstacle = entity.runtime->isObstacle;
            if (entity.runtime->isObstacle && settings.boundary == Boundary::Wrap) {
                addPeriodicImages(settings, frame->pictures.back());
            }
            describeBodies(context, options.listsBodies && context.selected,
                           frame->pictures.back());
            frame->pictures.back().warning = warningOf(entity, context);
        }
    }
    frame->problems = problems();
    for (const auto& [serial, problem] : m_state.failures) {
        frame->failed.push_back(m_state.entityOf(serial).id);
    }
    if (options.showForces) {
        describeField(presentSurroundings(), *frame);
    }
    if (options.showIndex) {
        const SphereIndex& index = m_bodyIndex.of(m_state.particles, settings).spheres();
        Box limits = frame->bounds;
        for (const SphereIndex::Sphere& sphere : index.spheres()) {
            limits = limits.merged({sphere.center, sphere.center});
        }
        std::vector<spatial::Region<3>> regions = index.outline();
        const std::size_t all = regions.size();
        // The sweep's intervals lie over each other, so only a sample of them can be read.
        if (constexpr std::size_t mostIntervals = 120;
            index.indexInUse() == spatial::IndexKind::Sweep && all > mostIntervals) {
            for (std::size_t i = 0; i < mostIntervals; ++i) {
                regions[i] = regions[i * all / mostIntervals];
            }
            regions.resize(mostIntervals);
        }
        const std::size_t drawn =
            outlineRegions(std::move(regions), limits, std::nullopt, frame->overlay);
        frame->overlayCaption =
            concat(index.indexInUse(), ": ", index.spheres().size(), " bodies in ", all,
                   all == 1 ? " part" : " parts", drawn < all ? concat(", ", drawn, " drawn") : "");
    }
    return frame;
}

void World::describeBodies(const Context& context, bool lists, Picture& picture) const {
    const ParticleBatch* batch =
        context.selected ? m_state.particles.find(context.self.serial) : nullptr;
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

Value World::inspect(const std::string& name) const {
    const Entity* entity = m_state.find(name);
    if (!entity) {
        throw Error({.cause = noSuchObject(m_state.scene, name)});
    }
    if (!entity->behaviour) {
        throw Error(
            {.cause = concat(inQuotes(name), " is switched off, or has nothing to inspect")});
    }
    const Progress unwatched;
    const Context context = contextOf(*entity, unwatched);
    Value structure = entity->behaviour->inspect(context);
    if (structure.is(Value::Kind::Null)) {
        structure = Value::record();
        for (const Measurement& each : measure(*entity, unwatched)) {
            structure = structure.with(each.metric, each.value ? *each.value : Value());
        }
    }
    return structure;
}

Problems World::problems() const {
    Problems problems;
    for (const auto& [serial, problem] : m_state.failures) {
        problems.push_back(problem);
    }
    return problems;
}

std::string World::warningOf(const Entity& entity, const Context& context) const {
    const ParticleBatch* batch = m_state.particles.find(entity.instance.serial);
    if (!batch || !batch->limit) {
        return entity.behaviour->warning(context);
    }
    const auto frame =
        FrameIndex(std::floor(batch->limit->time * m_state.settings.frameRate + 1e-6));
    return concat("after frame ", frame, " ", explanationOf(batch->limit->kind));
}

Problems World::warnings() const {
    const Progress unwatched;
    Problems warnings;
    for (const Entity& entity : m_state.entities) {
        if (std::string cause =
                entity.behaviour ? warningOf(entity, contextOf(entity, unwatched)) : "";
            !cause.empty()) {
            warnings.push_back({.severity = Severity::Warning,
                                .line = entity.instance.keys.line(),
                                .place = concat("object ", inQuotes(entity.name)),
                                .cause = std::move(cause)});
        }
    }
    return warnings;
}

std::vector<Measurement> World::measure(const Entity& entity, const Progress& progress) const {
    std::vector<Measurement> own;
    for (const std::optional<double>& value :
         entity.behaviour->measure(contextOf(entity, progress))) {
        own.push_back({entity.name, entity.runtime->metrics[own.size()], value});
    }
    if (entity.runtime->hasMechanics) {
        const ParticleBatch& batch = *m_state.particles.find(entity.instance.serial);
        addMechanics(entity.name, momentumOf(batch),
                     potentialEnergyOf(batch, presentSurroundings()),
                     sumOf(own, "kinetic_energy") + sumOf(own, "elastic_energy"), own);
    }
    return own;
}

std::vector<Measurement> World::measure(const Progress& progress) const {
    std::vector<Measurement> objects;
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            std::ranges::move(measure(entity, progress), std::back_inserter(objects));
        }
    }
    double kinetic = 0;
    Vec3 momentum(0);
    for (const ParticleBatch& batch : m_state.particles.batches()) {
        kinetic += batch.kineticEnergy();
        momentum += momentumOf(batch);
    }
    const std::string name(worldName);
    std::vector<Measurement> all{{name, "count", double(m_state.particles.count())},
                                 {name, "kinetic_energy", kinetic}};
    addMechanics(name, momentum, sumOf(objects, "potential_energy"),
                 kinetic + sumOf(objects, "elastic_energy"), all);
    std::ranges::move(objects, std::back_inserter(all));
    return all;
}

Activity World::activity(const Progress& progress) const {
    Activity liveliest =
        m_state.scriptDone < m_state.script.items().size() ? Activity::Moving : Activity::Idle;
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            liveliest =
                std::max(liveliest, entity.behaviour->activity(contextOf(entity, progress)));
        }
    }
    return liveliest;
}

std::uint64_t World::hash() const {
    const WorldSettings& settings = m_state.settings;
    Hasher hasher;
    hasher.add(m_state.frame);
    hasher.add(settings.dimensions);
    hasher.add(settings.seed);
    hasher.add(settings.frameRate);
    hasher.add(settings.flattened(settings.gravity));
    hasher.add(settings.flattened(settings.bounds.min));
    hasher.add(settings.flattened(settings.bounds.max));
    hasher.add(static_cast<int>(settings.boundary));
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            hasher.add(entity.name);
            entity.behaviour->hash(hasher);
        }
    }
    m_state.particles.hash(hasher);
    return hasher.value();
}

FrameIndex World::framesRemembered() const {
    FrameIndex frames = 0;
    for (const Entity& entity : m_state.entities) {
        frames = std::max(frames, entity.behaviour ? entity.behaviour->framesRemembered() : 0);
    }
    return frames;
}

std::vector<Measurement> metricsOf(const Scene& scene, const Catalog& catalog) {
    std::vector<Measurement> metrics = World({}, catalog).measure();
    std::set<std::pair<std::string, std::string>> listed;
    for (const auto& objects : {scene.objects, checkEvents(scene, catalog.schema()).addedObjects}) {
        for (const SceneObject& object : objects) {
            const TypeRuntime* runtime = catalog.runtimeOf(object.type);
            for (const std::string& metric :
                 runtime ? runtime->allMetrics() : std::vector<std::string>()) {
                if (listed.emplace(object.name, metric).second) {
                    metrics.push_back({object.name, metric});
                }
            }
        }
    }
    return metrics;
}

} // namespace shoal
