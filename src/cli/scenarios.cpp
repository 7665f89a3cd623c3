#include "cli/console.h"
#include "core/paths.h"
#include "core/text.h"
#include "formats/csv.h"
#include "formats/output_file.h"
#include "formats/scenario.h"
#include "objects/builtin_types.h"
#include "objects/maze/formula_heuristic.h"
#include "objects/maze/maze_settings.h"

#include <filesystem>

namespace shoal::cli {
namespace {

namespace fs = std::filesystem;

struct QueryTotals {
    std::int64_t queries = 0;
    std::int64_t mismatches = 0;
    std::int64_t skipped = 0;
    double expanded = 0;
    double microseconds = 0;
    double slowest = 0;
};

std::vector<std::string> scenariosIn(const std::string& source) {
    std::error_code error;
    if (!fs::is_directory(source, error)) {
        return {source};
    }
    std::vector<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(
             source, fs::directory_options::skip_permission_denied, error)) {
        // Hidden files are skipped, such as the "._a.scen" that macOS creates.
        if (extensionOf(entry.path()) == ".scen" &&
            !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path().string());
        }
    }
    if (files.empty()) {
        throw Error({.file = source, .cause = "the folder holds no .scen file"});
    }
    std::ranges::sort(files);
    return files;
}

void add(const Scenario& scenario, const SearchSettings& settings, QueryTotals& totals) {
    ProgressLine progress(
        concat(toUtf8(scenario.mapPath.stem()), ", ", settings.algorithm, ": query"),
        std::ssize(scenario.queries));
    Search search(scenario.grid, settings);
    for (std::int64_t done = 0; const Query& query : scenario.queries) {
        const QueryAnswer answer = answerQuery(search, query);
        progress.show(++done);
        if (answer.isSkipped) {
            ++totals.skipped;
            continue;
        }
        ++totals.queries;
        totals.mismatches += answer.differs ? 1 : 0;
        totals.expanded += double(answer.expanded);
        totals.microseconds += answer.microseconds;
        totals.slowest = std::max(totals.slowest, answer.microseconds);
    }
}

} // namespace

Exit scenarios(const ScenariosOptions& options) {
    std::vector<SearchSettings> searches;
    for (const std::string& algorithm : options.algorithms) {
        SearchFlags flags = options.search;
        flags["algorithm"] = algorithm;
        searches.push_back(withFormulaBound(
            mazeTable().read(withSearchFlags(Value::record(), flags)).searches().front(), {},
            builtinTypes()));
    }
    const std::vector<std::string> files = scenariosIn(options.source);
    for (const std::string& file : files) {
        requireDistinct(options.outputPath, file);
    }
    OutputFile output(options.outputPath);
    Exit exit = Exit::Done;
    std::map<FilePath, std::vector<QueryTotals>> totalsByMap;
    for (const std::string& file : files) {
        try {
            const Scenario scenario = loadScenario(file, options.mapsFolder);
            std::vector<QueryTotals>& ofMap =
                totalsByMap.try_emplace(scenario.mapPath, searches.size()).first->second;
            for (std::size_t i = 0; i < searches.size(); ++i) {
                reportSearchWarnings(searches[i], scenario.grid);
                add(scenario, searches[i], ofMap[i]);
            }
        } catch (const Error& error) { // The other files are still run.
            report(error.problem());
            exit = Exit::Failed;
        }
    }
    output.write("map,algorithm,queries,mismatches,mean_expanded,mean_microseconds,max_"
                 "microseconds,skipped\n");
    for (const auto& [map, ofMap] : totalsByMap) {
        requireDistinct(options.outputPath, map);
        for (std::size_t i = 0; i < searches.size(); ++i) {
            const QueryTotals& totals = ofMap[i];
            const auto mean = [&](double sum) {
                return totals.queries > 0
                           ? std::optional(std::round(10 * sum / double(totals.queries)) / 10)
                           : std::nullopt;
            };
            output.write(
                CsvRow()
                    .text(toUtf8(map.filename()))
                    .text(options.algorithms[i])
                    .number(double(totals.queries))
                    .number(double(totals.mismatches))
                    .number(mean(totals.expanded))
                    .number(mean(totals.microseconds))
                    .number(totals.queries > 0 ? std::optional(totals.slowest) : std::nullopt)
                    .number(double(totals.skipped))
                    .line());
            exit = std::max(exit, totals.mismatches > 0 ? Exit::No : Exit::Done);
        }
    }
    output.commit();
    return exit;
}

} // namespace shoal::cli
