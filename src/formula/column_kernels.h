#pragma once

#include "formula/operations.h"

namespace shoal::formula {

/// A number for each of many elements, or one number that they all share.
struct Column {
    /// This is null if they all share `uniform`.
    const double* values = nullptr;
    double uniform = 0;

    double operator[](std::size_t index) const { return values ? values[index] : uniform; }
};

/// Applies an operation to `count` sets of operands, with SIMD where it can. Each result is bit for
/// bit that of `apply`. The results may overwrite an operand.
void applyToColumns(Op op, const Column& a, const Column& b, const Column& c, const Seeds& seeds,
                    std::size_t count, double* results);

} // namespace shoal::formula
