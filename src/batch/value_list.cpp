#include "batch/sweep_plan.h"
#include "core/text.h"

#include <charconv>

namespace shoal {
namespace {

/// Rounds to 15 digits, so that 0.1 + 0.2 gives 0.3. A number that is negligible beside `scale`
/// becomes 0.
double withoutRoundingError(double number, double scale) {
    std::array<char, 40> text{};
    const auto written = std::to_chars(text.data(), text.data() + text.size(), number,
                                       std::chars_format::general, 15);
    return std::abs(number) < 1e-12 * scale
               ? 0
               : parseNumber({text.data(), written.ptr}).value_or(number);
}

void addItem(std::string_view item, std::vector<std::string>& values) {
    if (item.empty()) {
        throw Error({.cause = "a value is missing"});
    }
    const std::size_t dots = item.find("..");
    const std::optional<double> first =
        dots == std::string_view::npos ? std::nullopt : parseNumber(item.substr(0, dots));
    if (!first) {
        values.emplace_back(item);
        return;
    }
    const std::size_t colon = std::min(item.find(':'), item.size());
    const std::optional<double> last = parseNumber(item.substr(dots + 2, colon - dots - 2));
    const double step =
        colon < item.size() ? std::abs(parseNumber(item.substr(colon + 1)).value_or(0)) : 1;
    if (!last || step == 0) {
        throw Error({.cause = concat("a range must be FIRST..LAST or FIRST..LAST:STEP, found ",
                                     inQuotes(item))});
    }
    const double steps = std::floor(std::abs(*last - *first) / step + 1e-9);
    if (double(values.size()) + steps >= limits::sweepValues) {
        throw Error({.cause = concat("there may be at most ", limits::sweepValues, " values")});
    }
    // Whole numbers, such as seeds, are exact and keep all their digits.
    const bool isWhole = *first == std::floor(*first) && step == std::floor(step) && step < 1e15;
    for (int i = 0; i <= int(steps); ++i) {
        const double value = *first + std::copysign(i * step, *last - *first);
        values.push_back(toText(isWhole ? value : withoutRoundingError(value, step)));
        if ((isWhole && std::abs(value) > double(limits::wholeNumber)) ||
            (i > 0 && values.back() == values[values.size() - 2])) {
            throw Error({.cause = concat("the numbers of the range ", inQuotes(item),
                                         " have too many digits")});
        }
    }
}

} // namespace

std::vector<std::string> expandValues(std::string_view list) {
    std::vector<std::string> values;
    int depth = 0;
    bool quoted = false;
    for (std::size_t begin = 0, end = 0; end <= list.size(); ++end) {
        const char letter = end < list.size() ? list[end] : ',';
        quoted = quoted != (letter == '"' && (end == 0 || list[end - 1] != '\\'));
        depth +=
            quoted ? 0 : int(letter == '[' || letter == '{') - int(letter == ']' || letter == '}');
        if (end == list.size() || (letter == ',' && depth == 0 && !quoted)) {
            addItem(trimmed(list.substr(begin, end - begin)), values);
            begin = end + 1;
        }
    }
    return values;
}

} // namespace shoal
