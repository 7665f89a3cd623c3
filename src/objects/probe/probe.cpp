#include "objects/probe/probe.h"

#include "objects/probe/probe_query.h"
#include "sim/outlines.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

constexpr double flashSeconds = 0.3;
constexpr Color enteringColor = Color::fromHex(0xffffff);
constexpr Color leavingColor = Color::fromHex(0xff4d5e);
/// A found body is highlighted by a sphere of `highlightScale` times its radius. A flash starts at
/// `flashScale` times the radius, and shrinks.
constexpr double highlightScale = 1.08;
constexpr double flashScale = 1.7;

std::vector<BodyId> sortedIds(const std::vector<FoundBody>& found) {
    std::vector<BodyId> ids;
    std::ranges::transform(found, std::back_inserter(ids), &FoundBody::body);
    std::ranges::sort(ids);
    return ids;
}

/// Runs a spatial query at every frame. Its state is the set of bodies that it found last, from
/// which it counts the bodies that enter and leave.
class Probe final : public Behaviour {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Probe>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        m_startFrame = context.frame;
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view /*key*/) override {
        m_settings = probeTable().read(context.self.keys);
    }

    /// The first results are taken here and not in `start`, because later objects did not exist
    /// then.
    void beginStep(const Context& context) override {
        if (context.frame == m_startFrame) {
            m_found = sortedIds(PlacedProbe(m_settings, context).find());
        }
    }

    void observe(const Context& context) override {
        const FrameIndex frame = context.frame;
        const std::vector<BodyId> before =
            std::exchange(m_found, sortedIds(PlacedProbe(m_settings, context).find()));
        std::erase_if(m_flashes,
                      [&](const Flash& flash) { return ageOf(flash, frame, context) >= 1; });
        const auto flashAll = [&](const std::vector<BodyId>& some, const std::vector<BodyId>& but,
                                  bool entering) {
            std::vector<BodyId> changed;
            std::ranges::set_difference(some, but, std::back_inserter(changed));
            for (const BodyId body : changed) {
                m_flashes.push_back({body, frame, entering});
            }
            return changed.size();
        };
        m_entered = flashAll(m_found, before, true);
        m_left = flashAll(before, m_found, false);
    }

    void describe(const Context& context, Picture& picture) const override {
        spatial::Trace<3> trace;
        const PlacedProbe probe(m_settings, context);
        const std::vector<FoundBody> found = probe.find(&trace);
        probe.draw(found, picture);
        for (const FoundBody& body : found) {
            picture.spheres.push_back(
                {body.center, float(body.radius * highlightScale), context.self.color});
        }
        drawFlashes(context, picture);
        if (context.traced) {
            const Box limits = context.world.bounds.merged(*picture.extent);
            outlineRegions(
                std::move(trace.visited),
                {context.world.flattened(limits.min), context.world.flattened(limits.max)},
                context.self.color, picture.lines);
        }
        picture.readings = {{"Found", "", double(found.size())},
                            {"Tests made", "", double(trace.tests)},
                            {"Entered", "", double(m_entered)},
                            {"Left", "", double(m_left)}};
    }

    std::vector<std::optional<double>> measure(const Context& context) const override {
        return {double(PlacedProbe(m_settings, context).find().size()), double(m_entered),
                double(m_left)};
    }

    Value inspect(const Context& context) const override {
        Value::Items results;
        for (const FoundBody& found : PlacedProbe(m_settings, context).find()) {
            results.push_back(
                Value::record({{"object", context.state.entityOf(found.body.owner).name},
                               {"id", found.body.id}}));
        }
        return Value::record({{"results", Value::list(std::move(results))}});
    }

    Activity activity(const Context& /*context*/) const override { return Activity::Idle; }

    void hash(Hasher& hasher) const override {
        hasher.add(m_startFrame);
        hasher.add(m_entered);
        hasher.add(m_left);
        hasher.add(std::as_bytes(std::span(m_found)));
    }

    std::size_t bytes() const override {
        return sizeof *this + m_found.size() * sizeof(BodyId) + m_flashes.size() * sizeof(Flash);
    }

private:
    struct Flash {
        BodyId body;
        FrameIndex frame;
        bool entering;
    };

    /// Returns a flash's age as a fraction of its duration.
    static double ageOf(const Flash& flash, FrameIndex frame, const Context& context) {
        return double(frame - flash.frame) / context.world.frameRate / flashSeconds;
    }

    void drawFlashes(const Context& context, Picture& picture) const {
        for (const Flash& flash : m_flashes) {
            const ParticleBatch* batch = context.particles.find(flash.body.owner);
            const Particle* particle = batch ? batch->find(flash.body.id) : nullptr;
            if (particle) {
                const double age = ageOf(flash, context.frame, context);
                picture.spheres.push_back(
                    {particle->position,
                     float(batch->material.radius * std::lerp(flashScale, highlightScale, age)),
                     flash.entering ? mix(enteringColor, context.self.color, age) : leavingColor});
            }
        }
    }

    ProbeSettings m_settings;
    FrameIndex m_startFrame = 0;
    /// The bodies that were found at the last frame, sorted.
    std::vector<BodyId> m_found;
    std::size_t m_entered = 0;
    std::size_t m_left = 0;
    std::vector<Flash> m_flashes;
};

Value starterProbe(const InsertionPoint& insertion) {
    const double radius = insertion.length(0.2);
    return Value::record({{"position", insertion.point()},
                          {"radius", radius},
                          {"size", toValue(Vec3(2 * radius))},
                          {"end", insertion.point(Vec3(0.4, -0.2, 0) * insertion.room)}});
}

} // namespace

ObjectType probeType() {
    return {.schema = {.name = "probe",
                       .label = "Probe",
                       .help = "Finds the bodies or the obstacles in a shape or along a ray.",
                       .icon = "radar",
                       .synonyms = "raycast sensor query nearest",
                       .common = commonTable(Color::fromHex(0xf0e442), false),
                       .properties = probeTable().properties(),
                       .canMove = true},
            .runtime = {.create = [] { return std::make_unique<Probe>(); },
                        .metrics = {"count", "entered", "left"},
                        .starterKeys = starterProbe}};
}

} // namespace shoal
