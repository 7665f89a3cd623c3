#include "objects/forces/medium.h"

#include "objects/forces/force_object.h"
#include "objects/forces/gusts.h"
#include "objects/marks.h"
#include "scene/property_check.h"

namespace shoal {
namespace {

struct MediumSettings : ForceSettings, Medium {
    MediumSettings() { drag = 1; }

    double turbulence = 0;
};

const PropertyTable<MediumSettings>& mediumTable() {
    using S = MediumSettings;
    static const auto table =
        PropertyTable<S>()
            .add(
                &S::drag,
                {.key = "drag",
                 .label = "Drag",
                 .unit = "N·s/m",
                 .range = {0, 1e15},
                 .help =
                     "The force against a particle, for each m/s of its speed through the medium."})
            .add(&S::density, {.key = "density",
                               .label = "Density",
                               .unit = "kg/m³",
                               .range = {0, limits::magnitude},
                               .help = "Gives a drag that grows with the square of the speed, and "
                                       "presses on cloth. Air has 1.2."})
            .add(&S::flow, {.key = "flow",
                            .label = "Flow",
                            .unit = "m/s",
                            .help = "Its velocity, in the world's coordinates."})
            .add(&S::turbulence, {.key = "turbulence",
                                  .label = "Turbulence",
                                  .range = {0, limits::magnitude},
                                  .help = "The strongest gusts, as a share of the flow."})
            .add(&S::gustSize, {.key = "gust_size",
                                .label = "Gust size",
                                .unit = "m",
                                .range = {1e-6, limits::magnitude},
                                .help = "Bodies this far apart feel different gusts."})
            .add(&S::region,
                 {.key = "region",
                  .label = "Own region",
                  .help = "Where it is, in the world's coordinates. Without one, everywhere.",
                  .follows = Follows::Region},
                 optionalCodec(boxTable({{-4, 0, -4}, {4, 4, 4}}).codec()))
            .include(forceTable());
    return table;
}

void checkMedium(const Value& keys, PropertyCheck& check) {
    const std::optional<Box> region = mediumTable().read(keys).region;
    if (region && (region->min.x > region->max.x || region->min.y > region->max.y)) {
        check.report(Severity::Error, keys["region"], "region", "max must not be below min");
    }
}

class MediumObject final : public ForceObject {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<MediumObject>(*this);
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = mediumTable().read(context.self.keys);
        m_settings.gustSpeed = m_settings.turbulence * glm::length(m_settings.flow);
        if (m_settings.gustSpeed > 0) {
            m_settings.gusts = [size = m_settings.gustSize, speed = m_settings.gustSpeed,
                                seed = context.random().bits()](const Vec3& point, double time) {
                return gustAt(point, time, size, seed) * speed;
            };
        }
        if (std::optional<Box>& region = m_settings.region) {
            region = {context.world.flattened(glm::min(region->min, region->max)),
                      context.world.flattened(glm::max(region->min, region->max))};
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        if (const std::optional<Box>& region = m_settings.region) {
            picture.extent = region;
            picture.meshes.push_back({cubeSkin(),
                                      {region->center()},
                                      region->size() / 2.0,
                                      context.self.color.faded(0.2)});
            describeRegion(*region, context, picture);
        }
        // Arrows at the upwind side show which way the medium flows.
        const Box room = m_settings.region.value_or(context.world.bounds);
        const Vec3 along = direction(context.world.flattened(m_settings.flow));
        const double length = glm::length(context.world.flattened(room.size())) / 12;
        const Vec3 side = direction(glm::cross(along, Vec3(0, 0, 1)), {0, 1, 0}) * (length / 3);
        const Vec3 middle = context.world.flattened(room.center() - along * room.size() * 0.45);
        for (int row = -1; row <= 1 && along != Vec3(0); ++row) {
            const Vec3 tail = middle + side * double(row);
            picture.lines.push_back({tail, tail + along * length, context.selected ? 2.5F : 1.5F,
                                     context.self.color.faded(context.selected ? 1 : 0.6), true});
        }
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    const ForceSettings& settings() const override { return m_settings; }

    std::optional<Force> forceOver(Interval /*interval*/,
                                   const Context& /*context*/) const override {
        return Force{static_cast<const Medium&>(m_settings)};
    }

    MediumSettings m_settings;
};

Value starterMedium(const InsertionPoint& insertion) {
    return Value::record(
        {{"drag", 4},
         {"affects_flocks", true},
         {"region", regionAround(insertion.place, insertion.room / 5, insertion.world)}});
}

} // namespace

ObjectType mediumType() {
    return {{.name = "medium",
             .label = "Medium",
             .help = "A fluid that slows or carries things: a pool of water, or moving air.",
             .icon = "droplets",
             .synonyms = "air water fluid drag",
             .family = "forces",
             .common = commonTable(Color::fromHex(0x22b8a6), false),
             .properties = mediumTable().properties(),
             .checkRules = checkMedium},
            {.create = [] { return std::make_unique<MediumObject>(); },
             .starterKeys = starterMedium,
             .variants = {{"Medium", "droplets", Value::record()},
                          {"Breeze", "flag",
                           Value::record({{"name", "breeze"},
                                          {"drag", 0},
                                          {"density", 1.2},
                                          {"flow", toValue(Vec3(2, 0, 1))},
                                          {"turbulence", 0.8},
                                          {"region", Value()}})}}}};
}

} // namespace shoal
