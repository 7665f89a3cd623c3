#include "api/shoal.h"

#include "api/simulation.h"
#include "core/text.h"
#include "scene/json.h"

#include <algorithm>
#include <limits>

struct ShoalSimulation {
    std::optional<shoal::Simulation> run;
    std::string error;
    std::string answer;
    std::vector<shoal::Impact> impacts;
};

namespace {

using shoal::Simulation;

template <class T>
T* notNull(T* pointer) {
    if (!pointer) {
        throw shoal::Error({.cause = "an argument is NULL"});
    }
    return pointer;
}

std::span<const double> vectorsAt(const double* coordinates, int64_t count) {
    return count > 0 ? std::span(notNull(coordinates), 3 * std::size_t(count))
                     : std::span<const double>();
}

/// Runs `work` and returns 0. If it throws, records the message for shoalError and returns -1.
template <class Work>
int guarded(ShoalSimulation* simulation, Work work) {
    if (!simulation) {
        return -1;
    }
    try {
        work();
        simulation->error.clear();
        return 0;
    } catch (const std::exception& error) {
        simulation->error = error.what();
        return -1;
    }
}

template <class Work>
int withScene(ShoalSimulation* simulation, Work work) {
    return guarded(simulation, [&] {
        if (!simulation->run) {
            throw shoal::Error({.cause = "no scene has been loaded"});
        }
        work(*simulation->run);
    });
}

template <class Number, class Work>
Number numberFrom(ShoalSimulation* simulation, Work work) {
    Number number = -1;
    withScene(simulation, [&](Simulation& run) { number = work(run); });
    return number;
}

template <class Work>
const char* textFrom(ShoalSimulation* simulation, Work work) {
    return withScene(simulation, [&](Simulation& run) { simulation->answer = work(run); }) == 0
               ? simulation->answer.c_str()
               : nullptr;
}

} // namespace

const char* shoalVersion() {
    return SHOAL_VERSION;
}

ShoalSimulation* shoalCreate() {
    return new (std::nothrow) ShoalSimulation;
}

ShoalSimulation* shoalCopy(ShoalSimulation* simulation) {
    ShoalSimulation* twin = nullptr;
    withScene(simulation, [&](Simulation& run) { twin = new ShoalSimulation{run.copy()}; });
    return twin;
}

void shoalDestroy(ShoalSimulation* simulation) {
    delete simulation;
}

const char* shoalError(const ShoalSimulation* simulation) {
    return simulation ? simulation->error.c_str() : "the simulation is NULL";
}

int shoalLoad(ShoalSimulation* simulation, const char* path) {
    return guarded(simulation, [&] { simulation->run = Simulation::fromFile(notNull(path)); });
}

int shoalLoadText(ShoalSimulation* simulation, const char* text, const char* folder) {
    return guarded(simulation,
                   [&] { simulation->run = Simulation::fromText(notNull(text), notNull(folder)); });
}

int shoalStep(ShoalSimulation* simulation, int64_t frames) {
    return withScene(simulation, [&](Simulation& run) { run.step(frames); });
}

int shoalReset(ShoalSimulation* simulation) {
    return withScene(simulation, [](Simulation& run) { run.reset(); });
}

int shoalSetThreads(ShoalSimulation* simulation, int threads) {
    return withScene(simulation, [&](Simulation& run) { run.setThreads(threads); });
}

int shoalSetNumber(ShoalSimulation* simulation, const char* object, const char* key,
                   double number) {
    return withScene(
        simulation, [&](Simulation& run) { run.setNumber(notNull(object), notNull(key), number); });
}

int shoalSetVector(ShoalSimulation* simulation, const char* object, const char* key, double x,
                   double y, double z) {
    return withScene(simulation, [&](Simulation& run) {
        run.setVector(notNull(object), notNull(key), {x, y, z});
    });
}

int shoalSetJson(ShoalSimulation* simulation, const char* object, const char* key,
                 const char* json) {
    return withScene(simulation, [&](Simulation& run) {
        run.setJson(notNull(object), notNull(key), notNull(json));
    });
}

int shoalApply(ShoalSimulation* simulation, const char* eventJson) {
    return withScene(simulation, [&](Simulation& run) { run.apply(notNull(eventJson)); });
}

