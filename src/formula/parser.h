#pragma once

#include "formula/program.h"

#include <optional>
#include <stdexcept>

namespace shoal::formula {

/// What is wrong with a formula's text, in plain words, and where.
class SyntaxError : public std::runtime_error {
public:
    SyntaxError(TextRange where, const std::string& cause) : runtime_error(cause), range(where) {}

    TextRange range;
};

/// Compiles a formula, which must be of the `wanted` type if one is given. A name that the language
/// does not know is taken for a parameter's. Throws SyntaxError.
Program parse(std::string_view text, Scope scope, std::optional<Type> wanted);

} // namespace shoal::formula
