#pragma once

// What each operation computes from one set of operands.

#include "core/math.h"
#include "formula/program.h"

#include <cmath>

namespace shoal::formula {

/// The seeds of `noise` and of `random`.
struct Seeds {
    std::uint64_t noise = 0;
    std::uint64_t random = 0;

    bool operator==(const Seeds&) const = default;
};

/// Computes an operation that `apply` does not do inline.
double applyFunction(Op op, double a, double b, double c, const Seeds& seeds);

/// An operand that is NaN gives NaN, except in the branch that a Select does not take. So a
/// comparison never hides a mistake.
inline double apply(Op op, double a, double b, double c, const Seeds& seeds) {
    const auto unlessNan = [a, b](double result) {
        return std::isunordered(a, b) ? a + b : result;
    };
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Abs:
        return std::abs(a);
    case Op::Min:
        return unlessNan(a < b ? a : b);
    case Op::Max:
        return unlessNan(a < b ? b : a);
    case Op::Less:
        return unlessNan(a < b ? 1 : 0);
    case Op::LessOrEqual:
        return unlessNan(a <= b ? 1 : 0);
    case Op::Equal:
        return unlessNan(a == b ? 1 : 0);
    case Op::Select:
        return std::isnan(a) ? a : a != 0 ? b : c;
    default:
        return applyFunction(op, a, b, c, seeds);
    }
}

/// Says in plain words why an operation on these finite operands has no finite result.
std::string_view causeOfNoValue(Op op, double a, double b);

} // namespace shoal::formula
