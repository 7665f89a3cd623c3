#include "formats/search_tables.h"

#include "formats/csv.h"
#include "formats/output_file.h"

#include <algorithm>
#include <cmath>

namespace shoal {

void writePathTable(const FilePath& file, Search& search, const Progress& progress) {
    OutputFile output(file);
    while (search.advance(expansionsPerSlice) == SearchStatus::Searching) {
        progress.checkCancelled();
    }
    output.write("index,x,y\n");
    for (int index = 0; const Cell cell : search.path()) {
        output.write(CsvRow().number(index++).number(cell.x).number(cell.y).line());
    }
    output.commit();
}

void writeStepTable(const FilePath& file, Search& search, const Progress& progress) {
    // The search approximates √2 to twelve digits, so costs are rounded to hide that error.
    const auto rounded = [](double number) { return std::round(number * 1e6) / 1e6; };
    OutputFile output(file);
    output.write("step,x,y,g,h,f,from,added,improved,frontier\n");
    while (const std::optional<SearchStep> step = search.explainStep()) {
        progress.checkCancelled();
        const auto [cell, g, h, fromGoal] = step->taken;
        const auto countOf = [&](SearchStep::Outcome outcome) {
            return double(std::ranges::count(step->offers, outcome, &SearchStep::Offer::outcome));
        };
        output.write(CsvRow()
                         .number(double(search.expanded()))
                         .number(cell.x)
                         .number(cell.y)
                         .number(rounded(g))
                         .number(rounded(h))
                         .number(rounded(g + h))
                         .text(fromGoal ? "goal" : "start")
                         .number(countOf(SearchStep::Outcome::Added))
                         .number(countOf(SearchStep::Outcome::Improved))
                         .number(double(search.frontierSize()))
                         .line());
    }
    output.commit();
}

} // namespace shoal
