#include "objects/particles/explosion.h"

#include "core/math.h"
#include "objects/marks.h"
#include "objects/particles/particle_object.h"

#include <numbers>

namespace shoal {
namespace {

/// Colliding particles start spread over a sphere, and fill this fraction of its volume. If they
/// started at one point, they would all overlap.
constexpr double initialPackingFraction = 0.05;
/// The tolerance in seconds for the rounding error of a time that falls exactly on a frame.
constexpr double timeTolerance = 1e-9;

struct ExplosionSettings : LaunchSettings {
    int count = 200;
    double time = 0;
    double repeat = 0;
};

const PropertyTable<ExplosionSettings>& explosionTable() {
    using S = ExplosionSettings;
    static const auto table = withParticleKeys(
        PropertyTable<S>()
            .add(&S::count, {.key = "count",
                             .label = "Count",
                             .range = {0, limits::particles},
                             .help = "How many particles fly out.",
                             .restarts = true})
            .add(&S::time, {.key = "time",
                            .label = "Time",
                            .unit = "s",
                            .range = {0, limits::magnitude},
                            .help = "When it goes off; at once, if that has passed.",
                            .restarts = true})
            .add(&S::repeat, {.key = "repeat",
                              .label = "Repeat",
                              .unit = "s",
                              .range = {0, limits::magnitude},
                              .help = "It goes off again after each such time, but at most once a "
                                      "step. 0 is only once.",
                              .restarts = true,
                              .zeroMeans = "Only once"})
            .include(launchTable(true)));
    return table;
}

/// Returns the k-th of `count` evenly spread unit vectors. They are at equal angles in 2D, and on a
/// Fibonacci lattice in 3D. `twist` rotates the whole set, and is measured in turns.
Vec3 evenDirection(int k, int count, int dimensions, double twist) {
    const double fraction = (k + 0.5) / count;
    const double angle =
        2 * std::numbers::pi * (twist + (dimensions == 2 ? fraction : k / std::numbers::phi));
    if (dimensions == 2) {
        return {math::cos(angle), math::sin(angle), 0};
    }
    const double up = 1 - 2 * fraction;
    const double out = std::sqrt(1 - up * up);
    return {out * math::cos(angle), up, out * math::sin(angle)};
}

class Explosion final : public ParticleObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Explosion>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        update(context, particles, {});
        m_random = context.random();
        m_nextBurst = std::max(m_settings.time, context.time());
        if (*m_nextBurst <= context.time() + timeTolerance) {
            burst(context.time(), context.surroundings(), context, particles);
        }
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        m_settings = explosionTable().read(context.self.keys);
        configure(m_settings, m_settings.count, context, particles);
    }

    void spawn(const Context& context, const Surroundings& surroundings,
               ParticleStore& particles) override {
        const double end = surroundings.begin() + surroundings.seconds();
        if (m_nextBurst && *m_nextBurst <= end + timeTolerance) {
            burst(std::clamp(*m_nextBurst, surroundings.begin(), end), surroundings, context,
                  particles);
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        ParticleObject::describe(context, picture);
        // The marker is a thin cross, because a sphere would look like a body between the bursts.
        const Vec3& place = context.self.placement.origin;
        const double radius = 1.5 * markRadiusIn(context.world);
        for (int axis = 0; axis < context.world.dimensions; ++axis) {
            const Vec3 arm = Mat3(radius)[axis];
            picture.lines.push_back({place - arm, place + arm, 1.5, context.self.color.faded(0.6)});
        }
        picture.spheres.push_back({place, float(radius / 5), context.self.color});
        picture.extent = Box::around(place, radius);
    }

    Activity activity(const Context& context) const override {
        return m_nextBurst ? Activity::Moving : ParticleObject::activity(context);
    }

    void hash(Hasher& hasher) const override {
        ParticleObject::hash(hasher);
        hasher.add(m_nextBurst.value_or(-1));
        hasher.add(Random(m_random).bits());
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    void burst(double time, const Surroundings& surroundings, const Context& context,
               ParticleStore& particles) {
        requireParticleCapacity(m_settings.count, particles);
        const int dimensions = context.world.dimensions;
        const double twist = m_random.uniform();
        std::vector<Particle> newborn(std::size_t(m_settings.count));
        for (int k = 0; Particle & particle : newborn) {
            const Vec3 heading = evenDirection(k++, m_settings.count, dimensions, twist);
            const double speed =
                m_settings.speed * (1 + m_settings.speedNoise * m_random.uniform(-1, 1));
            const double out =
                m_settings.collide
                    ? m_settings.radius * math::pow(m_random.uniform() * (m_settings.count - 1) /
                                                        initialPackingFraction,
                                                    1.0 / dimensions)
                    : 0;
            particle = {.position = context.self.placement.origin + heading * out,
                        .velocity = heading * speed,
                        .born = time};
        }
        addParticles(std::move(newborn), surroundings, context, particles);
        m_nextBurst =
            m_settings.repeat > 0 ? std::optional(time + m_settings.repeat) : std::nullopt;
    }

    ExplosionSettings m_settings;
    Random m_random{0};
    /// The time of the next burst in seconds, or nothing after the last burst.
    std::optional<double> m_nextBurst;
};

Value starterExplosion(const InsertionPoint& insertion) {
    return Value::record({{"position", insertion.point()},
                          {"color", "#ffd76b"},
                          {"count", 400},
                          {"repeat", 2.5},
                          {"speed", insertion.length(0.3)},
                          {"speed_noise", 0.3},
                          {"radius", insertion.length(0.005)},
                          {"lifetime", 2},
                          {"color_by", "age"},
                          {"end_color", "#b3261e"},
                          {"end_size", 0.2},
                          {"trail", 0.3}});
}

} // namespace

ObjectType explosionType() {
    return particleType(
        {.name = "explosion",
         .label = "Explosion",
         .help = "Throws particles out evenly in all directions.",
         .icon = "sparkles",
         .synonyms = "firework burst blast sparks",
         .common = commonTable(Color::fromHex(0xffd76b), true),
         .properties = explosionTable().properties()},
        {.create = [] { return std::make_unique<Explosion>(); }, .starterKeys = starterExplosion});
}

} // namespace shoal
