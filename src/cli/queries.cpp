#include "cli/console.h"
#include "core/input_file.h"
#include "core/text.h"
#include "formats/csv.h"
#include "formats/output_file.h"
#include "formats/scenario.h"
#include "search/search.h"

#include <algorithm>
#include <cmath>

namespace shoal::cli {
namespace {

/// Warns of queries that were made for another size of map or that end in a wall. Throws Error for
/// a query with an end outside the grid.
void checkQueries(const std::vector<Query>& queries, const Grid& grid, const std::string& file) {
    const Cell size{grid.width(), grid.height()};
    const auto foreign =
        std::ranges::find_if(queries, [&](const Query& q) { return q.mapSize != size; });
    if (foreign != queries.end()) {
        report({Severity::Warning, file, foreign->line, "",
                concat("the queries were made for a map of ", foreign->mapSize.x, " x ",
                       foreign->mapSize.y, ", but this one is ", size.x, " x ", size.y)});
    }
    for (const Query& query : queries) {
        for (const auto& [name, cell] :
             {std::pair("start", query.start), std::pair("goal", query.goal)}) {
            if (grid.isOpen(cell)) {
                continue;
            }
            Problem problem{.file = file,
                            .line = query.line,
                            .cause =
                                concat("the ", name, ", ", cell, ", ", whyBlocked(grid, cell))};
            if (!grid.contains(cell)) {
                throw Error(problem);
            }
            problem.severity = Severity::Warning;
            report(problem);
        }
    }
}

} // namespace

Exit answerQueries(const Grid& grid, const SearchSettings& settings,
                   const std::string& queriesPath) {
    const std::vector<Query> queries =
        inFile(queriesPath, [&] { return readMovingAiScenario(readTextFile(queriesPath)); });
    checkQueries(queries, grid, queriesPath);

    OutputFile output{std::string(standardOutput)};
    output.write("index,length,expected,expanded,microseconds\n");
    ProgressLine progress("query", std::ssize(queries));
    Search search(grid, settings);
    std::vector<int> mismatchLines;
    for (std::int64_t index = 0; const Query& query : queries) {
        const QueryAnswer answer = answerQuery(search, query);
        output.write(CsvRow()
                         .number(double(index))
                         .number(answer.length)
                         .number(query.published)
                         .number(double(answer.expanded))
                         .number(answer.microseconds)
                         .line());
        if (answer.differs) {
            mismatchLines.push_back(query.line);
        }
        progress.show(++index);
    }
    progress.clear();
    output.commit();
    if (mismatchLines.empty()) {
        return Exit::Done;
    }
    const bool usualRules =
        settings.diagonal == Diagonal::NoCorners && settings.costs == Costs::Exact;
    report({Severity::Warning, queriesPath, mismatchLines.front(), "",
            concat("the first of ", mismatchLines.size(), " lengths, out of ", queries.size(),
                   ", that differ from the published ones",
                   usualRules ? "" : "; those are usually for no_corners and exact costs")});
    return Exit::No;
}

} // namespace shoal::cli
