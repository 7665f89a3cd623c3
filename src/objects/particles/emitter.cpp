#include "objects/particles/emitter.h"

#include "core/math.h"
#include "core/text.h"
#include "objects/marks.h"
#include "objects/particles/particle_object.h"
#include "scene/property_check.h"
#include "sim/moving_objects.h"
#include "sim/outlines.h"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace shoal {
namespace {

/// The slant length of the drawn cone, in multiples of `markRadiusIn`.
constexpr double coneLengthInMarks = 18;

struct EmitterSettings : LaunchSettings {
    double rate = 100;
    Vec3 direction{0, 1, 0};
    double spread = 0;
};

const PropertyTable<EmitterSettings>& emitterTable() {
    using S = EmitterSettings;
    static const auto table = withParticleKeys(
        PropertyTable<S>()
            .add(&S::rate, {.key = "rate",
                            .label = "Rate",
                            .unit = "/s",
                            .range = {0, 100.0 * limits::particles},
                            .help = "Particles a second, at even intervals."})
            .add(&S::direction, {.key = "direction",
                                 .label = "Direction",
                                 .help = "Along its own axes. Its length does not matter."})
            .add(&S::spread, {.key = "spread",
                              .label = "Spread",
                              .unit = "°",
                              .range = {0, 180},
                              .help = "Half the angle of the cone."})
            .include(launchTable(false)));
    return table;
}

void checkEmitter(const Value& keys, PropertyCheck& check) {
    const EmitterSettings settings = emitterTable().read(keys);
    if (settings.rate * settings.lifetime > limits::particles) {
        check.report(Severity::Error, keys["rate"], "rate",
                     concat("rate × lifetime may be at most ", limits::particles,
                            " particles, found ", settings.rate * settings.lifetime));
    }
    if (settings.direction == Vec3(0)) {
        check.report(Severity::Error, keys["direction"], "direction", "must not be zero");
    }
}

class Emitter final : public ParticleObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Emitter>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_random = context.random();
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        m_settings = emitterTable().read(context.self.keys);
        configure(m_settings, m_settings.rate * m_settings.lifetime, context, particles);
    }

    void spawn(const Context& context, const Surroundings& surroundings,
               ParticleStore& particles) override {
        const double due = m_carry + m_settings.rate * surroundings.seconds();
        const double count = std::floor(due);
        const double end = surroundings.begin() + surroundings.seconds();
        requireParticleCapacity(count - double(batchOf(context).countDeadAt(end)), particles);
        Placement placement = context.self.placement;
        Mat3 cone = coneAxes(placement, context);
        std::vector<Particle> newborn;
        for (int i = 1; i <= count; ++i) {
            const double born = surroundings.begin() +
                                std::min((i - m_carry) / m_settings.rate, surroundings.seconds());
            if (context.self.moves) {
                placement = placementAt(born, context);
                cone = coneAxes(placement, context);
            }
            const Vec3 heading = cone * randomHeading(context.world.dimensions);
            const double speed =
                m_settings.speed * (1 + m_settings.speedNoise * m_random.uniform(-1, 1));
            newborn.push_back(
                {.position = placement.origin, .velocity = heading * speed, .born = born});
        }
        m_carry = due - count;
        addParticles(std::move(newborn), surroundings, context, particles);
    }

    void describe(const Context& context, Picture& picture) const override {
        ParticleObject::describe(context, picture);
        const Vec3& place = context.self.placement.origin;
        addMark(place, context, picture);
        describeCone(place, context, picture);
    }

    Activity activity(const Context& context) const override {
        return m_settings.rate > 0 ? Activity::Moving : ParticleObject::activity(context);
    }

    void hash(Hasher& hasher) const override {
        ParticleObject::hash(hasher);
        hasher.add(m_carry);
        hasher.add(Random(m_random).bits());
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    /// Returns an orthonormal basis whose first axis is the emitter's direction. In 2D, the second
    /// axis also lies in the world's plane.
    Mat3 coneAxes(const Placement& placement, const Context& context) const {
        const Vec3 along =
            direction(context.world.flattened(placement.axes * m_settings.direction), {0, 1, 0});
        const Vec3 side = direction(glm::cross(Vec3(0, 0, 1), along), {1, 0, 0});
        return {along, side, glm::cross(along, side)};
    }

    /// Returns a unit vector within `spread` of the x axis, uniformly distributed over the arc in
    /// 2D or the spherical cap in 3D.
    Vec3 randomHeading(int dimensions) {
        const double spread = glm::radians(m_settings.spread);
        if (dimensions == 2) {
            const double angle = m_random.uniform(-spread, spread);
            return {math::cos(angle), math::sin(angle), 0};
        }
        const double along = m_random.uniform(math::cos(spread), 1);
        const Vec3 lateral = m_random.direction(2) * std::sqrt(1 - along * along);
        return {along, lateral.x, lateral.y};
    }

    void describeCone(const Vec3& apex, const Context& context, Picture& picture) const {
        const Mat3 axes = coneAxes(context.self.placement, context);
        const double side =
            coneLengthInMarks * markRadiusIn(context.world) * (context.selected ? 1 : 0.4);
        const double spread = glm::radians(m_settings.spread);
        const Vec3 middle = apex + axes[0] * (side * math::cos(spread));
        const double rim = side * math::sin(spread);
        const Pen pen{1.25, context.self.color.faded(0.8)};
        for (int axis = 1; axis < context.world.dimensions; ++axis) {
            for (const double sign : {-1, 1}) {
                picture.lines.push_back(
                    {apex, middle + axes[axis] * (sign * rim), pen.width, pen.color});
            }
        }
        if (context.world.dimensions == 3) {
            outlineCircle(middle, axes[1] * rim, axes[2] * rim, pen, picture.lines);
        }
        if (!context.selected) {
            return;
        }
        const double length = 1.7 * side;
        picture.lines.push_back({apex, apex + axes[0] * length, pen.width, pen.color, true});
        picture.handles = {{.kind = Handle::Kind::Free,
                            .key = "direction",
                            .value = toValue(axes[0] * context.self.placement.axes),
                            .place = apex + axes[0] * length,
                            .axes = context.self.placement.axes,
                            .metresPerUnit = length},
                           {.kind = Handle::Kind::Angle,
                            .key = "spread",
                            .value = m_settings.spread,
                            .place = middle + axes[1] * rim,
                            .axis = axes[0],
                            .origin = apex}};
    }

    EmitterSettings m_settings;
    Random m_random{0};
    /// The fraction of a particle that is carried over to the next interval. It starts at one half,
    /// so that births do not fall on frame boundaries.
    double m_carry = 0.5;
};

/// A new emitter is a fountain whose height is a third of the visible region.
Value starterEmitter(const InsertionPoint& insertion) {
    const double gravity = glm::length(insertion.world.gravity);
    const double speed =
        gravity > 0 ? std::sqrt(2 * gravity * insertion.room / 3) : insertion.room / 3;
    return Value::record({{"position", insertion.point()},
                          {"color", toText(distinctColor(insertion.earlier + 1))},
                          {"rate", 300},
                          {"spread", 10},
                          {"speed", insertion.length(speed / insertion.room)},
                          {"speed_noise", 0.1},
                          {"radius", insertion.length(0.004)},
                          {"restitution", 0.5},
                          {"friction", 0.1}});
}

} // namespace

ObjectType emitterType() {
    return particleType(
        {.name = "emitter",
         .label = "Emitter",
         .help = "Sends out a steady stream of particles.",
         .icon = "spray-can",
         .synonyms = "fountain spray jet rain smoke hose",
         .common = commonTable(Color::fromHex(0x56b4e9), false),
         .properties = emitterTable().properties(),
         .canMove = true,
         .checkRules = checkEmitter},
        {.create = [] { return std::make_unique<Emitter>(); }, .starterKeys = starterEmitter});
}

} // namespace shoal
