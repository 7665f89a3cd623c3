#include "scene/cell_runs.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "scene/json.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace shoal {
namespace {

constexpr std::size_t bytesPerRun = 256;
/// Up to this many runs are always accepted, however small the grid is.
constexpr std::size_t minRunLimit = 1024;

bool isIndex(const Value& value) {
    const double number = value.number();
    return value.is(Value::Kind::Number) && number >= 0 && number <= limits::magnitude &&
           number == std::floor(number);
}

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

} // namespace

std::optional<Value> changedCells(const Value& before, const Value& after) {
    if (after.items().empty() || before.items().size() != after.items().size()) {
        return std::nullopt;
    }
    const std::size_t cells = after.items().size() * after.items().front().text().size();
    Value::Items runs;
    for (std::size_t y = 0; y < after.items().size(); ++y) {
        if (before.items()[y] == after.items()[y]) {
            continue;
        }
        const std::string& old = before.items()[y].text();
        const std::string& row = after.items()[y].text();
        if (old.size() != row.size() || row.empty() || !isAscii(old) || !isAscii(row)) {
            return std::nullopt;
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::size_t first = x;
            while (x < row.size() && row[x] != old[x]) {
                ++x;
            }
            if (x > first) {
                runs.push_back(Value::list({first, y, row.substr(first, x - first)}));
            }
        }
        if (runs.size() > std::max(minRunLimit, cells / bytesPerRun)) {
            return std::nullopt;
        }
    }
    return Value::list(std::move(runs));
}

Value withCellsPainted(const Value& rows, const Value& runs) {
    std::map<std::size_t, std::string> touched;
    for (const Value& run : runs.items()) {
        const Value::Items& parts = run.items();
        if (parts.size() != 3 || !isIndex(parts[0]) || !isIndex(parts[1]) ||
            !parts[2].is(Value::Kind::Text)) {
            throw Error({.cause = concat("a run of cells must be [column, row, \"cells\"], found ",
                                         summary(run))});
        }
        const auto x = static_cast<std::size_t>(parts[0].number());
        const auto y = static_cast<std::size_t>(parts[1].number());
        if (y < rows.items().size() && x < rows.items()[y].text().size()) {
            std::string& row = touched.try_emplace(y, rows.items()[y].text()).first->second;
            parts[2].text().copy(&row[x], row.size() - x);
        }
    }
    Value::Items painted = rows.items();
    for (auto& [y, row] : touched) {
        painted[y] = std::move(row);
    }
    return Value::list(std::move(painted));
}

} // namespace shoal
