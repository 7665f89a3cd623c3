#include "core/error.h"

#include "core/text.h"

#include <algorithm>

namespace shoal {

std::string toText(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) {
        text += concat(text.empty() ? "line " : ":", problem.line);
    }
    for (const std::string& part : {problem.place, problem.cause}) {
        if (!part.empty()) {
            text += concat(text.empty() ? "" : ": ", part);
        }
    }
    return text;
}

Error::Error(Problem problem)
    : std::runtime_error(toText(problem)), m_problem(std::move(problem)) {}

bool hasErrors(const Problems& problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

void throwIfErrors(const Problems& problems) {
    constexpr int maxListed = 50;
    std::optional<Problem> all;
    int count = 0;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && ++count == 1) {
            all = problem;
        } else if (problem.severity == Severity::Error && count <= maxListed) {
            all->cause += '\n' + toText(problem);
        }
    }
    if (all) {
        all->cause += count > maxListed ? concat("\nand ", count - maxListed, " more") : "";
        throw Error(*all);
    }
}

} // namespace shoal
