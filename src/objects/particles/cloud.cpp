#include "objects/particles/cloud.h"

#include "core/text.h"
#include "objects/particles/particle_object.h"
#include "physics/scatter.h"

namespace shoal {
namespace {

struct CloudSettings : ParticleMaterial {
    int count = 100;
    std::optional<Box> region;
    Vec3 velocity{0};
    double speed = 0;
};

const PropertyTable<CloudSettings>& cloudTable() {
    using S = CloudSettings;
    static const auto table =
        withMaterialKeys(PropertyTable<S>().add(&S::count, {.key = "count",
                                                            .label = "Count",
                                                            .range = {0, limits::particles},
                                                            .help = "How many particles there are.",
                                                            .restarts = true}),
                         true)
            .add(&S::speed, {.key = "speed",
                             .label = "Speed",
                             .unit = "m/s",
                             .range = {0, limits::magnitude},
                             .help = "Each starts with this much more, in a random direction.",
                             .restarts = true})
            .add(&S::velocity, {.key = "velocity",
                                .label = "Velocity",
                                .unit = "m/s",
                                .help = "What they all start with.",
                                .restarts = true})
            .add(&S::region,
                 {.key = "region",
                  .label = "Own region",
                  .help = "Where they start, in the world's coordinates. Without one, the bounds.",
                  .restarts = true},
                 optionalCodec(boxTable({{-4, 1, -4}, {4, 9, 4}}).codec()));
    return table;
}

class Cloud final : public ParticleObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Cloud>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        const CloudSettings settings = cloudTable().read(context.self.keys);
        if (particles.count() + std::size_t(settings.count) > limits::particles) {
            throw Error({.cause = concat("with its count, the world would have more than ",
                                         limits::particles, " particles")});
        }
        Random random = context.random();
        std::vector<Particle> made;
        for (const Vec3& place :
             scatter(settings.count, settings, settings.region.value_or(context.world.bounds),
                     particles, context.world, random, context.progress)) {
            const Vec3 drift =
                context.world.flattened(context.self.parentPlacement.axes * settings.velocity);
            made.push_back({place,
                            drift + random.direction(context.world.dimensions) * settings.speed,
                            std::uint32_t(made.size())});
        }
        particles.batch(context.self.serial).particles = std::move(made);
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        const CloudSettings settings = cloudTable().read(context.self.keys);
        particles.batch(context.self.serial).material =
            static_cast<const ParticleMaterial&>(settings);
    }

    void describe(const Context& context, Picture& picture) const override {
        const ParticleBatch& batch = batchOf(context);
        picture.spheres.reserve(batch.particles.size());
        for (const Particle& particle : batch.particles) {
            picture.spheres.push_back(
                {particle.position, float(batch.material.radius), context.self.color});
            const Box box = Box::around(particle.position, batch.material.radius);
            picture.extent = picture.extent.value_or(box).merged(box);
        }
        picture.readings = {{"Kinetic energy", "J", batch.kineticEnergy()}};
    }

    std::size_t bytes() const override { return sizeof *this; }
};

/// A thin elastic gas that fills the world.
Value starterKeys(const WorldSettings& world, int earlier) {
    const Vec3 size = world.bounds.size();
    const double side = std::min({size.x, size.y, world.dimensions == 2 ? size.x : size.z});
    const auto rounded = [](double number) {
        return std::max(1.0, std::round(number * 1000)) / 1000;
    };
    return Value::record({{"color", toText(distinctColor(earlier + 1))},
                          {"count", 200},
                          {"radius", rounded(side / (world.dimensions == 2 ? 160 : 100))},
                          {"restitution", 1},
                          {"speed", rounded(side / 5)}});
}

} // namespace

ObjectType cloudType() {
    return {.schema = {.name = "cloud",
                       .label = "Cloud",
                       .help = "Many particles, placed at random.",
                       .icon = "bubbles",
                       .common = commonTable(distinctColor(1), false),
                       .properties = cloudTable().properties()},
            .runtime = {.create = [] { return std::make_unique<Cloud>(); },
                        .metrics = ParticleObject::metricNames(),
                        .starterKeys = starterKeys}};
}

} // namespace shoal
