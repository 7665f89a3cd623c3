#include "sim/scene_reader.h"

#include "core/text.h"

namespace shoal {
namespace {

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();
/// The velocity of an object without bodies is its displacement in this time, divided by it.
constexpr double differenceSeconds = 1e-6;

std::string nameOf(const Entity* owner) {
    return owner ? owner->name : std::string(worldName);
}

} // namespace

std::optional<MotionState> centerOfMass(const Entity& entity, const ParticleStore& particles) {
    const ParticleBatch* batch = particles.find(entity.instance.serial);
    if (!batch || batch->particles.empty()) {
        return std::nullopt;
    }
    MotionState moment{Vec3(0), Vec3(0)};
    double total = 0;
    for (std::size_t i = 0; i < batch->particles.size(); ++i) {
        const double weight = batch->massOf(i) / batch->massOf(0);
        moment.position += batch->particles[i].position * weight;
        moment.velocity += batch->particles[i].velocity * weight;
        total += weight;
    }
    return MotionState{moment.position / total, moment.velocity / total};
}

Problem problemAt(const Entity* owner, const std::string& key) {
    Problem problem = owner ? owner->problem({}) : Problem{.place = std::string(worldName)};
    problem.place += concat(", key ", inQuotes(key));
    return problem;
}

/// Returns a vector key with the animations of the whole of it, and of its components, applied.
Vec3 SceneReader::animatedVector(const Entity& entity, std::string_view key, Vec3 base,
                                 double time) {
    for (const Animation& animation : entity.animations) {
        if (!animation.key.starts_with(key)) {
            continue;
        }
        const KeyPath path = KeyPath::parse(animation.key);
        const std::optional<Vec3> value =
            path.key() == key ? valueOf(&entity, animation, time) : std::nullopt;
        if (const auto* axis = std::get_if<std::size_t>(&path.steps().back()); value && axis) {
            base[int(*axis)] = value->x;
        } else if (value) {
            base = *value;
        }
    }
    return glm::clamp(base, -limits::magnitude, limits::magnitude);
}

Placement SceneReader::placementOf(const Entity& entity, double time) {
    return placementOf(entity, time, true);
}

/// Without `needsAxes` the object's own rotation is not read, so that it may depend on its
/// position.
Placement SceneReader::placementOf(const Entity& entity, double time, bool needsAxes) {
    const Track& track = entity.track;
    if (!entity.instance.moves) {
        return track.home;
    }
    const WorldSettings& world = m_state.settings;
    const Vec3 degrees =
        needsAxes ? animatedVector(entity, "rotation", track.rotation, time) : Vec3(0);
    Placement placement =
        Placement::from(world.flattened(animatedVector(entity, "position", track.position, time)),
                        world.dimensions == 2 ? Vec3(0, 0, degrees.z) : degrees);
    if (track.motion) {
        placement =
            track.motion->placementAfter(time - track.motionStart, placement, world.dimensions);
    }
    if (track.group) {
        placement = placementOf(m_state.entityOf(*track.group), time) * placement;
    }
    if (track.motion && track.motion->kind == Motion::Kind::Player) {
        placement.origin = world.keptInside(placement.origin + track.course.offsetAt(time), 0);
    }
    placement.origin = world.flattened(placement.origin);
    return placement;
}

Vec3 SceneReader::valueOf(const formula::Reference& reference, double time) {
    using Kind = formula::Reference::Kind;
    const Entity* entity = m_state.find(reference.object);
    if (entity && entity->active && !entity->type->valueKey.empty() &&
        (reference.kind == Kind::Parameter || reference.metric == entity->type->valueKey)) {
        const KeyPath path(entity->type->valueKey);
        const auto animation = std::ranges::find(entity->animations, path.key(), &Animation::key);
        return animation == entity->animations.end()
                   ? Vec3(valueAt(entity->instance.keys, entity->type->properties, path).number())
                   : valueOf(entity, *animation, time).value_or(Vec3(noNumber));
    }
    const SceneSamples& samples = m_state.samples;
    if (reference.kind == Kind::Metric) {
        const auto sample = samples.metrics.find({reference.object, reference.metric});
        return Vec3(sample == samples.metrics.end() ? noNumber : sample->second);
    }
    if (!entity || reference.kind == Kind::Parameter) {
        return Vec3(noNumber);
    }
    if (const auto center = samples.centers.find(entity->instance.serial);
        center != samples.centers.end()) {
        const auto& [position, velocity] = center->second;
        return reference.kind == Kind::Position ? position + velocity * (time - samples.time)
                                                : velocity;
    }
    const Vec3 position = placementOf(*entity, time, false).origin;
    return reference.kind == Kind::Position
               ? position
               : (placementOf(*entity, time + differenceSeconds, false).origin - position) /
                     differenceSeconds;
}

formula::Evaluator SceneReader::bind(const formula::Formula& formula, const Entity* owner,
                                     const std::string& key, Interval interval) {
    const double margin = interval.seconds() > 4 * jumpMarginSeconds ? jumpMarginSeconds : 0;
    const double begin = interval.begin + margin;
    const double end = interval.end - margin;
    const auto seed = std::uint64_t(m_state.settings.seed);
    const std::string stream = concat(owner ? owner->instance.firstName : "", ".", key);
    formula::Evaluator evaluator{
        .formula = formula,
        .time = begin,
        .seeds = {seed, scramble(Random(seed, stream).bits() + std::uint64_t(m_state.frame))},
        .origin = problemAt(owner, key)};
    for (const formula::Reference& reference : formula.program().references) {
        const Vec3 first = valueOf(reference, begin);
        evaluator.references.push_back(
            {first, margin > 0 ? (valueOf(reference, end) - first) / (end - begin) : Vec3(0)});
    }
    return evaluator;
}

void SceneReader::noteCircle(const Pending& again) {
    const auto first = std::ranges::find(m_pending, again.animation, &Pending::animation);
    Problem problem = problemAt(again.owner, again.animation->key);
    if (first == m_pending.end()) {
        problem.cause = concat("at most ", limits::formulaChain,
                               " animations may depend on each other in a row");
    } else {
        problem.cause = "the formula has no value, because it depends on itself: ";
        for (auto each = first; each != m_pending.end(); ++each) {
            problem.cause += concat(nameOf(each->owner), ".", each->animation->key, " needs ");
        }
        problem.cause += concat(nameOf(again.owner), ".", again.animation->key);
    }
    m_failure = m_failure.value_or(problem);
}

Vec3 SceneReader::evaluate(const Entity* owner, const Animation& animation, double time) {
    if (m_pending.size() == limits::formulaChain ||
        std::ranges::count(m_pending, &animation, &Pending::animation) > 0) {
        noteCircle({owner, &animation});
        return Vec3(noNumber);
    }
    m_pending.push_back({owner, &animation});
    const formula::Evaluator evaluator =
        bind(animation.formula, owner, animation.key, {time, time});
    m_pending.pop_back();
    formula::Inputs inputs;
    inputs[formula::input::time] = time;
    const Vec3 value = evaluator(inputs);
    if (!formula::isFinite(value) && !m_failure) {
        m_failure = evaluator.failure(inputs).problem();
    }
    return value;
}

std::optional<Vec3> SceneReader::valueOf(const Entity* owner, const Animation& animation,
                                         double time) {
    if (animation.formula.empty()) {
        return animation.interpolated(time);
    }
    auto known = m_values.find({&animation, time});
    if (known == m_values.end()) {
        known =
            m_values.emplace(std::pair(&animation, time), evaluate(owner, animation, time)).first;
    }
    return formula::isFinite(known->second) ? std::optional(known->second) : std::nullopt;
}

formula::Evaluator bindFormula(const formula::Formula& formula, const std::string& key,
                               const Context& context, Interval interval) {
    return SceneReader(context.state)
        .bind(formula, &context.state.entityOf(context.self.serial), key, interval);
}

} // namespace shoal
