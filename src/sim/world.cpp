#include "sim/world.h"

#include "core/stopwatch.h"
#include "core/text.h"
#include "physics/contact_laws.h"
#include "scene/validation.h"

namespace shoal {
namespace {

/// Objects that a scene's events add get ids from here up, clear of those that a document gives.
constexpr ObjectId firstScriptedId{std::uint64_t{1} << 62};

Diverged divergenceOf(const Entity& entity, FrameIndex frame, const std::string& advice) {
    return Diverged({.line = entity.instance.keys.line(),
                     .place = concat("object ", inQuotes(entity.name)),
                     .cause = concat("it blew up after frame ", frame, ". ", advice)});
}

/// Adds the time to `seconds`, unless that is null.
template <class Work>
void timed(double* seconds, Work work) {
    const std::optional<Stopwatch> stopwatch = seconds ? std::optional(Stopwatch()) : std::nullopt;
    work();
    if (seconds) {
        *seconds += stopwatch->seconds();
    }
}

} // namespace

World::World(const Scene& scene, const Catalog& catalog, const Progress& progress)
    : m_catalog(&catalog) {
    throwIfErrors(checkKeys(scene, catalog.schema(), ObjectId::World));
    m_state.settings = worldTable().read(scene.world);
    m_state.script = checkEvents(scene, catalog.schema()).usable;
    m_state.scene = scene;
    m_state.scene.events = Value::list();
    m_state.scene.nextId = firstScriptedId;
    create(m_state.scene.objects, progress);
    m_surroundings.reset();
    m_obstaclesChanged = false;
}

void World::restore(WorldState state) {
    m_state = std::move(state);
    m_surroundings.reset();
    m_obstaclesChanged = false;
    noteBodiesMoved();
}

void World::noteBodiesMoved() {
    m_bodyIndex.invalidate();
    m_boidGrid.invalidate();
}

template <class Call>
void World::forEachBehaviour(const Progress& progress, StepCosts* costs, Call call) {
    for (Entity& entity : m_state.entities) {
        try {
            if (entity.behaviour) {
                timed(costs ? &costs->ownerSeconds[entity.instance.serial] : nullptr,
                      [&] { call(*entity.behaviour, contextOf(entity, progress)); });
            }
        } catch (const Diverged& error) {
            throw divergenceOf(entity, m_state.frame, error.problem().cause);
        } catch (const Error& error) {
            fail(entity, error);
        }
    }
}

void World::dropCaches() {
    m_caches.clear();
    m_bodyIndex = {};
    m_boidGrid = {};
    m_surroundings.reset();
    m_stepper = {};
}

void World::step(const Progress& progress, StepCosts* costs) {
    progress.checkCancelled();
    applyDueEvents(progress);
    forEachBehaviour(progress, costs, [](Behaviour& behaviour, const Context& context) {
        behaviour.beginStep(context);
    });
    moveParticles(progress, costs);
    forEachBehaviour(progress, costs, [](Behaviour& behaviour, const Context& context) {
        behaviour.endStep(context);
    });
    ++m_state.frame;
    m_surroundings.reset();
}

void World::moveParticles(const Progress& progress, StepCosts* costs) {
    const double frameSeconds = 1 / m_state.settings.frameRate;
    constexpr double longestSteadySeconds = 1;
    const bool steady =
        frameSeconds > longestIntervalSeconds && presentSurroundings().isSteady() &&
        std::ranges::all_of(m_state.particles.batches(), [](const ParticleBatch& batch) {
            return batch.kind == BatchKind::Particles ||
                   batch.network.integrator != Integrator::Auto;
        });
    const int parts =
        stepCount(frameSeconds, steady ? longestSteadySeconds : longestIntervalSeconds);
    const double partSeconds = frameSeconds / parts;
    for (int part = 0; part < parts; ++part) {
        for (double left = partSeconds; left > 0;) {
            const Surroundings surroundings =
                nextInterval(time() + part * partSeconds + (partSeconds - left), left);
            moveThrough(surroundings, progress, costs);
            left -= surroundings.seconds();
        }
    }
}

/// Returns the surroundings for as much of the next `seconds` as everything moves in straight
/// lines.
Surroundings World::nextInterval(double begin, double seconds) const {
    Influences influences = influencesOver(begin, seconds);
    double straight = influences.straightSeconds;
    Surroundings whole(m_state.settings, std::move(influences), begin, seconds);
    straight =
        std::min(straight,
                 seconds / stepCount(seconds, secondsOfStraightCarriers(m_state.particles, whole)));
    straight = std::max(straight, shortestIntervalSeconds);
    if (straight > seconds - shortestIntervalSeconds / 2) {
        return whole;
    }
    return {m_state.settings, influencesOver(begin, straight), begin, straight};
}

void World::moveThrough(const Surroundings& surroundings, const Progress& progress,
                        StepCosts* costs) {
    forEachBehaviour(progress, costs, [&](Behaviour& behaviour, const Context& context) {
        behaviour.spawn(context, surroundings, m_state.particles);
    });
    try {
        m_stepper.step(m_state.particles, surroundings, progress, costs);
    } catch (const BatchDiverged& error) {
        throw divergenceOf(m_state.entityOf(error.owner), m_state.frame, error.problem().cause);
    }
    forEachBehaviour(progress, costs, [&](Behaviour& behaviour, const Context& context) {
        behaviour.steerAgents(context, surroundings, m_state.particles);
    });
    noteBodiesMoved();
}

Influences World::influencesOver(double begin, double seconds) const {
    const Progress unwatched;
    Influences influences;
    for (const Entity& entity : m_state.entities) {
        if (entity.behaviour) {
            entity.behaviour->influence(contextOf(entity, unwatched), {begin, begin + seconds},
                                        influences);
        }
    }
    return influences;
}

const Surroundings& World::presentSurroundings() const {
    if (!m_surroundings) {
        m_surroundings.emplace(m_state.settings, influencesOver(time(), longestContactStep), time(),
                               longestContactStep);
    }
    return *m_surroundings;
}

} // namespace shoal
