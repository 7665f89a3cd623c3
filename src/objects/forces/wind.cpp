#include "objects/forces/wind.h"

#include "objects/forces/force_object.h"
#include "objects/forces/gusts.h"
#include "objects/marks.h"

namespace shoal {
namespace {

/// The length of the arrow per newton, in multiples of `markRadiusIn`.
constexpr double marksPerNewton = 4;

struct Wind {
    Vec3 force{1, 0, 0};
    double turbulence = 0;
    double gustSize = 2;
    std::uint64_t seed = 0;

    /// Returns `force` + `turbulence` × |`force`| × a vector of Perlin noise.
    Vec3 operator()(const Vec3& point, double time) const {
        return force + gustAt(point, time, gustSize, seed) * (turbulence * glm::length(force));
    }
};

struct WindSettings : ForceSettings, Wind {};

const PropertyTable<WindSettings>& windTable() {
    using S = WindSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::force, {.key = "force",
                             .label = "Force",
                             .unit = "N",
                             .help = "On each particle, everywhere. It turns with the object."})
            .add(&S::turbulence, {.key = "turbulence",
                                  .label = "Turbulence",
                                  .range = {0, limits::magnitude},
                                  .help = "The strongest gusts, as a share of the force."})
            .add(&S::gustSize, {.key = "gust_size",
                                .label = "Gust size",
                                .unit = "m",
                                .range = {1e-6, limits::magnitude},
                                .help = "Particles this far apart feel different gusts."})
            .include(forceTable());
    return table;
}

class WindObject final : public ForceObject {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<WindObject>(*this);
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = windTable().read(context.self.keys);
        m_settings.seed = context.random().bits();
    }

    void describe(const Context& context, Picture& picture) const override {
        const Placement& placement = context.self.placement;
        addMark(placement.origin, context, picture);
        // The arrow stops growing at this force, so that it stays in view.
        constexpr double maxDrawnNewtons = 8;
        const Vec3 force = worldForce(context);
        const double mark = markRadiusIn(context.world);
        const double scale =
            marksPerNewton * mark / std::max(1.0, glm::length(force) / maxDrawnNewtons);
        const Vec3 side = direction(glm::cross(force, Vec3(0, 0, 1)), {0, 1, 0}) * (2.5 * mark);
        for (const double row : {-1, 0, 1}) {
            const Vec3 tail = placement.origin + side * row;
            picture.lines.push_back({tail, tail + force * (scale * (row == 0 ? 1 : 0.7)), 2,
                                     context.self.color.faded(row == 0 ? 1 : 0.6), true});
        }
        if (context.selected) {
            picture.handles.push_back({.kind = Handle::Kind::Free,
                                       .key = "force",
                                       .value = toValue(m_settings.force),
                                       .place = placement.origin + force * scale,
                                       .axes = placement.axes,
                                       .metresPerUnit = scale});
        }
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    const ForceSettings& settings() const override { return m_settings; }

    Vec3 worldForce(const Context& context) const {
        return context.world.flattened(context.self.placement.axes * m_settings.force);
    }

    std::optional<Force> forceOver(Interval /*interval*/, const Context& context) const override {
        Wind wind = static_cast<const Wind&>(m_settings);
        wind.force = worldForce(context);
        return Force{wind.turbulence > 0 ? ForceField{.varying = wind,
                                                      .lengthScale = wind.gustSize,
                                                      .typicalSize = (1 + wind.turbulence) *
                                                                     glm::length(wind.force)}
                                         : ForceField{wind.force}};
    }

    WindSettings m_settings;
};

Value starterWind(const InsertionPoint& insertion) {
    return Value::record({{"position", insertion.point()},
                          {"force", toValue(Vec3(-4, 0, 0))},
                          {"turbulence", 1},
                          {"gust_size", insertion.length(0.2)},
                          {"affects_flocks", true}});
}

} // namespace

ObjectType windType() {
    return {{.name = "wind",
             .label = "Wind",
             .help = "Pushes every particle the same way, with gusts if you like.",
             .icon = "wind",
             .family = "forces",
             .common = commonTable(Color::fromHex(0xb8d8e8), false),
             .properties = windTable().properties()},
            {.create = [] { return std::make_unique<WindObject>(); }, .starterKeys = starterWind}};
}

} // namespace shoal
