// The command line of shoal-cli. This is the one file that includes CLI11.

#include "cli/console.h"
#include "core/limits.h"
#include "core/text.h"
#include "objects/maze/maze_settings.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace shoal::cli {
namespace {

void addSource(CLI::App& command, SceneSource& source, const std::string& name) {
    command.add_option(name, source.path, "A .shoal scene, a .map file or example:NAME")
        ->required()
        ->type_name("");
    command
        .add_option("--set", source.assignments,
                    "Changes the scene first; repeatable. VALUE is JSON or a bare word")
        ->type_name("NAME.KEY=VALUE")
        ->allow_extra_args(false);
}

/// CLI11's own reading would take 010 for eight.
template <class Whole>
CLI::Option* addCount(CLI::App& command, const std::string& flag, Whole& count, Whole least,
                      Whole most, const std::string& help) {
    const auto read = [=, &count](const std::string& text) {
        const std::optional<std::int64_t> number = parseWholeNumber(text);
        if (!number || *number < least || *number > most) {
            throw Error({.place = flag,
                         .cause = concat("must be a whole number from ", least, " to ", most,
                                         ", found ", inQuotes(text))});
        }
        count = static_cast<Whole>(*number);
    };
    return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

CLI::App* addRun(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand("run", "Simulates a scene, and writes what happened");
    addSource(command, options.source, "SCENE");
    addCount<std::int64_t>(command, "--frames", options.frames, 0, limits::wholeNumber,
                           "How many steps to take")
        ->required();
    addCount<std::int64_t>(command, "--every", options.every, 1, limits::wholeNumber,
                           "The files hold every Nth frame, and the last (default: 1)");
    addCount(command, "--threads", options.threads, 1, limits::threads,
             "Threads to use (default: one a core); the result is the same");
    command.add_option("--state", options.statePath, "Writes every body; - is standard output")
        ->type_name("F.csv");
    command
        .add_option("--metrics", options.metricsPath, "Writes every metric; - is standard output")
        ->type_name("F.csv");
    command.add_flag("--json", options.json, "Prints frames, time, state_hash and seconds as JSON");
    command.footer("Example: shoal-cli run example:bouncing_ball --frames 600 --state ball.csv");
    return &command;
}

void addSearchFlags(CLI::App& command, PathOptions& options) {
    for (const std::string_view key : searchKeys) {
        const Property& property = *findProperty(mazeTable().properties(), key);
        std::string values;
        for (const Choice& choice : property.shape.choices) {
            values += concat(values.empty() ? "" : "|", choice.value.text());
        }
        command
            .add_option_function<std::string>(
                concat("--", key),
                [&options, key](const std::string& text) {
                    options.search[std::string(key)] = text;
                },
                property.help)
            ->type_name(values.empty() ? "NUMBER" : values);
    }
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
    addSearchFlags(command, options);
    command.footer("A search flag that is not given is the maze's own, or the first value listed.\n"
                   "Exit status 1 means no path, or a length that differs from the published one.\n"
                   "Example: shoal-cli path example:labyrinth --algorithm dijkstra");
    return &command;
}

Exit dispatch(int argc, char** argv) {
    CLI::App app("Runs, checks and converts Shoal scenes without a display.", "shoal-cli");
    app.set_version_flag("--version", "shoal-cli " SHOAL_VERSION);
    app.footer("\"shoal-cli COMMAND --help\" says more.\n"
               "Exit status: 0 done, 1 the answer is no, 2 an error.");
    app.require_subcommand(0, 1);

    RunOptions runOptions;
    const CLI::App* runCommand = addRun(app, runOptions);
    PathOptions pathOptions;
    const CLI::App* pathCommand = addPath(app, pathOptions);

    SceneSource source;
    CLI::App* checkCommand = app.add_subcommand("check", "Reads and validates a scene or a map");
    addSource(*checkCommand, source, "FILE");
    checkCommand->footer("Example: shoal-cli check level.shoal");

    std::string outputPath;
    CLI::App* convertCommand =
        app.add_subcommand("convert", "Converts between scenes and maps, by extension");
    addSource(*convertCommand, source, "IN");
    convertCommand->add_option("OUT", outputPath, "A .shoal or .map file; - is standard output")
        ->required()
        ->type_name("");
    convertCommand->footer("Scene to scene writes the canonical form.\n"
                           "Example: shoal-cli convert example:labyrinth labyrinth.map");

    std::int64_t frame = 0;
    const auto addAtFrame = [&](const std::string& name, const std::string& help) {
        CLI::App* command = app.add_subcommand(name, help);
        addSource(*command, source, "SCENE");
        addCount<std::int64_t>(*command, "--frame", frame, 0, limits::wholeNumber,
                               "Runs to this frame first (default: 0)");
        return command;
    };
    std::string objectName;
    CLI::App* inspectCommand =
        addAtFrame("inspect", "Prints what one object has worked out, as JSON");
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

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::Failed;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return Exit::Failed;
    }
    return runCommand->parsed()       ? run(runOptions)
           : pathCommand->parsed()    ? path(pathOptions)
           : checkCommand->parsed()   ? check(source)
           : convertCommand->parsed() ? convert(source, outputPath)
           : inspectCommand->parsed() ? inspect(source, objectName, frame)
           : indexesCommand->parsed() ? indexes(source, frame, csv)
                                      : examples();
}

} // namespace
} // namespace shoal::cli

int main(int argc, char** argv) {
    using namespace shoal;
    // A write past the limit on file size should fail like any other, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return static_cast<int>(cli::dispatch(argc, argv));
    } catch (const Error& error) {
        cli::report(error.problem());
    } catch (const std::bad_alloc&) {
        cli::report({.cause = "out of memory"});
    }
    return static_cast<int>(cli::Exit::Failed);
}
