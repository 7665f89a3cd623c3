#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

/// The commands of shoal-cli. Each throws Error for what it cannot do.
namespace shoal::cli {

enum class Exit { Done = 0, No = 1, Failed = 2 };

struct SceneSource {
    std::string path;
    std::vector<std::string> assignments;
};

struct RunOptions {
    SceneSource source;
    std::int64_t frames = 0;
    std::int64_t every = 1;
    int threads = 0;
    std::string statePath;
    std::string metricsPath;
    bool json = false;
};

struct PathOptions {
    SceneSource source;
    std::string from;
    std::string to;
    std::string queriesPath;
    /// The search flags that were given, by key.
    std::map<std::string, std::string> search;
    bool json = false;
};

Exit run(const RunOptions& options);
Exit check(const SceneSource& source);
Exit convert(const SceneSource& source, const std::string& outputPath);
Exit path(const PathOptions& options);
Exit inspect(const SceneSource& source, const std::string& name, std::int64_t frame);
Exit indexes(const SceneSource& source, std::int64_t frame, bool csv);
Exit examples();

/// The part of `path` that answers a scenario file.
Exit answerQueries(const Grid& grid, const SearchSettings& settings,
                   const std::string& queriesPath);

} // namespace shoal::cli
