// Parses the command line of shoal-cli. This is the only file that includes CLI11.

#include "cli/console.h"
#include "cli/system.h"
#include "core/limits.h"
#include "core/text.h"
#include "fleet/planner.h"
#include "objects/maze/maze_settings.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace shoal::cli {
namespace {

/// Adds an option that takes a whole number in a range. CLI11's own parser would read 010 as octal.
template <class Whole>
CLI::Option* addIntegerOption(CLI::App& command, const std::string& flag, Whole& count, Whole least,
                              Whole most, const std::string& help) {
    const auto read = [=, &count](const std::string& text) {
        const std::optional<std::int64_t> number = parseWholeNumber(text);
        if (!number || std::cmp_less(*number, least) || std::cmp_greater(*number, most)) {
            throw Error({.place = flag,
                         .cause = concat("must be a whole number from ", least, " to ", most,
                                         ", found ", inQuotes(text))});
        }
        count = static_cast<Whole>(*number);
    };
    return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

void addMapOptions(CLI::App& command, MapOptions& map) {
    const std::string group = "For maps";
    const auto addSymbols = [&](const std::string& flags, std::string& symbols,
                                const std::string& help) {
        command.add_option(flags, symbols, help)->type_name("A,B")->group(group);
    };
    addSymbols("--walls,--wall-tiles", map.symbols.walls,
               "The symbols or tile ids that are walls, such as W,5-9; all others are open");
    addSymbols("--open", map.symbols.open,
               "The symbols that are open, such as space,o; all others are walls");
    addSymbols("--start", map.symbols.start,
               "The symbol that marks the start (default: S, A or P)");
    addSymbols("--goal", map.symbols.goal,
               "The symbol that marks the goal (default: G, B, E or F)");
    command
        .add_option("--layer", map.layer, "The layer of a Tiled or LDtk map that holds the walls")
        ->type_name("NAME")
        ->group(group);
    addIntegerOption(command, "--threshold", map.picture.threshold, 0, 256,
                     "In a picture, a brightness below this is a wall (default: 128)")
        ->group(group);
    addIntegerOption(command, "--cell", map.picture.cell, 1, limits::gridSide,
                     "In a picture, the side of a cell in pixels (default: its ruled lines', or 1)")
        ->group(group);
    command.add_flag("--crop", map.picture.crop, "Leaves out a picture's light margin")
        ->group(group);
}

void addSource(CLI::App& command, SceneSource& source, const std::string& name) {
    command.add_option(name, source.path, "A .shoal scene, a map file or example:NAME")
        ->required()
        ->type_name("");
    command
        .add_option("--set", source.assignments,
                    "Changes the scene first; repeatable. VALUE is JSON or a bare word")
        ->type_name("NAME.KEY=VALUE")
        ->allow_extra_args(false);
    addMapOptions(command, source.map);
}

CLI::App* addRun(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand("run", "Simulates a scene, and writes what happened");
    addSource(command, options.source, "SCENE");
    addIntegerOption<std::int64_t>(command, "--frames", options.frames, 0, limits::wholeNumber,
                                   "How many steps to take")
        ->required();
    addIntegerOption<std::int64_t>(command, "--every", options.every, 1, limits::wholeNumber,
                                   "The files hold every Nth frame, and the last (default: 1)");
    addIntegerOption(command, "--threads", options.threads, 1, limits::threads,
                     "Threads to use (default: one per core); the result is the same");
    command.add_option("--state", options.files.state, "Writes every body; - is standard output")
        ->type_name("F.csv");
    command
        .add_option("--metrics", options.files.metrics, "Writes every metric; - is standard output")
        ->type_name("F.csv");
    command
        .add_option("--gltf", options.files.gltf, "Writes the bodies and obstacles as an animation")
        ->type_name("F.glb");
    command
        .add_option("--obj", options.files.obj, "Writes the cloths and navmeshes of the last frame")
        ->type_name("F.obj");
    command.add_flag("--json", options.json, "Prints frames, time, state_hash and seconds as JSON");
    command.footer("Example: shoal-cli run example:bouncing_ball --frames 600 --state ball.csv");
    return &command;
}

CLI::App* addRender(CLI::App& app, RenderOptions& options) {
    CLI::App& command =
        *app.add_subcommand("render", "Draws a picture or a film, by the scene's camera");
    addSource(command, options.source, "SCENE");
    CLI::Option* film =
        command.add_option("--frames", options.frames, "Makes a film of these frames")
            ->type_name("A..B");
    addIntegerOption<std::int64_t>(command, "--frame", options.frame, 0, limits::wholeNumber,
                                   "Makes a picture of this frame (default: 0)")
        ->excludes(film);
    addIntegerOption<std::int64_t>(command, "--every", options.every, 1, limits::wholeNumber,
                                   "The film takes every Nth frame, and still keeps real time")
        ->needs(film);
    command.add_option("--size", options.size, "In pixels (default: 1280x720)")->type_name("WxH");
    command
        .add_option("--view", options.view,
                    "The scene, or its first maze from above (default: scene)")
        ->check(CLI::IsMember({"scene", "maze"}).description(""))
        ->type_name("scene|maze");
    command.add_flag("--explain", options.explain, "The maze view explains each step");
    command
        .add_option("--pace", options.pace, "Expansions in each second of a film of the maze view")
        ->check(CLI::Range(0.1, 1e9).description(""))
        ->type_name("N");
    command
        .add_option("-o,--output", options.outputPath,
                    "A .png; for a film .mp4, .gif or numbered .png")
        ->type_name("F")
        ->required();
    command.footer(
        "Example: shoal-cli render example:aquarium --frame 120 --size 640x360 -o fish.png");
    return &command;
}

CLI::App* addSweep(CLI::App& app, SweepOptions& options) {
    CLI::App& command =
        *app.add_subcommand("sweep", "Runs a scene for every combination of some values");
    SweepRequest& request = options.request;
    addSource(command, options.source, "SCENE");
    addIntegerOption<std::int64_t>(command, "--frames", request.frames, 0, limits::wholeNumber,
                                   "Steps in each run")
        ->required();
    command
        .add_option("--vary", request.vary,
                    "Repeatable. An item may be a range: 1..5, or 0..1:0.25")
        ->type_name("NAME.KEY=A,B,C")
        ->allow_extra_args(false);
    command
        .add_option("--seeds", request.seeds,
                    "Each combination runs with each seed (default: the scene's)")
        ->type_name("A..B");
    for (const auto& [flag, metrics] :
         {std::pair("--mean", &request.means), std::pair("--min", &request.minima),
          std::pair("--max", &request.maxima)}) {
        command
            .add_option(flag, *metrics,
                        "Adds a column with this statistic over the whole run; repeatable")
            ->type_name("NAME.METRIC")
            ->allow_extra_args(false);
    }
    command
        .add_option("--stop-when", request.stopWhen, "Ends a run early, as with 'fish.arrived>0.9'")
        ->type_name("CONDITION");
    command.add_option("--shard", options.shard, "Does only the Kth of N even parts")
        ->type_name("K/N");
    addIntegerOption(command, "--jobs", options.jobs, 1, limits::threads,
                     "How many runs at once (default: one per core, as memory allows)");
    command.add_flag("--resume", options.resume,
                     "Keeps the rows that the file has, if the inputs are unchanged");
    command
        .add_option("-o,--output", options.outputPath, "One row per run (default: standard output)")
        ->type_name("F.csv");
    command.footer("Example: shoal-cli sweep example:crawler --frames 120 --vary "
                   "crawler.frequency=1..3 -o speeds.csv");
    return &command;
}

void addSearchFlags(CLI::App& command, SearchFlags& flags, std::span<const std::string_view> keys) {
    for (const std::string_view key : keys) {
        const Property& property = *findProperty(mazeTable().properties(), key);
        const auto note = [&flags, key](const std::string& text) {
            flags[std::string(key)] = text;
        };
        std::string values;
        for (const Choice& choice : property.shape.choices) {
            values += concat(values.empty() ? "" : "|", choice.value.text());
        }
        if (property.shape.kind == PropertyKind::Flag) {
            command.add_flag_callback(
                flagOf(property.key), [note] { note("true"); }, property.help);
        } else {
            command.add_option_function<std::string>(flagOf(property.key), note, property.help)
                ->type_name(property.shape.kind == PropertyKind::Formula ? "TEXT"
                            : values.empty()                             ? "NUMBER"
                                                                         : values);
        }
    }
}

template <class Share>
void addFractionOption(CLI::App& command, const std::string& flag, Share& share,
                       const std::string& help) {
    const auto read = [flag, &share](const std::string& text) {
        const double number = parseNumber(text).value_or(-1);
        if (number < 0 || number > 1) {
            throw Error({.place = flag,
                         .cause = concat("must be a number from 0 to 1, found ", inQuotes(text))});
        }
        share = number;
    };
    command.add_option_function<std::string>(flag, read, help)->type_name("SHARE");
}

CLI::App* addMaze(CLI::App& app, MazeOptions& options) {
    CLI::App& command = *app.add_subcommand("maze", "Generates a maze");
    MazeRecipe& recipe = options.recipe;
    const std::vector<std::string> names(generatorNames.begin(), generatorNames.end());
    const auto choose = [names, &recipe](const std::string& name) {
        if (std::ranges::count(names, name) == 0) {
            throw Error({.place = "--generator",
                         .cause = concat("must be ", alternatives(names), ", found ",
                                         inQuotes(name), didYouMean(name, names))});
        }
        recipe.generator = Generator(std::ranges::find(names, name) - names.begin());
    };
    command.add_option_function<std::string>("--generator", choose, alternatives(names))
        ->type_name("NAME");
    command.add_option("--size", options.size, "In cells, with any border")
        ->type_name("WxH")
        ->required();
    addIntegerOption<std::uint64_t>(command, "--seed", recipe.seed, 0, limits::wholeNumber,
                                    "The same seed gives the same maze (default: 1)");
    addIntegerOption(command, "--corridor", recipe.corridor, 1, limits::gridSide,
                     "The passages' width, for the first five generators (default: 1)");
    addFractionOption(
        command, "--loops", recipe.loops,
        "The fraction of walls to remove, for the first five generators (default: 0)");
    addFractionOption(command, "--density", options.density,
                      "The fraction of walls for random (default: 0.3) and caves (0.45)");
    addIntegerOption(command, "--room-size", recipe.roomSize, 2, limits::gridSide,
                     "The longest side of rooms (default: 9)");
    command
        .add_option("-o,--output", options.outputPath,
                    "A .map, .txt, .csv, .png or .shoal file (default: a .map on standard output)")
        ->type_name("F");
    command.footer("Example: shoal-cli maze --generator wilson --size 41x31 --seed 7 -o maze.map");
    return &command;
}

CLI::App* addScenarios(CLI::App& app, ScenariosOptions& options) {
    CLI::App& command = *app.add_subcommand(
        "scenarios", "Runs a folder of Moving AI scenarios, and summarises them by map");
    command
        .add_option("FOLDER", options.source,
                    "With .scen files and their maps, at any depth; or one .scen file")
        ->required()
        ->type_name("");
    command
        .add_option("--algorithms,--algorithm", options.algorithms, "As for path (default: astar)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("A,B");
    command
        .add_option("--maps", options.mapsFolder, "Where else to look for the maps, at any depth")
        ->type_name("FOLDER");
    addSearchFlags(command, options.search, std::span(searchKeys).subspan(1));
    command.add_option("-o,--output", options.outputPath, "The table (default: standard output)")
        ->type_name("F.csv");
    command.footer("Exit status 1 means a length that differs from the published one.");
    return &command;
}

CLI::App* addPath(CLI::App& app, PathOptions& options) {
    CLI::App& command = *app.add_subcommand("path", "Searches a map, or a scene's first maze");
    addSource(command, options.source, "MAP");
    CLI::Option* queries =
        command
            .add_option("--queries", options.queriesPath,
                        "Answers every query of a Moving AI scenario file, as CSV")
            ->type_name("F.scen");
    command.add_option("--from", options.from, "The start's column and row (default: the maze's)")
        ->type_name("X,Y")
        ->excludes(queries);
    command.add_option("--to", options.to, "The goal's column and row (default: the maze's)")
        ->type_name("X,Y")
        ->excludes(queries);
    command.add_flag("--json", options.json, "Prints found, length, expanded and path as JSON")
        ->excludes(queries);
    command.add_option("--cells", options.cellsPath, "Writes the path's cells")
        ->type_name("F.csv")
        ->excludes(queries);
    command
        .add_option("--steps", options.stepsPath,
                    "Writes a row for each expansion, or to a .json file a Posthoc trace")
        ->type_name("F")
        ->excludes(queries);
    command
        .add_option("--verify-steps", options.verifiedPath,
                    "Checks another program's expansions: a CSV with x and y, or a Posthoc trace")
        ->type_name("F")
        ->excludes(queries, "--steps", "--cells");
    addSearchFlags(command, options.search, searchKeys);
    command.footer("A search flag that is not given is the maze's own, or the first value listed.\n"
                   "Exit status 1 means no path, a wrong step, or a length that differs from the "
                   "published one.\n"
                   "Example: shoal-cli path example:labyrinth --algorithm dijkstra");
    return &command;
}

CLI::App* addPlan(CLI::App& app, PlanOptions& options) {
    CLI::App& command =
        *app.add_subcommand("plan", "Plans paths for many agents that must not collide");
    addSource(command, options.source, "MAP");
    CLI::Option* agents = command
                              .add_option("--agents", options.agentsPath,
                                          "Takes the agents from a Moving AI scenario file "
                                          "(default: the scene's first fleet)")
                              ->type_name("F.scen");
    addIntegerOption(command, "--count", options.count, 1, int(maxFleetAgents),
                     "How many of its first queries (default: all)")
        ->needs(agents);
    CLI::Option* verify =
        command
            .add_option("--verify", options.verifiedPath, "Checks another solver's plan instead")
            ->type_name("PLAN");
    command
        .add_option("--solver", options.solver,
                    "cbs is optimal, and lacam is fast (default: the fleet's, or lacam)")
        ->check(CLI::IsMember({"lacam", "cbs", "prioritized"}).description(""))
        ->type_name("lacam|cbs|prioritized")
        ->excludes(verify);
    command
        .add_option("--seconds", options.seconds,
                    "Limits the solver's time; lacam uses it to improve its plan")
        ->check(CLI::Range(0.001, 1e9).description(""))
        ->type_name("T")
        ->excludes(verify);
    command.add_flag("--json", options.json,
                     "Prints solved, sum_of_costs, lower_bound, makespan and paths as JSON");
    command
        .add_option("-o,--output", options.outputPath, "Writes the plan, with a line for each step")
        ->type_name("PLAN")
        ->excludes(verify);
    command.footer("Exit status 1 means no plan, or a fault in the plan that was checked.\n"
                   "Example: shoal-cli plan example:passing_place --solver cbs");
    return &command;
}

/// Returns the arguments in reverse order, as CLI11 expects them. The word after -o is always a
/// file name, even if it looks like a flag.
std::vector<std::string> argumentsOf(int argc, char** argv) {
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        arguments.insert(arguments.begin(), (word == "-o" || word == "--output") && i + 1 < argc
                                                ? concat("--output=", argv[++i])
                                                : word);
    }
    return arguments;
}

Exit dispatch(int argc, char** argv) {
    CLI::App app("Runs, checks and converts Shoal scenes without a display.", "shoal-cli");
    app.set_version_flag("--version", "shoal-cli " SHOAL_VERSION);
    app.footer("\"shoal-cli COMMAND --help\" says more.\n"
               "Exit status: 0 done, 1 the answer is no, 2 an error.");
    app.require_subcommand(0, 1);

    RunOptions runOptions;
    const CLI::App* runCommand = addRun(app, runOptions);
    RenderOptions renderOptions;
    const CLI::App* renderCommand = addRender(app, renderOptions);
    SweepOptions sweepOptions;
    const CLI::App* sweepCommand = addSweep(app, sweepOptions);
    PathOptions pathOptions;
    const CLI::App* pathCommand = addPath(app, pathOptions);
    PlanOptions planOptions;
    const CLI::App* planCommand = addPlan(app, planOptions);
    ScenariosOptions scenariosOptions;
    const CLI::App* scenariosCommand = addScenarios(app, scenariosOptions);
    MazeOptions mazeOptions;
    const CLI::App* mazeCommand = addMaze(app, mazeOptions);

    SceneSource source;
    CLI::App* checkCommand = app.add_subcommand("check", "Reads and validates a scene or a map");
    addSource(*checkCommand, source, "FILE");
    checkCommand->footer("Example: shoal-cli check level.shoal");

    std::string outputPath;
    CLI::App* convertCommand =
        app.add_subcommand("convert", "Converts between scenes and maps, by extension");
    addSource(*convertCommand, source, "IN");
    convertCommand
        ->add_option("OUT", outputPath,
                     "A .shoal, .map, .txt, .csv or .png file; - is standard output")
        ->required()
        ->type_name("");
    convertCommand->footer("Scene to scene writes the canonical form.\n"
                           "Example: shoal-cli convert example:labyrinth labyrinth.map");

    CLI::App* bundleCommand =
        app.add_subcommand("bundle", "Copies a scene and the files that it needs into a folder");
    addSource(*bundleCommand, source, "SCENE");
    bundleCommand->add_option("FOLDER", outputPath, "A new or empty folder")
        ->required()
        ->type_name("");
    bundleCommand->footer("Example: shoal-cli bundle example:aquarium aquarium");

    std::int64_t frame = 0;
    const auto addAtFrame = [&](const std::string& name, const std::string& help) {
        CLI::App* command = app.add_subcommand(name, help);
        addSource(*command, source, "SCENE");
        addIntegerOption<std::int64_t>(*command, "--frame", frame, 0, limits::wholeNumber,
                                       "Runs to this frame first (default: 0)");
        return command;
    };
    std::string objectName;
    CLI::App* inspectCommand = addAtFrame("inspect", "Prints one object's results as JSON");
    inspectCommand
        ->add_option("NAME", objectName, "A probe gives its results; others, their metrics")
        ->required()
        ->type_name("");
    inspectCommand->footer("Example: shoal-cli inspect example:quadtree probe --frame 60");

    bool csv = false;
    CLI::App* indexesCommand =
        addAtFrame("indexes", "Compares the five spatial indexes on a scene's particles");
    indexesCommand->add_flag("--csv", csv, "Prints the table as CSV");
    indexesCommand->footer("Example: shoal-cli indexes example:quadtree --set world.leaf_size=16");

    CLI::App* examplesCommand = app.add_subcommand("examples", "Lists the bundled examples");
    examplesCommand->footer("example:NAME stands for one of them wherever a scene is read.");

    bool asSchema = false;
    CLI::App* referenceCommand =
        app.add_subcommand("reference", "Prints every key of a scene file, as Markdown");
    referenceCommand->add_flag("--schema", asSchema, "Prints a JSON Schema instead");

    try {
        app.parse(argumentsOf(argc, argv));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::Failed;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return Exit::Failed;
    }
    return runCommand->parsed()         ? run(runOptions)
           : renderCommand->parsed()    ? render(renderOptions)
           : sweepCommand->parsed()     ? sweep(sweepOptions)
           : pathCommand->parsed()      ? path(pathOptions)
           : planCommand->parsed()      ? plan(planOptions)
           : scenariosCommand->parsed() ? scenarios(scenariosOptions)
           : mazeCommand->parsed()      ? maze(mazeOptions)
           : checkCommand->parsed()     ? check(source)
           : convertCommand->parsed()   ? convert(source, outputPath)
           : bundleCommand->parsed()    ? bundle(source, outputPath)
           : inspectCommand->parsed()   ? inspect(source, objectName, frame)
           : indexesCommand->parsed()   ? indexes(source, frame, csv)
           : referenceCommand->parsed() ? reference(asSchema)
                                        : examples();
}

} // namespace
} // namespace shoal::cli

int main(int argc, char** argv) {
    using namespace shoal;
    cli::ignoreFileSizeSignal();
    try {
        return static_cast<int>(cli::dispatch(argc, argv));
    } catch (const Error& error) {
        cli::report(error.problem());
    } catch (const Cancelled&) {
        cli::report({.cause = "interrupted"});
    } catch (const std::bad_alloc&) {
        cli::report({.cause = "out of memory"});
    }
    return static_cast<int>(cli::Exit::Failed);
}
