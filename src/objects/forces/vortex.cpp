#include "objects/forces/vortex.h"

#include "core/math.h"
#include "objects/forces/force_object.h"
#include "objects/marks.h"

#include <numbers>

namespace shoal {

namespace {

struct VortexSettings : ForceSettings {
    double strength = 5;
    double radius = 2;
    double inflow = 0;
    double lift = 0;
};

const PropertyTable<VortexSettings>& vortexTable() {
    using S = VortexSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::strength, {.key = "strength",
                                .label = "Strength",
                                .unit = "N",
                                .help = "Round its y axis, at the core's rim. Below 0 it turns the "
                                        "other way. In 2D the axis is z."})
            .add(&S::radius, {.key = "radius",
                              .label = "Core radius",
                              .unit = "m",
                              .range = {1e-6, limits::magnitude},
                              .help = "The force grows with the distance up to here, and then "
                                      "falls as 1 / distance.",
                              .follows = Follows::Size})
            .add(&S::inflow, {.key = "inflow",
                              .label = "Inflow",
                              .unit = "N",
                              .help = "Towards the axis, at the core's rim."})
            .add(&S::lift, {.key = "lift",
                            .label = "Lift",
                            .unit = "N",
                            .help = "Along the axis, throughout the core."})
            .include(forceTable());
    return table;
}

class Vortex final : public ForceObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Vortex>(*this); }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = vortexTable().read(context.self.keys);
    }

    void describe(const Context& context, Picture& picture) const override {
        constexpr int segments = 36;
        constexpr int segmentsPerArrow = 9;
        const Placement& placement = context.self.placement;
        const Vec3 across = placement.axes[0] * m_settings.radius;
        const Vec3 ahead =
            glm::cross(axisOf(context), across) * (m_settings.strength < 0 ? -1. : 1.);
        const auto rim = [&](int segment) {
            const double angle = 2 * std::numbers::pi * segment / segments;
            return placement.origin + across * math::cos(angle) + ahead * math::sin(angle);
        };
        addMark(placement.origin, context, picture);
        for (int segment = 0; segment < segments; ++segment) {
            const bool isArrow = segment % segmentsPerArrow == 0;
            picture.lines.push_back(
                {rim(segment), rim(segment + (isArrow ? 2 : 1)), 2, context.self.color, isArrow});
        }
        if (context.selected) {
            picture.handles.push_back({.key = "radius",
                                       .value = m_settings.radius,
                                       .place = placement.origin - across,
                                       .axis = -placement.axes[0],
                                       .origin = placement.origin});
        }
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    const ForceSettings& settings() const override { return m_settings; }

    static Vec3 axisOf(const Context& context) {
        return context.world.dimensions == 2 ? Vec3(0, 0, 1) : context.self.placement.axes[1];
    }

    /// The force has the profile of a Rankine vortex. With the unit axis a, and the perpendicular
    /// offset o from the axis in core radii, it is
    /// F = (strength a × o − inflow o + lift a) / max(1, |o|²).
    std::optional<Force> forceOver(Interval /*interval*/, const Context& context) const override {
        return Force{
            ForceField{.varying =
                           [origin = context.self.placement.origin, axis = axisOf(context),
                            space = static_cast<const Environment&>(context.world),
                            law = m_settings](const Vec3& point, double /*time*/) {
                               const Vec3 offset = space.offset(origin, point) / law.radius;
                               const Vec3 radial = offset - axis * glm::dot(offset, axis);
                               return (glm::cross(axis, radial) * law.strength -
                                       radial * law.inflow + axis * law.lift) /
                                      std::max(1.0, lengthSquared(radial));
                           },
                       .lengthScale = m_settings.radius,
                       .typicalSize = std::abs(m_settings.strength) + std::abs(m_settings.inflow)}};
    }

    VortexSettings m_settings;
};

Value starterVortex(const InsertionPoint& insertion) {
    return Value::record({{"position", insertion.point()},
                          {"strength", 10},
                          {"radius", insertion.length(0.12)},
                          {"inflow", 15},
                          {"affects_flocks", true}});
}

} // namespace

ObjectType vortexType() {
    return {{.name = "vortex",
             .label = "Vortex",
             .help = "Whirls every particle round an axis, and may draw it in and lift it.",
             .icon = "tornado",
             .synonyms = "tornado whirlpool swirl",
             .family = "forces",
             .common = commonTable(Color::fromHex(0x9fd8c8), false),
             .properties = vortexTable().properties()},
            {.create = [] { return std::make_unique<Vortex>(); }, .starterKeys = starterVortex}};
}

} // namespace shoal