int shoalSetPositions(ShoalSimulation* simulation, const char* object, const double* coordinates,
                      int64_t count) {
    return withScene(simulation, [&](Simulation& run) {
        run.setPositions(notNull(object), vectorsAt(coordinates, count));
    });
}

int shoalSetVelocities(ShoalSimulation* simulation, const char* object, const double* coordinates,
                       int64_t count) {
    return withScene(simulation, [&](Simulation& run) {
        run.setVelocities(notNull(object), vectorsAt(coordinates, count));
    });
}

int64_t shoalFrame(ShoalSimulation* simulation) {
    return numberFrom<int64_t>(simulation, [](Simulation& run) { return run.frame(); });
}

double shoalTime(ShoalSimulation* simulation) {
    return numberFrom<double>(simulation, [](Simulation& run) { return run.time(); });
}

const char* shoalObjects(ShoalSimulation* simulation) {
    return textFrom(simulation, [](Simulation& run) {
        const std::vector<std::string> names = run.objects();
        return shoal::writeCompactJson(shoal::Value::list({names.begin(), names.end()}));
    });
}

const char* shoalJson(ShoalSimulation* simulation, const char* object, const char* key) {
    return textFrom(simulation,
                    [&](Simulation& run) { return run.json(notNull(object), notNull(key)); });
}

int64_t shoalBodies(ShoalSimulation* simulation, const char* object, ShoalBody* bodies,
                    int64_t capacity) {
    return numberFrom<int64_t>(simulation, [&](Simulation& run) {
        const std::vector<shoal::BodyState> all = run.bodies(notNull(object));
        for (int64_t i = 0; i < std::min<int64_t>(capacity, std::ssize(all)); ++i) {
            ShoalBody& body = notNull(bodies)[i];
            body = {.id = all[i].id, .radius = all[i].radius, .mass = all[i].mass};
            std::ranges::copy(all[i].position, body.position);
            std::ranges::copy(all[i].velocity, body.velocity);
        }
        return std::ssize(all);
    });
}

int shoalPlacement(ShoalSimulation* simulation, const char* object, double* position,
                   double* axes) {
    return withScene(simulation, [&](Simulation& run) {
        const shoal::ObjectPlacement placement = run.placement(notNull(object));
        std::ranges::copy(placement.position, notNull(position));
        for (double* next = notNull(axes); const auto& axis : placement.axes) {
            next = std::ranges::copy(axis, next).out;
        }
    });
}

int64_t shoalImpacts(ShoalSimulation* simulation, ShoalImpact* impacts, int64_t capacity) {
    return numberFrom<int64_t>(simulation, [&](Simulation& run) {
        const std::vector<shoal::Impact>& all = simulation->impacts = run.impacts();
        for (int64_t i = 0; i < std::min<int64_t>(capacity, std::ssize(all)); ++i) {
            const shoal::Impact& each = all[i];
            ShoalImpact& impact = notNull(impacts)[i];
            impact = {.time = each.time,
                      .object = each.object.c_str(),
                      .id = each.id,
                      .other = each.other.c_str(),
                      .otherId = each.otherId ? int64_t(*each.otherId) : -1,
                      .speed = each.speed};
            std::ranges::copy(each.point, impact.point);
            std::ranges::copy(each.normal, impact.normal);
        }
        return std::ssize(all);
    });
}

int shoalMetric(ShoalSimulation* simulation, const char* object, const char* name, double* value) {
    return withScene(simulation, [&](Simulation& run) {
        *notNull(value) = run.metric(notNull(object), notNull(name))
                              .value_or(std::numeric_limits<double>::quiet_NaN());
    });
}

const char* shoalInspect(ShoalSimulation* simulation, const char* object) {
    return textFrom(simulation, [&](Simulation& run) { return run.inspect(notNull(object)); });
}

const char* shoalWarnings(ShoalSimulation* simulation) {
    return textFrom(simulation, [](Simulation& run) {
        std::string lines;
        for (const shoal::Problem& warning : run.warnings()) {
            lines += shoal::toText(warning) + '\n';
        }
        return lines;
    });
}

const char* shoalHash(ShoalSimulation* simulation) {
    return textFrom(simulation, [](Simulation& run) { return shoal::hexadecimal(run.hash()); });
}
