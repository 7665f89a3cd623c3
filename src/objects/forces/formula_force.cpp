#include "objects/forces/formula_force.h"

#include "core/text.h"
#include "objects/forces/force_object.h"
#include "sim/scene_reader.h"

namespace shoal {
namespace {

struct FormulaForceSettings : ForceSettings {
    formula::Formula acceleration;
};

const PropertyTable<FormulaForceSettings>& formulaForceTable() {
    static const auto table =
        PropertyTable<FormulaForceSettings>()
            .add(&FormulaForceSettings::acceleration,
                 {.key = "acceleration",
                  .label = "Acceleration",
                  .unit = "m/s²",
                  .help = "A vector, from a body's p, v, m, age and id. Divide a force by m."},
                 formulaCodec(formula::Scope::Body, formula::Type::Vector))
            .include(forceTable());
    return table;
}

class FormulaForce final : public ForceObject {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<FormulaForce>(*this);
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = formulaForceTable().read(context.self.keys);
    }

    void describe(const Context& /*context*/, Picture& /*picture*/) const override {}

    /// A body at rest may yet be moved by a formula that changes with time.
    Activity activity(const Context& /*context*/) const override {
        const formula::Formula& law = m_settings.acceleration;
        return !law.empty() && (law.program().usesInput[formula::input::time] ||
                                law.program().usesInput[formula::input::age])
                   ? Activity::Moving
                   : Activity::Idle;
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    const ForceSettings& settings() const override { return m_settings; }

    std::optional<Force> forceOver(Interval interval, const Context& context) const override {
        if (m_settings.acceleration.empty()) {
            return std::nullopt;
        }
        return Force{
            FormulaLaw{bindFormula(m_settings.acceleration, "acceleration", context, interval)}};
    }

    FormulaForceSettings m_settings;
};

/// A new force is a spring that pulls towards the point that the user is looking at.
Value starterFormulaForce(const InsertionPoint& insertion) {
    const Vec3 point = toVector(insertion.point());
    return Value::record(
        {{"acceleration", concat("4 * (vec3(", point.x, ", ", point.y, ", ", point.z, ") - p)")},
         {"affects_flocks", true}});
}

} // namespace

ObjectType formulaForceType() {
    return {{.name = "force",
             .label = "Formula Force",
             .help = "Accelerates bodies by a law that you write.",
             .icon = "square-function",
             .synonyms = "custom law expression equation field magnetic",
             .family = "forces",
             .common = commonTable(Color::fromHex(0xd49bff), false),
             .properties = formulaForceTable().properties(),
             .hasPlace = false},
            {.create = [] { return std::make_unique<FormulaForce>(); },
             .starterKeys = starterFormulaForce}};
}

} // namespace shoal
