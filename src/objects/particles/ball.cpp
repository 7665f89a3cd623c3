#include "objects/particles/ball.h"

#include "objects/particles/particle_object.h"
#include "objects/particles/trail.h"

#include <cmath>

namespace shoal {
namespace {

/// How long the arrows are drawn, in metres for each m/s and each m/s².
constexpr double velocityArrowScale = 0.25;
constexpr double accelerationArrowScale = 0.125;
constexpr Color velocityColor = Color::fromHex(0x56b4e9);
constexpr Color accelerationColor = Color::fromHex(0xf0e442);
constexpr double longestTrailFrames = 10'000;

struct BallSettings : ParticleMaterial {
    Vec3 velocity{0};
    double trail = 0;
    bool showVelocity = false;
    bool showAcceleration = false;
};

const PropertyTable<BallSettings>& ballTable() {
    using S = BallSettings;
    static const auto table =
        withMaterialKeys(
            PropertyTable<S>().add(
                &S::velocity,
                {.key = "velocity",
                 .label = "Velocity",
                 .unit = "m/s",
                 .help =
                     "At the start. Changed during a run, it throws the ball from where it is."}),
            false)
            .add(&S::trail, {.key = "trail",
                             .label = "Trail",
                             .unit = "s",
                             .range = {0, 600},
                             .help = "How much of its past is traced."})
            .add(&S::showVelocity, {.key = "show_velocity",
                                    .label = "Velocity arrow",
                                    .help = "A blue arrow, 0.25 m long for each m/s."})
            .add(&S::showAcceleration, {.key = "show_acceleration",
                                        .label = "Acceleration arrow",
                                        .help = "A yellow arrow, 0.125 m long for each m/s²."});
    return table;
}

class Ball final : public ParticleObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Ball>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_startFrame = context.frame;
        particles.batch(context.self.serial).particles = {{context.self.placement.origin}};
        update(context, particles, "velocity");
    }

    void update(const Context& context, ParticleStore& particles, std::string_view key) override {
        m_settings = ballTable().read(context.self.keys);
        m_trailFrames =
            std::llround(std::min(m_settings.trail * context.world.frameRate, longestTrailFrames));
        ParticleBatch& batch = particles.batch(context.self.serial);
        batch.material = static_cast<const ParticleMaterial&>(m_settings);
        if (key == "velocity") {
            batch.particles.front().velocity =
                context.world.flattened(context.self.parentPlacement.axes * m_settings.velocity);
        }
    }

    void beginStep(const Context& context) override {
        if (m_trailFrames > 0) {
            context.cache<Trail>().record(context.frame, particle(context).position, m_trailFrames);
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        const Particle& ball = particle(context);
        picture.extent = Box::around(ball.position, m_settings.radius);
        picture.readings = {{"Position", "m", ball.position},
                            {"Velocity", "m/s", ball.velocity},
                            {"Speed", "m/s", glm::length(ball.velocity)}};
        picture.spheres.push_back({ball.position, float(m_settings.radius), context.self.color});
        if (m_trailFrames > 0) {
            context.cache<Trail>().draw(context,
                                        std::max(m_startFrame, context.frame - m_trailFrames),
                                        ball.position, picture);
        }
        const auto arrow = [&](const Vec3& vector, Color color) {
            constexpr float widthPixels = 2.5;
            const Vec3 surface = ball.position + direction(vector) * m_settings.radius;
            if (vector != Vec3(0)) {
                picture.lines.push_back({surface, surface + vector, widthPixels, color, true});
            }
        };
        if (m_settings.showVelocity) {
            arrow(ball.velocity * velocityArrowScale, velocityColor);
        }
        if (m_settings.showAcceleration) {
            arrow(acceleration(context) * accelerationArrowScale, accelerationColor);
        }
    }

    std::size_t bytes() const override { return sizeof *this; }
    FrameIndex framesRemembered() const override { return m_trailFrames; }

private:
    static const Particle& particle(const Context& context) {
        return batchOf(context).particles.front();
    }

    Vec3 acceleration(const Context& context) const {
        return accelerationOf(particle(context), m_settings.radius, context.world);
    }

    BallSettings m_settings;
    FrameIndex m_startFrame = 0;
    FrameIndex m_trailFrames = 0;
};

/// A ball thrown across the world, large enough to see from outside it.
Value starterKeys(const WorldSettings& world, int earlier) {
    const Vec3 size = world.bounds.size();
    const auto rounded = [](double number) { return std::round(number * 100) / 100; };
    const Vec3 place = world.bounds.min +
                       size * Vec3(0.1 + 0.1 * (earlier % 9), 0.6 + 0.1 * (earlier / 9 % 4), 0.5);
    const double radius = std::max(0.01, rounded(std::min(size.x / 50, size.y / 8)));
    return Value::record({{"position", toValue(world.flattened({rounded(place.x), rounded(place.y),
                                                                rounded(place.z)}))},
                          {"velocity", toValue(Vec3(rounded(size.x / 5), 0, 0))},
                          {"color", toText(distinctColor(earlier))},
                          {"radius", radius},
                          {"trail", 2},
                          {"show_velocity", true}});
}

} // namespace

ObjectType ballType() {
    return {
        .schema = {.name = "ball",
                   .label = "Ball",
                   .help = "Flies under gravity, and bounces off the bounds and other particles.",
                   .icon = "circle-dot",
                   .common = commonTable(Color::fromHex(0xf08a3c), true),
                   .properties = ballTable().properties()},
        .runtime = {.create = [] { return std::make_unique<Ball>(); },
                    .metrics = ParticleObject::metricNames(),
                    .starterKeys = starterKeys}};
}

} // namespace shoal
