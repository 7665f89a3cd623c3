#include "objects/maze/formula_heuristic.h"

#include "core/text.h"
#include "sim/scene_reader.h"
#include "sim/world.h"

namespace shoal {
namespace {

formula::Formula heuristicFormulaOf(const SearchSettings& settings) {
    return {effectiveHeuristic(settings) == Heuristic::Custom ? settings.custom.identity : "",
            formula::Scope::Cell};
}

CustomHeuristic heuristicOf(const formula::Formula& formula, const Entity* maze,
                            const WorldState& state) {
    namespace input = formula::input;
    const double time = formula.program().usesInput[input::time] ? state.time() : 0;
    formula::Evaluator evaluator =
        SceneReader(state).bind(formula, maze, "formula", {state.time(), state.time()});
    // A search spans many frames, so each cell keeps one random number throughout.
    evaluator.seeds.random = evaluator.seeds.noise;
    if (!maze) {
        evaluator.origin = {.place = "the heuristic"};
    }
    std::string identity = concat(formula.text(), "\n", time);
    for (const formula::Evaluator::Value& value : evaluator.references) {
        identity += toText(value.now);
    }
    const auto steps = [evaluator, time](Cell from, Cell goal) {
        formula::Inputs inputs;
        inputs[input::time] = time;
        inputs[input::id] = from.y * limits::gridSide + from.x;
        std::ranges::copy(std::array{from.x, from.y, goal.x, goal.y, std::abs(from.x - goal.x),
                                     std::abs(from.y - goal.y)},
                          inputs.begin() + input::cell);
        const double estimate = evaluator(inputs).x;
        return std::isfinite(estimate) ? estimate : throw evaluator.failure(inputs);
    };
    return {steps, std::move(identity)};
}

} // namespace

SearchSettings withFormulaBound(SearchSettings settings, const Context& context) {
    if (const formula::Formula formula = heuristicFormulaOf(settings); !formula.empty()) {
        settings.custom =
            heuristicOf(formula, &context.state.entityOf(context.self.serial), context.state);
    }
    return settings;
}

SearchSettings withFormulaBound(SearchSettings settings, const Scene& scene,
                                const Catalog& catalog) {
    if (const formula::Formula formula = heuristicFormulaOf(settings); !formula.empty()) {
        const World world(formula.program().references.empty()
                              ? Scene{.world = scene.world.without(animateKey)}
                              : scene,
                          catalog);
        settings.custom = heuristicOf(formula, nullptr, world.state());
    }
    return settings;
}

} // namespace shoal
