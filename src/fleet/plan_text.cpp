#include "fleet/plan_text.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

namespace shoal {
namespace {

/// Reads pairs of numbers in brackets, which commas, arrows or spaces separate.
std::vector<Cell> pairsIn(std::string_view text, int line) {
    std::vector<Cell> pairs;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(",-> \t"), text.size()));
        if (text.empty()) {
            return pairs;
        }
        const std::size_t close = text.find(')');
        const std::size_t comma = text.substr(0, close).find(',');
        const bool isPair = text.front() == '(' && close != std::string_view::npos && comma < close;
        const auto first =
            isPair ? parseWholeNumber(trimmed(text.substr(1, comma - 1))) : std::nullopt;
        const auto second =
            isPair ? parseWholeNumber(trimmed(text.substr(comma + 1, close - comma - 1)))
                   : std::nullopt;
        if (!first || !second ||
            std::max(std::abs(double(*first)), std::abs(double(*second))) > limits::magnitude) {
            throw Error({.line = line,
                         .cause = concat("expected a cell such as (3,4), found ", inQuotes(text))});
        }
        pairs.push_back({int(*first), int(*second)});
        text.remove_prefix(close + 1);
    }
}

} // namespace

std::vector<FleetPath> readPlan(std::string_view text) {
    constexpr std::string_view agentWord = "agent ";
    // The cells of each line that counts, and whether those lines are agents or steps.
    std::vector<std::vector<Cell>> rows;
    bool rowsAreAgents = false;
    for (int line = 0; const std::string_view whole : splitLines(text)) {
        ++line;
        const std::size_t colon = whole.find(':');
        const std::string label = lowerCase(trimmed(whole.substr(0, colon)));
        const bool isAgent = label.starts_with(agentWord);
        const auto number = parseWholeNumber(
            trimmed(std::string_view(label).substr(isAgent ? agentWord.size() : 0)));
        if (colon == std::string_view::npos || !number) {
            continue;
        }
        rowsAreAgents = rows.empty() ? isAgent : rowsAreAgents;
        if (isAgent != rowsAreAgents || *number != std::ssize(rows)) {
            throw Error(
                {.line = line,
                 .cause = concat("expected ", rowsAreAgents ? "agent " : "step ", rows.size(),
                                 ", found ", isAgent ? "agent " : "step ", *number)});
        }
        rows.push_back(pairsIn(whole.substr(colon + 1), line));
        if (rows.back().empty() || (!isAgent && rows.back().size() != rows.front().size())) {
            throw Error({.line = line,
                         .cause = rows.back().empty()
                                      ? "the line has no cells"
                                      : concat("step ", *number, " has ", rows.back().size(),
                                               " agents, but step 0 has ", rows.front().size())});
        }
    }
    if (rows.empty()) {
        throw Error({.cause = "it holds no plan, which has lines such as \"0:(x,y),(x,y),\" or "
                              "\"Agent 0: (row,column)->\""});
    }
    std::vector<FleetPath> paths(rowsAreAgents ? rows.size() : rows.front().size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t i = 0; const Cell pair : rows[row]) {
            paths[rowsAreAgents ? row : i++].push_back(rowsAreAgents ? Cell{pair.y, pair.x} : pair);
        }
    }
    return paths;
}

std::string writePlan(std::span<const FleetPath> paths) {
    const int makespan = makespanOf(paths);
    std::string text = concat("agents=", paths.size(), "\nsoc=", sumOfCosts(paths),
                              "\nmakespan=", makespan, "\nsolution=\n");
    for (int step = 0; step <= makespan; ++step) {
        text += concat(step, ":");
        for (const FleetPath& path : paths) {
            text += concat("(", cellAtStep(path, step), "),");
        }
        text += '\n';
    }
    return text;
}

} // namespace shoal
