#include "support/scenes.h"

#include "core/text.h"
#include "scene/json.h"
#include "scene/scene_text.h"
#include "scene/validation.h"

#include <thread>

namespace shoal::test {
namespace {

ObjectType tetherType() {
    struct Knot {
        Vec3 position{0};
        double mass = 1;
    };
    struct Sway {
        bool circles = false;
        double radius = 2;
    };
    struct Tether {
        std::optional<std::string> to;
        std::vector<std::string> affects;
        std::vector<Knot> knots;
        std::optional<Sway> sway;
    };
    const auto knot =
        PropertyTable<Knot>()
            .add(&Knot::position, {.key = "position", .label = "Position"})
            .add(&Knot::mass, {.key = "mass", .label = "Mass", .range = Range::positive()});
    const auto sway =
        PropertyTable<Sway>()
            .add(&Sway::circles, {.key = "circles", .label = "Circles"})
            .add(&Sway::radius, {.key = "radius", .label = "Radius", .when = {"circles", {true}}});
    const auto table =
        PropertyTable<Tether>()
            .add(&Tether::to, {.key = "to", .label = "To"}, optionalCodec(referenceCodec({"ball"})))
            .add(&Tether::affects, {.key = "affects", .label = "Affects"},
                 listCodec(referenceCodec()))
            .add(&Tether::knots, {.key = "knots", .label = "Knots"}, listCodec(knot.codec()))
            .add(&Tether::sway, {.key = "sway", .label = "Sway"}, optionalCodec(sway.codec()));
    return {.schema = {.name = "tether",
                       .label = "Tether",
                       .common = commonTable({}, false),
                       .properties = table.properties()}};
}

class Sloth final : public Behaviour {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Sloth>(*this); }
    void start(const Context& /*context*/, ParticleStore& /*particles*/) override {}
    void update(const Context& /*context*/, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {}
    void endStep(const Context& context) override {
        while (context.self.keys["stall_at"] == Value(context.frame)) {
            context.progress.report(0.5);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    void describe(const Context& /*context*/, Picture& /*picture*/) const override {}
    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        return {};
    }
    Activity activity(const Context& /*context*/) const override { return Activity::Moving; }
    void hash(Hasher& /*hasher*/) const override {}
    std::size_t bytes() const override { return sizeof *this; }
};

ObjectType slothType() {
    return {.schema = {.name = "sloth",
                       .label = "Sloth",
                       .common = commonTable({}, false),
                       .properties = {{.key = "stall_at", .label = "Stall at", .fallback = -1}}},
            .runtime = {.create = [] { return std::make_unique<Sloth>(); }}};
}

} // namespace

const Catalog& testTypes() {
    static const Catalog catalog(
        [] {
            std::vector<ObjectType> types = builtinTypeList();
            types.insert(types.end(), {tetherType(), slothType()});
            return types;
        }(),
        builtinTools());
    return catalog;
}

const Schema& testSchema() {
    return testTypes().schema();
}

Value json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return parseJsonWord(text).value();
}

std::string sceneText(std::string parts) {
    std::ranges::replace(parts, '\'', '"');
    return concat(R"({"format": "shoal-scene", "version": 2, )", parts, "}");
}

Scene sceneOf(const std::string& parts) {
    Problems ignored;
    return readScene(sceneText(parts), testSchema(), ignored);
}

World worldOf(const std::string& world, const std::string& objects) {
    return {sceneOf("'world': {" + world + "}, 'objects': [" + objects + "]"), testTypes()};
}

std::string problemsIn(const std::string& parts) {
    Problems problems;
    const Scene scene = readScene(sceneText(parts), testSchema(), problems);
    std::ranges::copy(checkScene(scene, testSchema()), std::back_inserter(problems));
    std::string text;
    for (const Problem& problem : problems) {
        text +=
            concat(problem.severity == Severity::Error ? "error: " : "warning: ", problem, "\n");
    }
    return text;
}

void stepTo(World& world, FrameIndex frame) {
    while (world.frame() < frame) {
        world.step();
    }
}

const Particle& particleOf(const World& world, const std::string& object) {
    return batchOf(world, object).particles.at(0);
}

const ParticleBatch& batchOf(const World& world, const std::string& object) {
    for (const Entity& entity : world.state().entities) {
        const ParticleBatch* batch = world.state().particles.find(entity.instance.serial);
        if (batch && entity.name == object) {
            return *batch;
        }
    }
    throw Error({.cause = object + " has no particle"});
}

std::optional<double> metricOf(const World& world, const std::string& object,
                               const std::string& metric) {
    for (const Measurement& measurement : world.measure()) {
        if (measurement.object == object && measurement.metric == metric) {
            return measurement.value;
        }
    }
    return std::nullopt;
}

} // namespace shoal::test
