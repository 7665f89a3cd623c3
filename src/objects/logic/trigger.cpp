#include "objects/logic/trigger.h"

#include "core/text.h"
#include "sim/scene_reader.h"

namespace shoal {
namespace {

struct TriggerSettings {
    formula::Formula when;
    bool once = true;
    std::vector<Value> events;
};

const PropertyTable<TriggerSettings>& triggerTable() {
    using S = TriggerSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::when,
                 {.key = "when",
                  .label = "When",
                  .help = "It fires at the frame at which this turns true. While a metric or an "
                          "object that this needs is missing, it is false."},
                 formulaCodec(formula::Scope::Scene, formula::Type::Number))
            .add(&S::once, {.key = "once",
                            .label = "Only once",
                            .help = "Otherwise it fires each time that the formula turns true."})
            .add(&S::events,
                 {.key = "events",
                  .label = "Then",
                  .help = "What happens when it fires, in this order. An added object whose name "
                          "is taken gets another one."},
                 listCodec(valueCodec(PropertyKind::Event), {.label = "Event"}));
    return table;
}

class Trigger final : public Behaviour {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Trigger>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = triggerTable().read(context.self.keys);
    }

    std::optional<Value::Items> fire(const Context& context) override {
        if (!isArmed()) {
            return std::nullopt;
        }
        const formula::Evaluator when =
            bindFormula(m_settings.when, "when", context, {context.time(), context.time()});
        formula::Inputs inputs;
        inputs[formula::input::time] = context.time();
        const double truth = when(inputs).x;
        if (!std::isfinite(truth) && !when.lacksReference(inputs)) {
            throw when.failure(inputs);
        }
        const bool wasTrue = std::exchange(m_isTrue, std::isfinite(truth) && truth != 0);
        if (wasTrue || !m_isTrue) {
            return std::nullopt;
        }
        ++m_firings;
        return m_settings.events;
    }

    void describe(const Context& /*context*/, Picture& picture) const override {
        picture.readings = {{"Times fired", "", double(m_firings)}};
    }

    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        return {double(m_firings)};
    }

    Activity activity(const Context& /*context*/) const override {
        const bool waitsForTime =
            isArmed() && (m_settings.when.program().usesInput[formula::input::time] ||
                          m_settings.when.program().usesInput[formula::input::owner]);
        return waitsForTime ? Activity::Moving : Activity::Idle;
    }

    void hash(Hasher& hasher) const override {
        hasher.add(m_firings);
        hasher.add(m_isTrue);
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    bool isArmed() const { return !m_settings.when.empty() && !(m_settings.once && m_firings > 0); }

    TriggerSettings m_settings;
    bool m_isTrue = false;
    std::int64_t m_firings = 0;
};

/// A new trigger watches the scene's last probe, if it has one.
Value starterTrigger(const InsertionPoint& insertion) {
    std::string when = "t > 2";
    for (const SceneObject& object : insertion.scene.objects) {
        if (object.type == "probe") {
            when = concat("metric(", formula::quoted(object.name), ", 'count') > 0");
        }
    }
    return Value::record({{"when", when}});
}

} // namespace

ObjectType triggerType() {
    return {{.name = "trigger",
             .label = "Trigger",
             .help = "Sets, adds or removes something when a probe or a formula says so.",
             .icon = "toggle-right",
             .synonyms = "event switch trap door reaction if when",
             .family = "logic",
             .common = commonTable(Color::fromHex(0x9aa4b2), false),
             .properties = triggerTable().properties(),
             .hasPlace = false},
            {.create = [] { return std::make_unique<Trigger>(); },
             .metrics = {"fired"},
             .starterKeys = starterTrigger}};
}

} // namespace shoal
