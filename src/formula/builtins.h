#pragma once

// The names that the language defines.

#include "formula/program_builder.h"

#include <functional>
#include <span>

namespace shoal::formula {

struct Builtin {
    std::string_view name;
    /// How it is written, such as "mix(a, b, share)". A function's has parentheses.
    std::string_view usage;
    std::string_view help;
    /// The narrowest scope that has it.
    Scope scope = Scope::Scene;
    /// A letter for each argument: `n` for a number, `v` for a vector, `a` for either, and `q` for
    /// a name in quotes. A capital letter marks one that may be left out.
    std::string_view arguments;
    /// Builds its instructions. It is empty for a function of names, which the parser handles.
    std::function<Operand(ProgramBuilder& builder, std::span<const Operand> arguments)> build;

    bool isFunction() const { return usage.ends_with(')'); }
    bool isIn(Scope where) const {
        return scope == Scope::Scene || scope == where ||
               (scope == Scope::Body && where == Scope::Boid);
    }
};

std::span<const Builtin> builtins();
/// Returns null if the language has no such name in any scope.
const Builtin* findBuiltin(std::string_view name);

/// Returns whether a formula can use a parameter by this name. That is so for any identifier that
/// is not a built-in variable, since a function is told apart by its parentheses.
bool isFreeName(std::string_view name);

/// Emits a power. Small whole exponents become multiplications, which are much faster.
Operand emitPower(ProgramBuilder& builder, const Operand& base, const Operand& exponent);

} // namespace shoal::formula
