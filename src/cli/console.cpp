#include "cli/console.h"

#include "cli/system.h"
#include "core/paths.h"
#include "core/text.h"
#include "formats/maps/ros_map.h"
#include "formats/output_file.h"
#include "formats/scene_file.h"
#include "objects/builtin_types.h"
#include "objects/maze/maze_scene.h"
#include "scene/file_names.h"

#include <atomic>
#include <cmath>
#include <csignal>
#include <iostream>

namespace shoal::cli {

void report(const Problem& problem) {
    std::cerr << concat(problem.severity == Severity::Error ? "error: " : "warning: ", problem,
                        "\n");
}

void print(std::string_view text) {
    writeFile(std::string(standardOutput), text);
}

Scene load(const SceneSource& source, bool makeMapPlayable) {
    LoadedScene loaded = loadScene(source.path, builtinTypes().schema(),
                                   {source.assignments, makeMapPlayable, source.map});
    Problems& problems = loaded.problems;
    if (hasErrors(problems)) {
        // Some errors, such as a missing mesh, appear only when the world starts. They are added
        // here, so that the user sees all the errors at once.
        for (Problem problem : World(loaded.scene, builtinTypes()).problems()) {
            problem.file = source.path;
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    for (const Problem& problem : problems) {
        if (&problem == &problems.back() && problem.severity == Severity::Error) {
            throw Error(problem);
        }
        report(problem);
    }
    return std::move(loaded.scene);
}

World startWorld(const Scene& scene, const SceneSource& source) {
    return inFile(source.path, [&] {
        World world(scene, builtinTypes());
        throwIfErrors(world.problems());
        return world;
    });
}

Problems reportWarnings(const World& world, const SceneSource& source,
                        const Problems& alreadyReported) {
    Problems warnings = world.warnings();
    for (Problem& warning : warnings) {
        warning.file = source.path;
        if (std::ranges::count(alreadyReported, warning) == 0) {
            report(warning);
        }
    }
    return warnings;
}

World runTo(const SceneSource& source, FrameIndex frame) {
    World world = startWorld(load(source), source);
    inFile(source.path, [&] {
        exportRun(world, {}, {frame, frame}, {}, ProgressLine("frame", frame).progress());
    });
    reportWarnings(world, source);
    return world;
}

const SceneObject& requireMaze(const Scene& scene, const SceneSource& source) {
    const SceneObject* maze = firstMaze(scene);
    if (!maze) {
        throw Error({.file = source.path, .cause = "the scene has no maze"});
    }
    return *maze;
}

void requireDistinct(const FilePath& output, const FilePath& input) {
    if (!output.empty() && output != standardOutput && isSameFile(output, input)) {
        throw Error(
            {.file = toUtf8(output), .cause = "is also an input, and would be overwritten"});
    }
}

void requireDistinct(const FilePath& output, const SceneSource& source, const Scene& scene) {
    requireDistinct(output, source.path);
    for (const std::string& input : filesOf(scene, builtinTypes().schema())) {
        requireDistinct(output, input);
    }
    if (const std::string extension = extensionOf(source.path);
        extension == ".yaml" || extension == ".yml") {
        requireDistinct(output, rosImageOf(source.path));
    }
}

void reportSearchWarnings(const SearchSettings& settings, const Grid& grid) {
    for (const std::string& warning : searchWarnings(settings, grid.isWeighted())) {
        report({.severity = Severity::Warning, .cause = warning});
    }
}

ProgressLine::ProgressLine(std::string unit, std::int64_t total)
    : m_unit(std::move(unit)), m_total(total), m_onTerminal(standardErrorIsTerminal()) {}

void ProgressLine::show(std::int64_t done) {
    constexpr double intervalSeconds = 0.1;
    const double seconds = m_onTerminal ? m_stopwatch.seconds() : 0;
    if (seconds < m_nextSeconds || done == 0) {
        return;
    }
    m_nextSeconds = seconds + intervalSeconds;
    const double share = double(done) / double(m_total);
    std::cerr << concat("\r", m_unit, " ", done, " of ", m_total, " (", std::floor(100 * share),
                        " %), about ", std::ceil(seconds / share - seconds), " s left\033[K");
    m_visible = true;
}

Progress ProgressLine::progress() {
    static std::atomic<bool> isInterrupted = false;
    std::signal(SIGINT, [](int) {
        isInterrupted = true;
        std::signal(SIGINT, SIG_DFL);
    });
    // A second SIGTERM must not kill the program, because `timeout` signals its child and then the
    // child's process group.
    std::signal(SIGTERM, [](int) { isInterrupted = true; });
    return Progress({}, [this](double share) {
        if (isInterrupted) {
            throw Cancelled();
        }
        show(std::llround(share * double(m_total)));
    });
}

void ProgressLine::clear() {
    if (std::exchange(m_visible, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace shoal::cli
