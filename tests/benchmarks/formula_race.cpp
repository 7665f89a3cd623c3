#include "benchmarks/formula_race.h"

#include "benchmarks/timing.h"
#include "benchmarks/verdict.h"
#include "core/parallel.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "physics/law_flight.h"
#include "scene/scene_text.h"
#include "sim/world.h"

#include <muParser.h>

namespace shoal::bench {
namespace {

constexpr std::size_t bodyCount = 1'000'000;
constexpr int rounds = 5;

struct Law {
    std::string name;
    std::string formula;
    /// muparser has no vectors, so it gets an expression for each component, after one for a
    /// factor `f` that they share.
    std::string sharedFactor;
    std::array<std::string, 3> components;
};

using Columns = std::array<std::vector<double>, 3>;

struct Bodies {
    Columns positions;
    Columns velocities;
};

Bodies randomBodies() {
    Random random(1);
    Bodies bodies;
    for (Columns* columns : {&bodies.positions, &bodies.velocities}) {
        for (std::vector<double>& column : *columns) {
            std::generate_n(std::back_inserter(column), bodyCount,
                            [&] { return random.uniform(-10, 10); });
        }
    }
    return bodies;
}

/// Evaluates in the blocks that a step uses.
double millisecondsOfShoal(const Law& law, const Bodies& bodies, Columns& results) {
    const formula::Evaluator evaluator{.formula = {law.formula, formula::Scope::Body}};
    return medianMilliseconds(rounds, [&] {
        formula::InputColumns inputs;
        for (std::size_t first = 0; first < bodyCount; first += lawBlockSize) {
            const std::size_t count = std::min(lawBlockSize, bodyCount - first);
            for (formula::Slot axis = 0; axis < 3; ++axis) {
                inputs[formula::input::position + axis].values = &bodies.positions[axis][first];
                inputs[formula::input::velocity + axis].values = &bodies.velocities[axis][first];
            }
            for (std::size_t axis = 0; const formula::Column& column : evaluator(inputs, count)) {
                std::copy_n(column.values, count, &results[axis++][first]);
            }
        }
    });
}

double millisecondsOfMuparser(const Law& law, Bodies& bodies, Columns& results) {
    std::vector<double> factors(bodyCount);
    std::array<mu::Parser, 4> parsers;
    for (std::size_t index = 0; index < parsers.size(); ++index) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::string letter(1, "xyz"[axis]);
            parsers[index].DefineVar(letter, bodies.positions[axis].data());
            parsers[index].DefineVar("v" + letter, bodies.velocities[axis].data());
        }
        parsers[index].DefineVar("f", factors.data());
        parsers[index].SetExpr(index < 3 ? law.components[index] : law.sharedFactor);
    }
    return medianMilliseconds(rounds, [&] {
        if (!law.sharedFactor.empty()) {
            parsers[3].Eval(factors.data(), int(bodyCount));
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            parsers[axis].Eval(results[axis].data(), int(bodyCount));
        }
    });
}

void raceMuparser(const Law& law, Bodies& bodies) {
    Columns ours;
    ours.fill(std::vector<double>(bodyCount));
    Columns theirs = ours;
    const double shoal = millisecondsOfShoal(law, bodies, ours);
    const double peer = millisecondsOfMuparser(law, bodies, theirs);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!std::ranges::equal(ours[axis], theirs[axis],
                                [](double a, double b) { return nearlyEqual(a, b); })) {
            throw Error({.cause = "muparser disagrees on the " + law.name});
        }
    }
    std::printf("  %-24s Shoal %6.2f ms, muparser %6.2f ms\n", law.name.c_str(), shoal, peer);
    printVerdict(law.name + ", to muparser", peer / shoal, 4);
}

/// Returns the time of a step, and the kinetic energy afterwards.
std::pair<double, double> stepCloudUnder(const std::string& force) {
    const std::string text = concat(
        R"({"format": "shoal-scene", "version": 2, "world": {"gravity": [0, 0, 0], "boundary": "open"},
            "objects": [{"type": "cloud", "collide": false, "radius": 0.01, "speed": 1, "count": )",
        bodyCount, R"(, "region": {"min": [2, -10, -10], "max": [10, 10, 10]}}, )", force, "]}");
    Problems problems;
    World world(readScene(text, builtinTypes().schema(), problems), builtinTypes());
    const double milliseconds = medianMilliseconds(2 * rounds + 1, [&] { world.step(); });
    return {milliseconds, world.state().particles.batches().front().kineticEnergy()};
}

void raceBuiltIn(const std::string& name, const std::string& text, const std::string& builtIn) {
    const auto [written, energy] =
        stepCloudUnder(concat(R"({"type": "force", "acceleration": ")", text, "\"}"));
    const auto [native, nativeEnergy] = stepCloudUnder(builtIn);
    if (!nearlyEqual(energy, nativeEnergy, 1e-4)) {
        throw Error({.cause = "the formula disagrees with the built-in " + name});
    }
    std::printf("  %-24s a step takes %6.2f ms, and %6.2f ms built in\n", name.c_str(), written,
                native);
    printLimit(name + ", in times the built-in step", written / native, 2);
}

} // namespace

void raceFormulas() {
    std::printf("\nFormulas over %zu bodies\n", bodyCount);
    Bodies bodies = randomBodies();
    const std::array<Law, 3> laws{
        {{"spring", "-4 * p - 0.1 * v", "", {"-4*x - 0.1*vx", "-4*y - 0.1*vy", "-4*z - 0.1*vz"}},
         {"inverse square",
          "-50 * p / length(p)^3",
          "-50 / sqrt(x^2 + y^2 + z^2)^3",
          {"f*x", "f*y", "f*z"}},
         {"two sines",
          "vec3(sin(p.y), sin(p.z), 0) - 0.1 * v",
          "",
          {"sin(y) - 0.1*vx", "sin(z) - 0.1*vy", "-0.1*vz"}}}};
    withThreads(1, [&] {
        for (const Law& law : laws) {
            raceMuparser(law, bodies);
        }
        // Within its softening an attractor is a spring.
        raceBuiltIn(
            "spring", "-4 * p",
            R"({"type": "attractor", "falloff": "constant", "strength": 400, "softening": 100})");
        raceBuiltIn("inverse square", laws[1].formula, R"({"type": "attractor", "strength": 50})");
    });
}

} // namespace shoal::bench
