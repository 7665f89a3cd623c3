#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace shoal {

enum class Severity { Error, Warning };

/// An error or a warning about a user's input. Each layer fills in the fields that it knows.
struct Problem {
    Severity severity = Severity::Error;
    std::string file;
    int line = 0;      ///< Counts from 1. It is 0 if no line applies.
    std::string place; ///< For example `object "ball", key "mass"`.
    std::string cause;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Formats a problem as "file:line: place: cause", leaving out the parts that are unknown.
std::string toText(const Problem& problem);

/// Thrown for input that cannot be used and for a file that cannot be read or written.
class Error : public std::runtime_error {
public:
    explicit Error(Problem problem);

    const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

/// Thrown by a step in which an object's state becomes infinite or NaN.
class Diverged : public Error {
public:
    using Error::Error;
};

bool hasErrors(const Problems& problems);

/// If any of the problems is an error, throws one Error that lists the errors, one per line.
/// Warnings are ignored.
void throwIfErrors(const Problems& problems);

/// Calls `work` and returns its result. If it throws an Error that names no file, rethrows the
/// Error with `file` added.
template <class Work>
auto inFile(const std::string& file, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        Problem problem = error.problem();
        if (problem.file.empty()) {
            problem.file = file;
        }
        throw Error(std::move(problem));
    }
}

} // namespace shoal
