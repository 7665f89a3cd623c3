#include "objects/forces/point_force.h"

#include "core/math.h"
#include "objects/forces/force_object.h"
#include "objects/marks.h"
#include "sim/moving_objects.h"
#include "sim/outlines.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

/// The ring around a point force is drawn where its acceleration has this value in m/s², which is
/// Earth's gravity.
constexpr double ringAcceleration = 9.81;

struct PointForceSettings : ForceSettings {
    double strength = 50;
    Falloff falloff = Falloff::InverseSquare;
    double softening = 0.1;
    std::optional<std::string> rides;
};

const PropertyTable<PointForceSettings>& pointForceTable() {
    using S = PointForceSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::strength,
                 {.key = "strength",
                  .label = "Strength",
                  .unit = "m/s² at 1 m",
                  .help = "The ring shows where it is as strong as gravity on Earth."})
            .add(&S::falloff,
                 {.key = "falloff",
                  .label = "Falloff",
                  .help = "How it weakens with the distance r."},
                 choiceCodec<Falloff>({{Falloff::InverseSquare, "inverse_square", "1 / r²"},
                                       {Falloff::Inverse, "inverse", "1 / r"},
                                       {Falloff::Constant, "constant", "None"}}))
            .add(&S::softening,
                 {.key = "softening",
                  .label = "Softening",
                  .unit = "m",
                  .range = {0, limits::magnitude},
                  .help = "Within this distance the force falls steadily to 0 at the centre."})
            .include(forceTable())
            .add(&S::rides,
                 {.key = "rides",
                  .label = "Rides on",
                  .help = "It is then at that ball's centre, and does not act on that ball."},
                 optionalCodec(referenceCodec({"ball"})));
    return table;
}

class PointForce final : public ForceObject {
public:
    /// `sign` is 1 for an attractor, and -1 for a repellor.
    explicit PointForce(double sign) : m_sign(sign) {}

    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<PointForce>(*this);
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = pointForceTable().read(context.self.keys);
    }

    void describe(const Context& context, Picture& picture) const override {
        const std::optional<Force> force = forceOver({context.time(), context.time()}, context);
        if (!force) {
            return;
        }
        const Vec3& place = std::get<PointSource>(force->law).position;
        addMark(place, context, picture);
        describeRing(place, context, picture);
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    const ForceSettings& settings() const override { return m_settings; }

    std::optional<Force> forceOver(Interval interval, const Context& context) const override {
        constexpr double minSoftening = 1e-6;
        PointSource source{.strength = m_sign * m_settings.strength,
                           .falloff = m_settings.falloff,
                           .softening = std::max(m_settings.softening, minSoftening)};
        if (!m_settings.rides) {
            const SteadyMove move = moveOver(interval, context);
            source.position = move.begin.origin;
            source.velocity = move.velocity;
            return Force{source};
        }
        const std::vector<Serial> carriers = context.state.serialsOf({&*m_settings.rides, 1});
        const ParticleBatch* batch =
            carriers.empty() ? nullptr : context.particles.find(carriers[0]);
        if (!batch || batch->particles.empty()) {
            return std::nullopt;
        }
        source.position = batch->particles.front().position;
        source.velocity = batch->particles.front().velocity;
        return Force{.law = source, .carrier = batch->owner};
    }

    /// Draws the ring, and arrows that show whether the force attracts or repels.
    void describeRing(const Vec3& place, const Context& context, Picture& picture) const {
        const double power = m_settings.falloff == Falloff::InverseSquare ? 2 : 1;
        const double ringRadius =
            math::pow(std::abs(m_settings.strength) / ringAcceleration, 1 / power);
        const bool hasFalloff = m_settings.falloff != Falloff::Constant;
        const Color color = context.self.color;
        if (hasFalloff) {
            outlineSphere(place, ringRadius, context.world.dimensions,
                          {1.25, color.faded(context.selected ? 0.7 : 0.35)}, picture.lines);
        }
        const double mark = markRadiusIn(context.world);
        const bool pulls = m_sign * m_settings.strength > 0;
        for (const Vec3& diagonal :
             {Vec3(1, 1, 0), Vec3(1, -1, 0), Vec3(-1, 1, 0), Vec3(-1, -1, 0)}) {
            const Vec3 inner = place + diagonal * (1.2 * mark);
            const Vec3 outer = place + diagonal * (3.2 * mark);
            picture.lines.push_back(
                {pulls ? outer : inner, pulls ? inner : outer, 1.75, color, true});
        }
        if (context.selected && hasFalloff && m_settings.strength > 0) {
            Handle handle = radiusHandle(ringRadius, {place});
            handle.key = "strength";
            handle.value = m_settings.strength;
            handle.metresPerUnit = math::pow(ringAcceleration, -1 / power);
            handle.power = power;
            picture.handles.push_back(std::move(handle));
        }
    }

    double m_sign;
    PointForceSettings m_settings;
};

Value starterPointForce(const InsertionPoint& insertion) {
    const double ringRadius = insertion.room / 7;
    return Value::record({{"position", insertion.point()},
                          {"strength", insertion.length(ringAcceleration * ringRadius * ringRadius /
                                                        insertion.room)},
                          {"softening", insertion.length(0.025)},
                          {"affects_flocks", true}});
}

ObjectType pointForceType(TypeSchema schema, double sign) {
    schema.family = "forces";
    schema.canMove = true;
    schema.properties = pointForceTable().properties();
    return {std::move(schema),
            {.create = [sign] { return std::make_unique<PointForce>(sign); },
             .starterKeys = starterPointForce}};
}

} // namespace

ObjectType attractorType() {
    return pointForceType({.name = "attractor",
                           .label = "Attractor",
                           .help = "Pulls particles towards itself.",
                           .icon = "magnet",
                           .synonyms = "gravity planet orbit magnet",
                           .common = commonTable(Color::fromHex(0x2fbf8f), false)},
                          1);
}

ObjectType repellorType() {
    return pointForceType({.name = "repellor",
                           .label = "Repellor",
                           .help = "Pushes particles away.",
                           .icon = "expand",
                           .synonyms = "repel scare predator",
                           .common = commonTable(Color::fromHex(0xff6b7a), false)},
                          -1);
}

} // namespace shoal
