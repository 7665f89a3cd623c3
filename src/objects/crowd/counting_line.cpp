#include "objects/crowd/counting_line.h"

#include "objects/marks.h"
#include "sim/outlines.h"
#include "sim/world_state.h"

#include <deque>

namespace shoal {
namespace {

struct CountingLineSettings {
    double length = 4;
    double height = 2;
    double window = 10;
    std::optional<std::vector<std::string>> affects;
};

const PropertyTable<CountingLineSettings>& countingLineTable() {
    using S = CountingLineSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::length,
                 {.key = "length",
                  .label = "Length",
                  .unit = "m",
                  .range = Range::positive(),
                  .help = "It lies across its x axis, centred on its position. Forward is +x.",
                  .follows = Follows::Size})
            .add(&S::height,
                 {.key = "height",
                  .label = "Height",
                  .unit = "m",
                  .range = Range::positive(),
                  .help = "In 3D, it counts what crosses up to this far above it, and a "
                          "quarter as far below it."})
            .add(&S::window,
                 {.key = "window",
                  .label = "Flow over",
                  .unit = "s",
                  .range = {0.01, 3600},
                  .help = "The metric `flow` is the net count a second, over this latest time."})
            .add(&S::affects,
                 {.key = "affects",
                  .label = "Only counts",
                  .help = "Limits it to the bodies of the listed objects and groups."},
                 optionalCodec(listCodec(referenceCodec(), {.label = "Object"})));
    return table;
}

/// Where each body is before a step, in the line's coordinates.
struct SidesBefore final : Cache {
    struct Body {
        std::uint32_t id;
        Vec3 local;
    };
    std::vector<std::pair<Serial, std::vector<Body>>> batches;
};

class CountingLine final : public Behaviour {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<CountingLine>(*this);
    }

    void start(const Context& context, ParticleStore& particles) override {
        m_startTime = context.time();
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = countingLineTable().read(context.self.keys);
    }

    void beginStep(const Context& context) override {
        const std::vector<Serial> counted = m_settings.affects
                                                ? context.state.serialsOf(*m_settings.affects)
                                                : std::vector<Serial>();
        auto& batches = context.cache<SidesBefore>().batches;
        batches.clear();
        for (const ParticleBatch& batch : context.particles.batches()) {
            if (m_settings.affects && !std::ranges::binary_search(counted, batch.owner)) {
                continue;
            }
            auto& bodies =
                batches.emplace_back(batch.owner, std::vector<SidesBefore::Body>()).second;
            bodies.reserve(batch.particles.size());
            for (const Particle& body : batch.particles) {
                bodies.push_back({body.id, context.self.placement.toLocal(body.position)});
            }
        }
    }

