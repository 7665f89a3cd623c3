#include "fuzz/feed.h"

#include "core/input_file.h"
#include "fleet/plan_check.h"
#include "fleet/plan_text.h"
#include "formats/moving_ai_scenario.h"
#include "formats/scene_file.h"
#include "formats/search_traces.h"
#include "formula/evaluator.h"
#include "geometry/mesh_reader/gltf_import.h"
#include "objects/builtin_types.h"
#include "scene/scene_text.h"
#include "sim/world.h"

#include <QTemporaryDir>

#include <fstream>
#include <future>
#include <thread>

namespace shoal::test {
namespace {

/// Runs a few steps of a scene. A valid scene may be huge, so the run is cancelled after 30 ms, as
/// Pause would do. Work that ignores the cancellation shows up as a timeout of the fuzzer.
void play(const Scene& scene) {
    std::stop_source stop;
    std::promise<void> ended;
    const std::jthread watchdog([&stop, end = ended.get_future()] {
        end.wait_for(std::chrono::milliseconds(30));
        stop.request_stop();
    });
    const std::promise<void> wakesWatchdogOnExit = std::move(ended);
    try {
        const Progress progress(stop.get_token());
        World world(scene, builtinTypes(), progress);
        while (world.frame() < 3) {
            world.step(progress);
        }
        world.measure(progress);
        world.describe(progress);
    } catch (const Cancelled&) {
        return;
    }
}

void requireStable(const Scene& scene) {
    const Schema& schema = builtinTypes().schema();
    const std::string saved = writeScene(scene, schema);
    Problems ignored;
    if (writeScene(readScene(saved, schema, ignored), schema) != saved) {
        throw std::logic_error("a second save changes the scene");
    }
}

/// Compiles a formula in every scope. Where it is valid, one element and a column of such elements
/// must give the same result, and a missing value must have a cause.
void evaluateFormula(const std::string& text) {
    using namespace formula;
    withObjectRenamed(text, "k", "other k");
    std::string lastMistake;
    int mistakes = 0;
    for (const Scope scope : {Scope::Scene, Scope::Body, Scope::Boid, Scope::Cell}) {
        try {
            Evaluator evaluator{.formula = Formula(text.empty() ? "0" : text, scope)};
            evaluator.references.resize(evaluator.formula.program().references.size(), {Vec3(2)});
            const std::vector<double> lanes(11, 0.75);
            Inputs one;
            one.fill(lanes.front());
            InputColumns many;
            many.fill({lanes.data()});
            many[input::time] = {.uniform = lanes.front()};
            const double column = evaluator(many, lanes.size())[0][5];
            const double single = evaluator(one).x;
            if (scope != Scope::Boid && column != single &&
                !(std::isnan(column) && std::isnan(single))) {
                throw std::logic_error("a column differs from one element");
            }
            if (!std::isfinite(column) &&
                evaluator.failure(many, lanes.size()).problem().cause.empty()) {
                throw std::logic_error("a missing value has no cause");
            }
        } catch (const SyntaxError& error) {
            if (error.range.begin > error.range.end || error.range.end > text.size()) {
                throw std::logic_error("a mistake lies outside the text");
            }
            lastMistake = error.what();
            ++mistakes;
        }
    }
    if (mistakes == 4) {
        throw Error({.cause = lastMistake});
    }
}

} // namespace

std::string feed(const std::string& extension, std::string_view bytes) {
    static const QTemporaryDir folder;
    const std::string path = folder.filePath("input.").toStdString() + extension;
    std::ofstream(path, std::ios::binary) << bytes;
    try {
        if (extension == "shoal") {
            const Scene scene = loadScene(path, builtinTypes().schema()).scene;
            requireStable(scene);
            play(scene);
        } else if (extension == "formula") {
            evaluateFormula(std::string(bytes));
        } else if (extension == "gltf") {
            importGltf(path);
        } else if (extension == "json") {
            loadScene(path, builtinTypes().schema());
        } else if (extension == "plan") {
            const std::vector<FleetPath> paths = readPlan(readTextFile(path));
            faultsOf(Grid(4, 4), std::vector<FleetAgent>(paths.size()), paths, 100);
            readPlan(writePlan(paths));
        } else if (extension == "steps") {
            Search search(Grid(4, 4),
                          {.listed = {std::make_shared<std::vector<Cell>>(readExpansions(path))}});
            search.start({0, 0}, {3, 1});
            search.solve();
        } else if (extension == "scen") {
            readMovingAiScenario(readTextFile(path));
        } else {
            std::ofstream(folder.filePath("floor.pgm").toStdString()) << "P2 3 1 255\n0 205 254\n";
            readMap(path);
        }
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace shoal::test
