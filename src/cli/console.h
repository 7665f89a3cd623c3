#pragma once

#include "cli/commands.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "sim/world.h"

/// Helpers that the commands share for loading scenes, printing messages and showing progress.
namespace shoal::cli {

/// Prints a problem to standard error.
void report(const Problem& problem);
/// Prints text to standard output. Throws Error if that fails.
void print(std::string_view text);

/// Loads a scene and reports its problems. If it has errors, the last one is thrown rather than
/// reported.
Scene load(const SceneSource& source, bool makeMapPlayable = true);

/// Throws Error if an object cannot start, as when a cloud does not fit into its region.
World startWorld(const Scene& scene, const SceneSource& source);

/// Loads a scene and runs it to a frame, showing progress.
World runTo(const SceneSource& source, FrameIndex frame);

/// Throws Error if the scene has no maze.
const SceneObject& requireMaze(const Scene& scene, const SceneSource& source);

/// Throws Error if writing `output` would replace `input`.
void requireDistinct(const FilePath& output, const FilePath& input);

/// Throws Error if writing `output` would replace a file that the scene was read from.
void requireDistinct(const FilePath& output, const SceneSource& source, const Scene& scene);

/// Returns the flag for a key, such as "--agent-size" for "agent_size".
std::string flagOf(std::string key);
/// Returns a maze's keys, overridden by the search flags. Throws Error if a flag's value is
/// invalid.
Value withSearchFlags(Value keys, const SearchFlags& flags, const Scene& scene = {});
void reportSearchWarnings(const SearchSettings& settings, const Grid& grid);
/// Parses the "WxH" of --size into a width and a height. Throws Error.
std::pair<int, int> parseSize(const std::string& text, int longestSide);

/// A progress counter on standard error. It appears only on a terminal, and only after the work has
/// taken half a second.
class ProgressLine {
public:
    ProgressLine(std::string unit, std::int64_t total);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(std::int64_t done);
    /// Returns a Progress that updates this line. After this call, the first Ctrl+C makes that
    /// Progress throw Cancelled, so that temporary files are cleaned up.
    Progress progress();
    /// Erases the line, so that other output can be printed.
    void clear();

private:
    std::string m_unit;
    std::int64_t m_total;
    bool m_onTerminal;
    bool m_visible = false;
    Stopwatch m_stopwatch;
    double m_nextSeconds = 0.5;
};

/// Reports the world's warnings at its current frame, except those in `alreadyReported`. Returns
/// all of them.
Problems reportWarnings(const World& world, const SceneSource& source,
                        const Problems& alreadyReported = {});

} // namespace shoal::cli
