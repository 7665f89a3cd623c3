#include "sim/frame_step.h"

#include "core/stopwatch.h"
#include "core/text.h"
#include "formula/evaluator.h"
#include "physics/contact_laws.h"
#include "sim/animator.h"

namespace shoal {
namespace {

Diverged divergenceOf(const Entity& entity, FrameIndex frame, const std::string& advice) {
    return Diverged(entity.problem(concat("it blew up after frame ", frame, ". ", advice)));
}

/// Does the work, and adds its duration to `seconds` unless that is null.
template <class Work>
void timed(double* seconds, Work work) {
    const std::optional<Stopwatch> stopwatch = seconds ? std::optional(Stopwatch()) : std::nullopt;
    work();
    if (seconds) {
        *seconds += stopwatch->seconds();
    }
}

/// Runs the phases of one step.
class FrameStep {
public:
    FrameStep(WorldState& state, WorldCaches& caches, Stepper& stepper, const Progress& progress,
              StepCosts* costs)
        : m_state(state), m_view{state, caches}, m_stepper(stepper), m_progress(progress),
          m_costs(costs) {}

    void run() {
        forEachBehaviour(
            [](Behaviour& behaviour, const Context& context) { behaviour.beginStep(context); });
        moveBodies();
        forEachBehaviour(
            [](Behaviour& behaviour, const Context& context) { behaviour.endStep(context); });
        ++m_state.frame;
        Animator(m_state, m_view.caches, m_progress).update([this] {
            forEachBehaviour(
                [](Behaviour& behaviour, const Context& context) { behaviour.observe(context); });
        });
    }

private:
    /// Calls each Behaviour in the order of creation. One that throws Error is switched off.
    template <class Call>
    void forEachBehaviour(Call call) {
        for (Entity& entity : m_state.entities) {
            try {
                if (entity.behaviour) {
                    timed(m_costs ? &m_costs->ownerSeconds[entity.instance.serial] : nullptr,
                          [&] { call(*entity.behaviour, m_view.contextOf(entity, m_progress)); });
                }
            } catch (const formula::NoValue&) {
                throw;
            } catch (const Diverged& error) {
                throw divergenceOf(entity, m_state.frame, error.problem().cause);
            } catch (const Error& error) {
                m_state.fail(entity, error);
            }
        }
    }

    /// Divides the frame into intervals, and moves all bodies through each of them.
    void moveBodies() {
        const double frameSeconds = 1 / m_state.settings.frameRate;
        constexpr double longestSteadySeconds = 1;
        const bool steady =
            frameSeconds > longestIntervalSeconds && m_view.presentSurroundings().isSteady() &&
            std::ranges::all_of(m_state.particles.batches(), [](const ParticleBatch& batch) {
                return batch.kind == BatchKind::Particles ||
                       batch.network.integrator != Integrator::Auto;
            });
        const int parts =
            stepCount(frameSeconds, steady ? longestSteadySeconds : longestIntervalSeconds);
        const double partSeconds = frameSeconds / parts;
        for (int part = 0; part < parts; ++part) {
            for (double left = partSeconds; left > 0;) {
                const double begin = m_view.time() + part * partSeconds + (partSeconds - left);
                if (begin > m_view.time()) {
                    Animator(m_state, m_view.caches, m_progress).sampleCenters(begin);
                }
                const Surroundings surroundings = nextInterval(begin, left);
                moveThrough(surroundings);
                left -= surroundings.seconds();
            }
        }
    }

    /// Returns the surroundings for the next interval. It lasts `seconds`, or ends earlier where a
    /// force or an obstacle stops moving in a straight line.
    Surroundings nextInterval(double begin, double seconds) const {
        Influences influences = influencesOver(begin, seconds);
        double straight = influences.straightSeconds;
        Surroundings whole(m_state.settings, std::move(influences), begin, seconds);
        straight = std::min(straight, seconds / stepCount(seconds, secondsOfStraightCarriers(
                                                                       m_state.particles, whole)));
        straight = std::max(straight, shortestIntervalSeconds);
        if (straight > seconds - shortestIntervalSeconds / 2) {
            return whole;
        }
        return {m_state.settings, influencesOver(begin, straight), begin, straight};
    }

    Influences influencesOver(double begin, double seconds) const {
        Influences influences = m_view.influencesOver(begin, seconds);
        influences.impactLog = m_view.caches.impactLog;
        return influences;
    }

    void moveThrough(const Surroundings& surroundings) {
        forEachBehaviour([&](Behaviour& behaviour, const Context& context) {
            behaviour.spawn(context, surroundings, m_state.particles);
        });
        try {
            m_stepper.step(m_state.particles, surroundings, m_progress, m_costs);
        } catch (const BatchDiverged& error) {
            throw divergenceOf(m_state.entityOf(error.owner), m_state.frame, error.problem().cause);
        }
        forEachBehaviour([&](Behaviour& behaviour, const Context& context) {
            behaviour.steerAgents(context, surroundings, m_state.particles);
        });
        m_view.caches.invalidateBodies();
    }

    WorldState& m_state;
    WorldView m_view;
    Stepper& m_stepper;
    const Progress& m_progress;
    StepCosts* m_costs;
};

} // namespace

void stepFrame(WorldState& state, WorldCaches& caches, Stepper& stepper, const Progress& progress,
               StepCosts* costs) {
    FrameStep(state, caches, stepper, progress, costs).run();
}

} // namespace shoal
