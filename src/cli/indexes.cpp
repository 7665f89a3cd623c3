#include "cli/console.h"
#include "core/text.h"
#include "formats/csv.h"
#include "sim/index_comparison.h"

#include <cmath>

namespace shoal::cli {
namespace {

const std::array<std::string, 7> columns{"index",      "refresh_ms", "pairs_ms", "nearest_ms",
                                         "pair_tests", "pairs",      "bytes"};

std::array<double, 6> numbersOf(const IndexFigures& figures) {
    const auto milliseconds = [](double seconds) { return std::round(seconds * 1e6) / 1e3; };
    return {milliseconds(figures.refreshSeconds),
            milliseconds(figures.pairSeconds),
            milliseconds(figures.nearestSeconds),
            double(figures.pairTests),
            double(figures.pairs),
            double(figures.bytes)};
}

/// Formats a table row, with its first cell aligned left and the others aligned right.
std::string aligned(std::span<const std::string> cells) {
    constexpr std::size_t width = 12;
    std::string line;
    for (const std::string& cell : cells) {
        const std::string padding(width - std::min(cell.size(), width - 1), ' ');
        line += line.empty() ? cell + padding : padding + cell;
    }
    return line + '\n';
}

} // namespace

Exit indexes(const SceneSource& source, std::int64_t frame, bool csv) {
    const World world = runTo(source, frame);
    const WorldState& state = world.state();
    if (state.particles.count() == 0) {
        throw Error({.file = source.path,
                     .cause = concat("there are no particles at frame ", frame,
                                     " to compare the indexes on")});
    }
    const auto total = std::ssize(spatial::realIndexKinds);
    ProgressLine line("index", total);
    const Progress progress({},
                            [&](double share) { line.show(std::llround(share * double(total))); });
    const std::vector<IndexFigures> results = inFile(
        source.path, [&] { return compareIndexes(state.particles, state.settings, progress); });
    line.clear();

    CsvRow header;
    for (const std::string& column : columns) {
        header.text(column);
    }
    std::string table = csv ? header.line() : aligned(columns);
    for (const IndexFigures& figures : results) {
        std::vector<std::string> cells{std::string(toText(figures.index))};
        CsvRow row = CsvRow().text(cells.front());
        for (const double number : numbersOf(figures)) {
            cells.push_back(toText(number));
            row.number(number);
        }
        table += csv ? row.line() : aligned(cells);
    }
    print(table);
    return Exit::Done;
}

} // namespace shoal::cli
