#include "objects/logic/parameter.h"

namespace shoal {
namespace {

struct ParameterSettings {
    double value = 1;
};

const PropertyTable<ParameterSettings>& parameterTable() {
    static const auto table = PropertyTable<ParameterSettings>().add(
        &ParameterSettings::value,
        {.key = "value", .label = "Value", .help = "What its name stands for in formulas."});
    return table;
}

/// Formulas read a parameter's key themselves, so this only reports it.
class Parameter final : public Behaviour {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Parameter>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_value = parameterTable().read(context.self.keys).value;
    }

    void describe(const Context& /*context*/, Picture& picture) const override {
        picture.readings = {{"Value", "", m_value}};
    }

    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        return {m_value};
    }

    Activity activity(const Context& /*context*/) const override { return Activity::Idle; }
    void hash(Hasher& hasher) const override { hasher.add(m_value); }
    std::size_t bytes() const override { return sizeof *this; }

private:
    double m_value = 0;
};

} // namespace

ObjectType parameterType() {
    return {
        {.name = "parameter",
         .label = "Parameter",
         .help = "A number that formulas use by its name, and that a slider or a sweep can vary.",
         .icon = "variable",
         .synonyms = "variable constant number slider",
         .family = "logic",
         .common = commonTable(Color::fromHex(0x9aa4b2), false),
         .properties = parameterTable().properties(),
         .hasPlace = false,
         .valueKey = "value"},
        {.create = [] { return std::make_unique<Parameter>(); }, .metrics = {"value"}}};
}

} // namespace shoal
