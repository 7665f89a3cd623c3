#pragma once

#include "batch/run_export.h"
#include "batch/sweep_plan.h"
#include "formats/maps/map_file.h"
#include "search/maze_generators.h"
#include "search/search_settings.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// The commands of shoal-cli. Each throws Error if it fails.
namespace shoal::cli {

/// The exit status. `No` is a valid negative answer, such as "there is no path".
enum class Exit { Done = 0, No = 1, Failed = 2 };

struct SceneSource {
    std::string path;
    std::vector<std::string> assignments;
    MapOptions map;
};

/// The search flags that were given, as text by the name of the maze's key.
using SearchFlags = std::map<std::string, std::string>;

struct RunOptions {
    SceneSource source;
    std::int64_t frames = 0;
    std::int64_t every = 1;
    int threads = 0;
    RunFiles files;
    bool json = false;
};

struct RenderOptions {
    SceneSource source;
    std::int64_t frame = 0;
    std::string frames;
    std::int64_t every = 1;
    std::string size = "1280x720";
    std::string view = "scene";
    bool explain = false;
    std::optional<double> pace;
    std::string outputPath;
};

struct SweepOptions {
    SceneSource source;
    SweepRequest request;
    std::string shard = "1/1";
    int jobs = 0;
    bool resume = false;
    std::string outputPath = "-";
};

struct PathOptions {
    SceneSource source;
    std::string from;
    std::string to;
    std::string queriesPath;
    std::string cellsPath;
    std::string stepsPath;
    std::string verifiedPath;
    SearchFlags search;
    bool json = false;
};

struct PlanOptions {
    SceneSource source;
    std::string agentsPath;
    /// 0 stands for all the queries.
    int count = 0;
    std::string solver;
    std::optional<double> seconds;
    std::string verifiedPath;
    std::string outputPath;
    bool json = false;
};

struct ScenariosOptions {
    std::string source;
    std::string mapsFolder;
    std::vector<std::string> algorithms{"astar"};
    SearchFlags search;
    std::string outputPath = "-";
};

struct MazeOptions {
    MazeRecipe recipe;
    std::optional<double> density;
    std::string size;
    std::string outputPath = "-";
};

Exit run(const RunOptions& options);
Exit check(const SceneSource& source);
Exit convert(const SceneSource& source, const std::string& outputPath);
Exit bundle(const SceneSource& source, const std::string& folder);
Exit path(const PathOptions& options);
Exit plan(const PlanOptions& options);
Exit inspect(const SceneSource& source, const std::string& name, std::int64_t frame);
Exit indexes(const SceneSource& source, std::int64_t frame, bool csv);
Exit scenarios(const ScenariosOptions& options);
Exit maze(const MazeOptions& options);
Exit render(const RenderOptions& options);
Exit sweep(const SweepOptions& options);
Exit examples();
Exit reference(bool asSchema);

/// Implements `path --queries`: answers each query of a scenario file, and prints the results as
/// CSV.
Exit answerQueries(const Grid& grid, const SearchSettings& settings,
                   const std::string& queriesPath);

} // namespace shoal::cli