    void observe(const Context& context) override {
        std::int64_t net = 0;
        for (const auto& [owner, bodies] : context.cache<SidesBefore>().batches) {
            const ParticleBatch* batch = context.particles.find(owner);
            for (const auto& [id, before] :
                 batch ? std::span(bodies) : std::span<const SidesBefore::Body>()) {
                if (const Particle* body = batch->find(id)) {
                    const int crossing = crossingOf(before, body->position, context);
                    (crossing > 0 ? m_forward : m_backward) += std::abs(crossing);
                    net += crossing;
                }
            }
        }
        if (net != 0) {
            m_recent.emplace_back(context.time(), net);
        }
        while (!m_recent.empty() && m_recent.front().first <= context.time() - m_settings.window) {
            m_recent.pop_front();
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        const Placement& placement = context.self.placement;
        const bool isFlat = context.world.dimensions == 2;
        const Color color = context.self.color;
        const Vec3 along = placement.axes[isFlat ? 1 : 2];
        const Vec3 arm = along * (m_settings.length / 2);
        const Vec3 foot = placement.origin + Vec3(0, isFlat ? 0 : m_settings.height / 50, 0);
        const Vec3 up = isFlat ? Vec3(0) : placement.axes[1] * m_settings.height;
        picture.lines.push_back({foot - arm, foot + arm, 3, color});
        picture.lines.push_back(
            {foot, foot + placement.axes[0] * (m_settings.length / 5), 2, color, true});
        const auto markRadius =
            float(std::min(markRadiusIn(context.world) / 2, m_settings.length / 10));
        for (const double side : {-1, 1}) {
            const Vec3 end = foot + arm * side;
            picture.spheres.push_back({end + up, markRadius, color});
            picture.lines.push_back({end, end + up, 1.5F, color});
            if (context.selected) {
                picture.handles.push_back({.kind = Handle::Kind::Face,
                                           .key = "length",
                                           .value = m_settings.length,
                                           .place = placement.origin + arm * side,
                                           .axis = along * side,
                                           .origin = placement.origin});
            }
        }
        picture.extent =
            Box::around(foot - arm, markRadius).merged(Box::around(foot + arm + up, markRadius));
        picture.readings = {{"Forward", "", double(m_forward)},
                            {"Backward", "", double(m_backward)},
                            {"Net", "", double(m_forward - m_backward)},
                            {"Flow a second", "", flow(context)}};
    }

    std::vector<std::optional<double>> measure(const Context& context) const override {
        return {double(m_forward), double(m_backward), double(m_forward - m_backward),
                flow(context)};
    }

    Activity activity(const Context& /*context*/) const override { return Activity::Idle; }

    void hash(Hasher& hasher) const override {
        hasher.add(m_forward);
        hasher.add(m_backward);
    }

    std::size_t bytes() const override {
        return sizeof *this + m_recent.size() * sizeof(Crossings);
    }

private:
    /// The time of a step, and its net count.
    using Crossings = std::pair<double, std::int64_t>;

    /// Returns 1 if a body has crossed forwards, −1 if backwards, and otherwise 0. A body that has
    /// wrapped round the world has not crossed all that lies between.
    int crossingOf(const Vec3& before, const Vec3& position, const Context& context) const {
        const Placement& placement = context.self.placement;
        const Vec3 after =
            context.world.boundary == Boundary::Wrap
                ? before +
                      context.world.offset(placement.toWorld(before), position) * placement.axes
                : placement.toLocal(position);
        if ((before.x < 0) == (after.x < 0)) {
            return 0;
        }
        const Vec3 at = glm::mix(before, after, before.x / (before.x - after.x));
        const bool isWithin = context.world.dimensions == 2
                                  ? std::abs(at.y) <= m_settings.length / 2
                                  : std::abs(at.z) <= m_settings.length / 2 &&
                                        at.y >= -m_settings.height / 4 && at.y <= m_settings.height;
        return !isWithin ? 0 : before.x < 0 ? 1 : -1;
    }

    double flow(const Context& context) const {
        double net = 0;
        for (const Crossings& each : m_recent) {
            net += double(each.second);
        }
        return net == 0 ? 0 : net / std::min(m_settings.window, context.time() - m_startTime);
    }

    CountingLineSettings m_settings;
    double m_startTime = 0;
    std::int64_t m_forward = 0;
    std::int64_t m_backward = 0;
    std::deque<Crossings> m_recent;
};

Value starterCountingLine(const InsertionPoint& insertion) {
    const double floor = insertion.chamber.value_or(insertion.world.bounds).min.y;
    return Value::record(
        {{"position",
          insertion.point({0, insertion.world.dimensions == 2 ? 0 : floor - insertion.place.y, 0})},
         {"length", insertion.length(0.9)}});
}

} // namespace

ObjectType countingLineType() {
    return {{.name = "counting_line",
             .label = "Counting Line",
             .help = "Counts the agents and other bodies that cross it, in each direction.",
             .icon = "tally-5",
             .synonyms = "gate turnstile flow throughput counter measure door",
             .family = "crowds",
             .common = commonTable(Color::fromHex(0xffe14d), false),
             .properties = countingLineTable().properties()},
            {.create = [] { return std::make_unique<CountingLine>(); },
             .metrics = {"forward", "backward", "net", "flow"},
             .starterKeys = starterCountingLine}};
}

} // namespace shoal
